// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_subgroup_non_uniform_arithmetic
    : KhronosExtension<"Reductions and scans over the active work-items of a sub-group"> {
  let Needs = HasSubgroups;
}

let For = (each CollectiveScans, NonUniformOps) in
def : Builtin<"gentype sub_group_non_uniform_{scan}_{op}(gentype value)",
              (apply $opcode, Scope.Subgroup, $operation, $value),
              "Combines value over the active work-items, or over those up to this one">;

let For = (each CollectiveScans, NonUniformLogicalOps) in
def : Builtin<"int sub_group_non_uniform_{scan}_logical_{op}(int predicate)",
              (truth (apply $opcode, Scope.Subgroup, $operation, (nonzero $predicate))),
              "Combines predicate over the active work-items, or over those up to this one">;
