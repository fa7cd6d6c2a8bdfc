// A user's instruction is declared with no change to the generator.
// RUN: oclgen emit spirv-builtins %s --only cl_acme_mix | FileCheck %s --implicit-check-not=__spirv_ocl

def cl_acme_mix : Extension;
def OpMixACME : Instruction<7000, true, "IdScope IdRef">;

// CHECK: __SPV_REFUSED __SPV_CALL __spv_uint __spirv_MixACME(int, __spv_uint);
// CHECK: __SPV_REFUSED __SPV_CALL __spv_uint2 __spirv_MixACME(int, __spv_uint2);
let For = (each ScalarsAndVectors<[UInt], [2]>:$gentype) in
def : Builtin<"gentype acme_mix(gentype x)", (OpMixACME Scope.Subgroup, $x)>;
