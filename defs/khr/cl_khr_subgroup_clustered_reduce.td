// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_subgroup_clustered_reduce
    : KhronosExtension<"Reductions over equal parts of a sub-group"> {
  let Needs = HasSubgroups;
}

let For = (each Numbers:$gentype),
    Summary = "Combines value over the active work-items of this cluster" in {
  def : Builtin<"gentype sub_group_clustered_reduce_add(gentype value, constexpr uint clustersize)",
                (ByKind<OpGroupNonUniformIAdd, OpGroupNonUniformIAdd, OpGroupNonUniformFAdd>
                    Scope.Subgroup, GroupOperation.ClusteredReduce, $value, $clustersize)>;
  def : Builtin<"gentype sub_group_clustered_reduce_mul(gentype value, constexpr uint clustersize)",
                (ByKind<OpGroupNonUniformIMul, OpGroupNonUniformIMul, OpGroupNonUniformFMul>
                    Scope.Subgroup, GroupOperation.ClusteredReduce, $value, $clustersize)>;
  def : Builtin<"gentype sub_group_clustered_reduce_min(gentype value, constexpr uint clustersize)",
                (ByKind<OpGroupNonUniformSMin, OpGroupNonUniformUMin, OpGroupNonUniformFMin>
                    Scope.Subgroup, GroupOperation.ClusteredReduce, $value, $clustersize)>;
  def : Builtin<"gentype sub_group_clustered_reduce_max(gentype value, constexpr uint clustersize)",
                (ByKind<OpGroupNonUniformSMax, OpGroupNonUniformUMax, OpGroupNonUniformFMax>
                    Scope.Subgroup, GroupOperation.ClusteredReduce, $value, $clustersize)>;
}

let For = (each Ints:$gentype),
    Summary = "Combines value over the active work-items of this cluster" in {
  def : Builtin<"gentype sub_group_clustered_reduce_and(gentype value, constexpr uint clustersize)",
                (OpGroupNonUniformBitwiseAnd
                    Scope.Subgroup, GroupOperation.ClusteredReduce, $value, $clustersize)>;
  def : Builtin<"gentype sub_group_clustered_reduce_or(gentype value, constexpr uint clustersize)",
                (OpGroupNonUniformBitwiseOr
                    Scope.Subgroup, GroupOperation.ClusteredReduce, $value, $clustersize)>;
  def : Builtin<"gentype sub_group_clustered_reduce_xor(gentype value, constexpr uint clustersize)",
                (OpGroupNonUniformBitwiseXor
                    Scope.Subgroup, GroupOperation.ClusteredReduce, $value, $clustersize)>;
}

let Summary = "Combines predicate over the active work-items of this cluster" in {
  def : Builtin<"int sub_group_clustered_reduce_logical_and(int predicate, constexpr uint clustersize)",
                (truth (OpGroupNonUniformLogicalAnd
                    Scope.Subgroup, GroupOperation.ClusteredReduce, (nonzero $predicate), $clustersize))>;
  def : Builtin<"int sub_group_clustered_reduce_logical_or(int predicate, constexpr uint clustersize)",
                (truth (OpGroupNonUniformLogicalOr
                    Scope.Subgroup, GroupOperation.ClusteredReduce, (nonzero $predicate), $clustersize))>;
  def : Builtin<"int sub_group_clustered_reduce_logical_xor(int predicate, constexpr uint clustersize)",
                (truth (OpGroupNonUniformLogicalXor
                    Scope.Subgroup, GroupOperation.ClusteredReduce, (nonzero $predicate), $clustersize))>;
}
