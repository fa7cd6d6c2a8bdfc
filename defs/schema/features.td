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

def __opencl_c_images : Feature;
let Depends = ["__opencl_c_images"] in {
  def __opencl_c_3d_image_writes : Feature;
  def __opencl_c_read_write_images : Feature20;
}

def __opencl_c_fp64 : Feature;
def __opencl_c_int64 : Feature;
def __opencl_c_subgroups : Feature;

def HasInt64 : AnyOf<[Not<Defined<"__EMBEDDED_PROFILE__">>,
                      Has<"cles_khr_int64">, __opencl_c_int64]>;

// Before 3.0 clang declares the image functions for every device.
def HasImages
    : AnyOf<[__opencl_c_images,
             AllOf<[Before<300>,
                    AnyOf<[Defined<"__IMAGE_SUPPORT__">, ClangOnly]>]>]>;

def HasSubgroups : AnyOf<[Has<"cl_khr_subgroups">, Has<"cl_intel_subgroups">,
                          __opencl_c_subgroups]>;

def NoGenericSpace : Not<__opencl_c_generic_address_space>;
