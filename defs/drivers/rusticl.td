// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// It defines __SPIR64__ itself, and takes away the __SPIR__ that clang adds.
def Rusticl : Driver<"RUSTICL", AllOf<[Defined<"__OPENCL_VERSION__">, Defined<"__SPIR64__">,
                                       Not<Defined<"__SPIR__">>]>> {
  let Summary = "Mesa's Rusticl 22.3 miscompiles llvm.bitreverse on 8 and 16 bits";
  let QuotesNoLines = true;
}
