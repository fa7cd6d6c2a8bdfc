// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def WorkGroupFunctions
    : CoreSection<"Work-group Collective Functions", "work-group-functions">;

// The sub-group extensions in defs/khr share these tables.
defvar CollectiveTypes = [Int, UInt, Long, ULong, Float, Double, Half];
defvar CollectiveScans =
    (oneof (each "reduce":$scan, GroupOperation.Reduce:$operation),
           (each "scan_inclusive":$scan, GroupOperation.InclusiveScan:$operation),
           (each "scan_exclusive":$scan, GroupOperation.ExclusiveScan:$operation));
defvar CollectiveOps =
    (oneof (each "add":$op, ByKind<OpGroupIAdd, OpGroupIAdd, OpGroupFAdd>:$opcode),
           (each "min":$op, ByKind<OpGroupSMin, OpGroupUMin, OpGroupFMin>:$opcode),
           (each "max":$op, ByKind<OpGroupSMax, OpGroupUMax, OpGroupFMax>:$opcode));

let Attrs = [Convergent], Requires = [__opencl_c_work_group_collective_functions] in {
  def : Builtin<"int work_group_all(int predicate)",
                (truth (OpGroupAll Scope.Workgroup, (nonzero $predicate))),
                "Whether predicate holds for every work-item of the work-group">;
  def : Builtin<"int work_group_any(int predicate)",
                (truth (OpGroupAny Scope.Workgroup, (nonzero $predicate))),
                "Whether predicate holds for some work-item of the work-group">;

  let Summary = "The value that one work-item of the work-group has",
      For = (each CollectiveTypes:$gentype) in {
    def : Builtin<"gentype work_group_broadcast(gentype a, size_t local_id)",
                  (OpGroupBroadcast Scope.Workgroup, $a, $local_id)>;
    def : Builtin<"gentype work_group_broadcast(gentype a, size_t local_id_x, size_t local_id_y)",
                  (OpGroupBroadcast Scope.Workgroup, $a,
                      (OpCompositeConstruct $local_id_x, $local_id_y))>;
    def : Builtin<"gentype work_group_broadcast(gentype a, size_t local_id_x, size_t local_id_y, "
                  "size_t local_id_z)",
                  (OpGroupBroadcast Scope.Workgroup, $a,
                      (OpCompositeConstruct $local_id_x, $local_id_y, $local_id_z))>;
  }

  let For = (each CollectiveScans, CollectiveOps, CollectiveTypes:$gentype) in
  def : Builtin<"gentype work_group_{scan}_{op}(gentype x)",
                (apply $opcode, Scope.Workgroup, $operation, $x),
                "Combines x over the work-group, or over the work-items up to this one">;
}
