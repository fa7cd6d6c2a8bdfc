# wrong.h declares all but the first again.
s/\b(rotate\(uint3, uint3\)|ilogb\(float2\)|cbrt\(float\)|barrier\(cl_mem_fence_flags\))/gone_\1/
s/\bsincos\(float, __generic float ?\*\)/gone_&/
s/memory_scope_device = 2/memory_scope_device = 7/
