// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C, "Optional Functionality". The feature macros exist from 3.0 on.

// Mandatory in OpenCL C 2.0, where no macro announces it.
class Feature20 : Feature { let AlsoWhen = OpenCL20; }

def __opencl_c_atomic_order_acq_rel : Feature20;
def __opencl_c_atomic_order_seq_cst : Feature20;
def __opencl_c_atomic_scope_device : Feature20;
def __opencl_c_atomic_scope_all_devices : Feature20;
def __opencl_c_generic_address_space : Feature20 { let Needs = Since<200>; }
def __opencl_c_program_scope_global_variables : Feature20;
def __opencl_c_work_group_collective_functions : Feature20;

def __opencl_c_device_enqueue : Feature20 {
  let Depends = ["__opencl_c_generic_address_space",
                 "__opencl_c_program_scope_global_variables"];
}
def __opencl_c_pipes : Feature20 {
  let Depends = ["__opencl_c_generic_address_space"];
}

def __opencl_c_images : Feature {
  let Needs = Defined<"__IMAGE_SUPPORT__">;
  let ImpliedWhen = AllOf<[Since<300>, Needs]>;
}
def __opencl_c_3d_image_writes : Feature {
  let Depends = ["__opencl_c_images", "cl_khr_3d_image_writes"];
}
def __opencl_c_read_write_images : Feature20 {
  let Depends = ["__opencl_c_images"];
}

def __opencl_c_fp64 : Feature { let Depends = ["cl_khr_fp64"]; }
// A profile decides it only in an ImpliedWhen, by its "address_bits".
def Has64BitPointers : Defined<"__LP64__">;
def __opencl_c_int64 : Feature {
  let ImpliedWhen = AllOf<[Since<300>, AnyOf<[Not<Defined<"__EMBEDDED_PROFILE__">>,
                                              Defined<"cles_khr_int64">, Has64BitPointers]>]>;
}
def __opencl_c_subgroups : Feature { let AlsoWhen = Since<310>; }

def HasInt64 : AnyOf<[Not<Defined<"__EMBEDDED_PROFILE__">>,
                      Has<"cles_khr_int64">, __opencl_c_int64]>;

def HasImages : AnyOf<[__opencl_c_images,
                       AllOf<[Before<300>, Defined<"__IMAGE_SUPPORT__">]>]>;
def Has3dImageWrites : Has<"cl_khr_3d_image_writes">;

// Also holds with __opencl_c_subgroups or cl_intel_subgroups.
def HasSubgroups : Has<"cl_khr_subgroups">;

def NoGenericSpace : Not<__opencl_c_generic_address_space>;

// The specification asks for "condition"; clang declares the thing regardless.
class OrClang<Condition condition> : AnyOf<[condition, ClangOnly]>;

// An extension that the unified OpenCL specifications describe.
class KhronosExtension<string summary> : Extension {
  let Summary = summary;
  let Source = "https://github.com/KhronosGroup/OpenCL-Docs/blob/main/api/"
               # NAME # ".asciidoc";
}

// A section of the OpenCL C specification, by its title and its anchor.
class CoreSection<string title, string anchor> : Section<title> {
  let Source = "OpenCL C specification, #" # anchor;
  let Link = "https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#" # anchor;
}
