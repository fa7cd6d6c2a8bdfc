// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_subgroup_non_uniform_arithmetic
    : KhronosExtension<"Reductions and scans over the active work-items of a sub-group"> {
  let Needs = HasSubgroups;
}

let For = (each CollectiveScans, Numbers:$gentype),
    Summary = "Combines value over the active work-items, or over those up to this one" in {
  def : Builtin<"gentype sub_group_non_uniform_{scan}_add(gentype value)",
                (ByKind<OpGroupNonUniformIAdd, OpGroupNonUniformIAdd, OpGroupNonUniformFAdd>
                    Scope.Subgroup, $operation, $value)>;
  def : Builtin<"gentype sub_group_non_uniform_{scan}_mul(gentype value)",
                (ByKind<OpGroupNonUniformIMul, OpGroupNonUniformIMul, OpGroupNonUniformFMul>
                    Scope.Subgroup, $operation, $value)>;
  def : Builtin<"gentype sub_group_non_uniform_{scan}_min(gentype value)",
                (ByKind<OpGroupNonUniformSMin, OpGroupNonUniformUMin, OpGroupNonUniformFMin>
                    Scope.Subgroup, $operation, $value)>;
  def : Builtin<"gentype sub_group_non_uniform_{scan}_max(gentype value)",
                (ByKind<OpGroupNonUniformSMax, OpGroupNonUniformUMax, OpGroupNonUniformFMax>
                    Scope.Subgroup, $operation, $value)>;
}

let For = (each CollectiveScans, Ints:$gentype),
    Summary = "Combines value over the active work-items, or over those up to this one" in {
  def : Builtin<"gentype sub_group_non_uniform_{scan}_and(gentype value)",
                (OpGroupNonUniformBitwiseAnd Scope.Subgroup, $operation, $value)>;
  def : Builtin<"gentype sub_group_non_uniform_{scan}_or(gentype value)",
                (OpGroupNonUniformBitwiseOr Scope.Subgroup, $operation, $value)>;
  def : Builtin<"gentype sub_group_non_uniform_{scan}_xor(gentype value)",
                (OpGroupNonUniformBitwiseXor Scope.Subgroup, $operation, $value)>;
}

let For = (each CollectiveScans),
    Summary = "Combines predicate over the active work-items, or over those up to this one" in {
  def : Builtin<"int sub_group_non_uniform_{scan}_logical_and(int predicate)",
                (truth (OpGroupNonUniformLogicalAnd Scope.Subgroup, $operation, (nonzero $predicate)))>;
  def : Builtin<"int sub_group_non_uniform_{scan}_logical_or(int predicate)",
                (truth (OpGroupNonUniformLogicalOr Scope.Subgroup, $operation, (nonzero $predicate)))>;
  def : Builtin<"int sub_group_non_uniform_{scan}_logical_xor(int predicate)",
                (truth (OpGroupNonUniformLogicalXor Scope.Subgroup, $operation, (nonzero $predicate)))>;
}
