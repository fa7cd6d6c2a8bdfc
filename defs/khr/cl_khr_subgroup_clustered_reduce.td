// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_subgroup_clustered_reduce
    : KhronosExtension<"Reductions over equal parts of a sub-group"> {
  let Needs = HasSubgroups;
}

// cl_khr_subgroup_non_uniform_arithmetic shares these tables.
defvar NonUniformOps = (oneof
    (each (oneof (each "add":$op, ByKind<OpGroupNonUniformIAdd, OpGroupNonUniformIAdd,
                                         OpGroupNonUniformFAdd>:$opcode),
                 (each "mul":$op, ByKind<OpGroupNonUniformIMul, OpGroupNonUniformIMul,
                                         OpGroupNonUniformFMul>:$opcode),
                 (each "min":$op, ByKind<OpGroupNonUniformSMin, OpGroupNonUniformUMin,
                                         OpGroupNonUniformFMin>:$opcode),
                 (each "max":$op, ByKind<OpGroupNonUniformSMax, OpGroupNonUniformUMax,
                                         OpGroupNonUniformFMax>:$opcode)),
          Numbers:$gentype),
    (each (oneof (each "and":$op, OpGroupNonUniformBitwiseAnd:$opcode),
                 (each "or":$op, OpGroupNonUniformBitwiseOr:$opcode),
                 (each "xor":$op, OpGroupNonUniformBitwiseXor:$opcode)),
          Ints:$gentype));
defvar NonUniformLogicalOps = (oneof (each "and":$op, OpGroupNonUniformLogicalAnd:$opcode),
                                     (each "or":$op, OpGroupNonUniformLogicalOr:$opcode),
                                     (each "xor":$op, OpGroupNonUniformLogicalXor:$opcode));

let For = NonUniformOps in
def : Builtin<"gentype sub_group_clustered_reduce_{op}(gentype value, constexpr uint clustersize)",
              (apply $opcode, Scope.Subgroup, GroupOperation.ClusteredReduce, $value, $clustersize),
              "Combines value over the active work-items of this cluster">;

let For = NonUniformLogicalOps in
def : Builtin<"int sub_group_clustered_reduce_logical_{op}(int predicate, "
              "constexpr uint clustersize)",
              (truth (apply $opcode, Scope.Subgroup, GroupOperation.ClusteredReduce,
                            (nonzero $predicate), $clustersize)),
              "Combines predicate over the active work-items of this cluster">;
