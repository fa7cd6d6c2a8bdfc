// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def AddressSpaceFunctions : CoreSection<"Address Space Qualifier Functions",
                                        "address-space-qualifier-functions">;

let Requires = [__opencl_c_generic_address_space] in {
  let Summary = "The pointer in a named address space, or NULL if it points elsewhere" in {
    def : CompilerBuiltin<"global gentype *to_global(gentype *ptr)", [{
      kernel void k(global int *out) { int *p = out; out[0] = to_global(p) != 0; }
    }]>;
    def : CompilerBuiltin<"local gentype *to_local(gentype *ptr)", [{
      kernel void k(global int *out) { int *p = out; out[0] = to_local(p) != 0; }
    }]>;
    def : CompilerBuiltin<"private gentype *to_private(gentype *ptr)", [{
      kernel void k(global int *out) { int *p = out; out[0] = to_private(p) != 0; }
    }]>;
  }

  // WorkgroupMemory and CrossWorkgroupMemory are the fence flags, eight bits up.
  defvar FenceOfPtr = (OpShiftRightLogical (typed "uint", (OpGenericPtrMemSemantics $ptr)),
                                           (constant "uint", 8));
  let Summary = "The fence flags that cover what ptr points to" in {
    def : Builtin<"cl_mem_fence_flags get_fence(generic void *ptr)", FenceOfPtr>;
    def : Builtin<"cl_mem_fence_flags get_fence(const generic void *ptr)", FenceOfPtr>;
  }
}
