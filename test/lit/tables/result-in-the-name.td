// One rule decides which __spirv_ functions have their result type in the name:
// the header and the table that the pass reads follow it alike.

// RUN: oclgen emit spirv-builtins %s | FileCheck %s --check-prefix=HEADER
// RUN: oclgen emit lowering %s | FileCheck %s --check-prefix=TABLE

def OpAcmeSame : Instruction<9000, true, "IdRef">;
def OpAcmeOther : Instruction<9001, true, "IdRef">;
let For = (each Types<[Int, Float]>:$T) in {
  def : Builtin<"T acme_same(T x)", (OpAcmeSame $x)>;
  def : Builtin<"T acme_other_{T}(uint x)", (OpAcmeOther $x)>;
}

// HEADER-DAG: __spv_float __spirv_AcmeSame(__spv_float);
// HEADER-DAG: __spv_int __spirv_AcmeOther_Rint(__spv_uint);
// HEADER-DAG: __spv_float __spirv_AcmeOther_Rfloat(__spv_uint);
// TABLE-DAG: "OpAcmeSame", ResultType, {{[{][0-9]+}}, 1}},
// TABLE-DAG: "OpAcmeOther", ResultType, {{[{][0-9]+}}, 1}, false, Rounding::Default, -1, true},
