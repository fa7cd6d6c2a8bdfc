// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_subgroup_extended_types
    : KhronosExtension<"Sub-group collectives on 8-bit and 16-bit integers, and vector broadcasts"> {
  let CoreIn = 310;
  let Needs = HasSubgroups;
}
def : OnRequest;

defvar NarrowInts = Types<[Char, UChar, Short, UShort]>;

let Attrs = [Convergent], FallbackRequires = [AnyOf<[HasSubgroups, Defined<"__OCLEXT_WARPS">]>] in {
  let Summary = "The value of the work-item with sub-group local id index" in {
    let For = (each NarrowInts:$gentype) in
    def : Builtin<"gentype sub_group_broadcast(gentype value, uint index)",
                  (OpGroupBroadcast Scope.Subgroup, $value, $index)> {
      let Fallback = "return sub_group_broadcast((int)value, index);";
    }
    let For = (each Numbers:$T, VectorWidths:$n) in
    def : Builtin<"T{n} sub_group_broadcast(T{n} value, uint index)",
                  (OpGroupBroadcast Scope.Subgroup, $value, $index)> {
      let Fallback = [{
        for (int i = 0; i < n; ++i)
          value[i] = sub_group_broadcast((T)value[i], index);
        return value;
      }];
    }
  }

  let For = (each CollectiveScans, NarrowInts:$gentype) in
  def : Builtin<"gentype sub_group_{scan}_add(gentype value)",
                (OpGroupIAdd Scope.Subgroup, $operation, $value)> {
    let Summary = "The sum of value over the sub-group";
    let Fallback = "return sub_group_{scan}_add((uint)value);";
  }

  // Saturation turns the identity of int into that of the narrow type.
  let For = (each CollectiveScans,
                  (oneof (each "min":$op, ByKind<OpGroupSMin, OpGroupUMin>:$instruction),
                         (each "max":$op, ByKind<OpGroupSMax, OpGroupUMax>:$instruction)),
                  NarrowInts:$gentype) in
  def : Builtin<"gentype sub_group_{scan}_{op}(gentype value)",
                (apply $instruction, Scope.Subgroup, $operation, $value)> {
    let Summary = "The least or greatest value in the sub-group";
    let Fallback = "return convert_{gentype}_sat(sub_group_{scan}_{op}((int)value));";
  }
}
