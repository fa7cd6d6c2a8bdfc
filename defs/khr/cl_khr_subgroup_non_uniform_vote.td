// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_subgroup_non_uniform_vote
    : KhronosExtension<"Votes among the active work-items of a sub-group"> {
  let Needs = HasSubgroups;
}

def : Builtin<"int sub_group_elect(void)", (truth (OpGroupNonUniformElect Scope.Subgroup)),
              "True for exactly one active work-item">;
def : Builtin<"int sub_group_non_uniform_all(int predicate)",
              (truth (OpGroupNonUniformAll Scope.Subgroup, (nonzero $predicate))),
              "Whether predicate holds for every active work-item">;
def : Builtin<"int sub_group_non_uniform_any(int predicate)",
              (truth (OpGroupNonUniformAny Scope.Subgroup, (nonzero $predicate))),
              "Whether predicate holds for some active work-item">;
let For = (each Numbers:$gentype) in
def : Builtin<"int sub_group_non_uniform_all_equal(gentype value)",
              (truth (OpGroupNonUniformAllEqual Scope.Subgroup, $value)),
              "Whether every active work-item has the same value">;
