// The header advertises nothing that the device lacks.

// RUN: clang --target=spir64 -cl-std=CL3.0 -Xclang -cl-ext=-all %{header} -Werror -fsyntax-only %s

#if defined(cl_khr_integer_dot_product) || defined(cl_khr_extended_bit_ops) || \
    defined(cl_khr_depth_images)
#error an extension is advertised
#endif

kernel void k(global uint *o) { o[0] = popcount(o[1]); }
