// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The feature and cl_intel_subgroups bring the same functions.
def cl_khr_subgroups : KhronosExtension<"Sub-groups: parts of a work-group that work together"> {
  let AlsoWhen = AnyOf<[__opencl_c_subgroups, Defined<"cl_intel_subgroups">]>;
}

def : Builtin<"uint get_sub_group_size(void)", (variable BuiltIn.SubgroupSize),
              "How many work-items this sub-group has">;
def : Builtin<"uint get_max_sub_group_size(void)", (variable BuiltIn.SubgroupMaxSize),
              "How many work-items a full sub-group has">;
def : Builtin<"uint get_num_sub_groups(void)", (variable BuiltIn.NumSubgroups),
              "How many sub-groups this work-group has">;
let Requires = [Since<200>] in
def : Builtin<"uint get_enqueued_num_sub_groups(void)", (variable BuiltIn.NumEnqueuedSubgroups),
              "How many sub-groups a full work-group has">;
def : Builtin<"uint get_sub_group_id(void)", (variable BuiltIn.SubgroupId),
              "This sub-group's place in its work-group">;
def : Builtin<"uint get_sub_group_local_id(void)", (variable BuiltIn.SubgroupLocalInvocationId),
              "This work-item's place in its sub-group">;

let Attrs = [Convergent] in {
  let Summary = "Waits for the whole sub-group, and orders the memory that flags names" in {
    def : Builtin<"void sub_group_barrier(cl_mem_fence_flags flags)",
                  (OpControlBarrier Scope.Subgroup, Scope.Subgroup, BarrierSemantics)>;
    def : Builtin<"void sub_group_barrier(cl_mem_fence_flags flags, memory_scope scope)",
                  (OpControlBarrier Scope.Subgroup, (scope $scope), BarrierSemantics)>;
  }

  def : Builtin<"int sub_group_all(int predicate)",
                (truth (OpGroupAll Scope.Subgroup, (nonzero $predicate))),
                "Whether predicate holds for every work-item of the sub-group">;
  def : Builtin<"int sub_group_any(int predicate)",
                (truth (OpGroupAny Scope.Subgroup, (nonzero $predicate))),
                "Whether predicate holds for some work-item of the sub-group">;

  let For = (each CollectiveTypes:$gentype) in
  def : Builtin<"gentype sub_group_broadcast(gentype x, uint sub_group_local_id)",
                (OpGroupBroadcast Scope.Subgroup, $x, $sub_group_local_id),
                "The value that one work-item of the sub-group has">;

  let For = (each CollectiveScans, CollectiveOps, CollectiveTypes:$gentype) in
  def : Builtin<"gentype sub_group_{scan}_{op}(gentype x)",
                (apply $opcode, Scope.Subgroup, $operation, $x),
                "Combines x over the sub-group, or over the work-items up to this one">;
}

//===-- Pipes and blocks, which cl_intel_subgroups does not bring ---------===//

def HasKhronosSubgroups : AnyOf<[Defined<"cl_khr_subgroups">, __opencl_c_subgroups]>;

let Requires = [HasKhronosSubgroups, __opencl_c_pipes],
    For = (each Words<["read", "write"]>:$way) in {
  let Summary = "Sets packets aside for the sub-group" in
  def : CompilerBuiltin<"reserve_id_t sub_group_reserve_{way}_pipe({way}_only pipe gentype p, "
                        "uint num_packets)", [{
    kernel void k({way}_only pipe int p, global int *out) {
      out[0] = is_valid_reserve_id(sub_group_reserve_{way}_pipe(p, 1));
    }
  }]>;
  let Summary = "Ends the sub-group's reservation" in
  def : CompilerBuiltin<"void sub_group_commit_{way}_pipe({way}_only pipe gentype p, "
                        "reserve_id_t reserve_id)", [{
    kernel void k({way}_only pipe int p) {
      sub_group_commit_{way}_pipe(p, sub_group_reserve_{way}_pipe(p, 1));
    }
  }]>;
}

let Requires = [HasKhronosSubgroups] # NeedsBlocks in {
  let Summary = "How many sub-groups each work-group would have, running a block" in
  def : CompilerBuiltin<"uint get_kernel_sub_group_count_for_ndrange(const ndrange_t ndrange, "
                        "void (^block)(local void *, ...))", [{
    kernel void k(global int *out) {
      out[0] = get_kernel_sub_group_count_for_ndrange(ndrange_1D(1), ^{ out[1] = 1; });
    }
  }]>;
  let Summary = "How large a sub-group could be, running a block" in
  def : CompilerBuiltin<"uint get_kernel_max_sub_group_size_for_ndrange(const ndrange_t ndrange, "
                        "void (^block)(local void *, ...))", [{
    kernel void k(global int *out) {
      out[0] = get_kernel_max_sub_group_size_for_ndrange(ndrange_1D(1), ^{ out[1] = 1; });
    }
  }]>;
}
