def cl_ext_cxx_for_opencl : KhronosExtension<"The driver compiles C++ for OpenCL"> {
  let Kind = MacrosOnly;
}
