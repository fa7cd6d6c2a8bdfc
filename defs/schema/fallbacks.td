// What opencl_ext.h needs beyond a Builtin's Fallback.
