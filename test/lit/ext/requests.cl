// A part on request is absent until its macro is defined, even at a later include.
// What cannot be exact is never there, and no Khronos macro appears.

// RUN: %{clang} -cl-std=CL3.0 -Xclang -cl-ext=-all -cl-no-stdinc -include %{generated}/compiler/opencl-c.h \
// RUN:   -I %{generated}/include -Dcl_khr_subgroups -fsyntax-only -Xclang -verify %s

#include "opencl_ext.h"

#if defined(OPENCL_EXT_cl_amd_media_ops2) || defined(OPENCL_EXT_cl_khr_subgroup_extended_types)
#error "not asked for"
#endif
uint before(uint x) { return amd_bfm(x, x); } // expected-error {{undeclared identifier 'amd_bfm'}}

#define OPENCL_EXT_WANT_cl_amd_media_ops
#include "opencl_ext.h"
uint after(uint x) { return amd_bfm(x, x) + amd_lerp(x, x, x); }
#ifdef OPENCL_EXT_cl_arm_integer_dot_product_int8
#error "not asked for"
#endif

#define OPENCL_EXT_WANT_ALL
#include "opencl_ext.h"
_Static_assert(OPENCL_EXT_cl_khr_subgroup_extended_types == OPENCL_EXT_EMULATED, "");

// Sub-groups alone give no exact shuffle, and without collectives only the ocl_ forms exist.
#if defined(OPENCL_EXT_cl_khr_subgroup_shuffle) || defined(OPENCL_EXT_cl_khr_subgroup_rotate) || \
    defined(OPENCL_EXT_cl_khr_work_group_uniform_arithmetic) ||                                  \
    defined(OPENCL_EXT_cl_khr_subgroup_ballot) || defined(OPENCL_EXT_cl_khr_kernel_clock)
#error "approximated"
#endif
void wide(volatile global atomic_float *p) {
  atomic_fetch_add_explicit(p, 1.0f, memory_order_relaxed, memory_scope_work_group);
  atomic_fetch_add(p, 1.0f); // expected-error {{undeclared identifier 'atomic_fetch_add'}}
}

#if defined(cl_khr_extended_bit_ops) || defined(cl_amd_media_ops) || defined(cl_ext_float_atomics) || \
    defined(__opencl_c_integer_dot_product_input_4x8bit)
#error "a Khronos macro"
#endif
