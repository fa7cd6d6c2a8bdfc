// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def WorkItemFunctions : CoreSection<"Work-Item Functions", "work-item-functions">;

let Attrs = [Const] in {
  def : Builtin<"uint get_work_dim(void)", (variable BuiltIn.WorkDim),
                "How many dimensions the range has">;
  def : Builtin<"size_t get_global_size(uint dimindx)", (dimension BuiltIn.GlobalSize, $dimindx, 1),
                "How many work-items the range has along a dimension">;
  def : Builtin<"size_t get_global_id(uint dimindx)",
                (dimension BuiltIn.GlobalInvocationId, $dimindx, 0),
                "This work-item's place in the range, offset included">;
  def : Builtin<"size_t get_local_size(uint dimindx)",
                (dimension BuiltIn.WorkgroupSize, $dimindx, 1),
                "How many work-items this work-group has along a dimension">;
  def : Builtin<"size_t get_local_id(uint dimindx)",
                (dimension BuiltIn.LocalInvocationId, $dimindx, 0),
                "This work-item's place in its work-group">;
  def : Builtin<"size_t get_num_groups(uint dimindx)",
                (dimension BuiltIn.NumWorkgroups, $dimindx, 1),
                "How many work-groups the range has along a dimension">;
  def : Builtin<"size_t get_group_id(uint dimindx)", (dimension BuiltIn.WorkgroupId, $dimindx, 0),
                "This work-group's place in the range">;
  let Requires = [OrClang<Since<110>>] in
  def : Builtin<"size_t get_global_offset(uint dimindx)",
                (dimension BuiltIn.GlobalOffset, $dimindx, 0), "Where the range starts">;
}

let Requires = [Since<200>] in {
  def : Builtin<"size_t get_enqueued_local_size(uint dimindx)",
                (dimension BuiltIn.EnqueuedWorkgroupSize, $dimindx, 1),
                "The size of a full work-group; those at the edge may be smaller">;
  def : Builtin<"size_t get_global_linear_id(void)", (variable BuiltIn.GlobalLinearId),
                "This work-item's place in the range, as one number from zero">;
  def : Builtin<"size_t get_local_linear_id(void)", (variable BuiltIn.LocalInvocationIndex),
                "This work-item's place in its work-group, as one number">;
}
