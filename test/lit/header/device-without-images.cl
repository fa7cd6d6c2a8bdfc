// RUN: clang --target=spir64 -cl-std=CL3.0 %{header} -U__IMAGE_SUPPORT__ -Xclang \
// RUN:   -cl-ext=-__opencl_c_images,-__opencl_c_read_write_images,-__opencl_c_3d_image_writes,-cl_khr_3d_image_writes \
// RUN:   -fsyntax-only -Xclang -verify %s

#if defined(__opencl_c_images) || defined(__opencl_c_read_write_images) || \
    defined(__IMAGE_SUPPORT__)
#error images are advertised
#endif

kernel void k(global uint *o) {
  o[0] = get_image_width(o); // expected-error {{undeclared identifier 'get_image_width'}}
}
