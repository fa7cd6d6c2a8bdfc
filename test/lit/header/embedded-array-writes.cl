// The embedded profile needs an extension to write a 2D image array only before 2.0.

// DEFINE: %{check} = clang --target=spir %{header} -fsyntax-only -D__EMBEDDED_PROFILE__=1 -DOCLGEN_STRICT %s
// RUN: %{check} -cl-std=CL1.2 -Xclang -verify -Xclang -verify-ignore-unexpected=note
// RUN: %{check} -cl-std=CL1.2 -Werror -Dcles_khr_2d_image_array_writes=1
// RUN: %{check} -cl-std=CL2.0 -Werror
// RUN: %{check} -cl-std=CL3.0 -Werror

kernel void k(write_only image2d_array_t image, int4 at, float4 color) {
  write_imagef(image, at, color); // expected-error {{no matching function}}
}
