// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Every work-group collective in a form that any device can run. A function
// cannot have local memory of its own, so the caller lends it some.

def PortableWorkGroups : Section<"Work-group Functions with Scratch">;
def : OnRequest<"work_groups">;

let For = CombinedTypes in
def : HeaderFunction<"T __oclext_apply_{T}(int op, T a, T b)", "return __OCLEXT_COMBINE_{kind}(op, bits, a, b);">;

// Both trees take a barrier for each level. In the scan, the upper half of each
// block of 2 * gap adds the last value of the lower half, which does not change.
// The reduction folds the upper half of gap values onto the lower, and leaves
// the last two to every work-item.
let For = (each CollectiveTypes:$T) in
def : HeaderFunction<"T __oclext_group_{T}(T value, local T *scratch, int scan, int op, T identity)", [{
  uint self = __oclext_local_id(), size = __oclext_local_size();
  scratch[self] = value;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint gap = scan ? 1 : size; scan ? gap < size : gap > 2; gap = scan ? gap * 2 : gap - gap / 2) {
    if (scan ? self & gap : self < gap / 2)
      scratch[self] = __oclext_apply_{T}(op, scratch[scan ? (self & -gap) - 1 : self + gap - gap / 2], scratch[self]);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  uint count = __OCLEXT_COUNT(scan, self, size);
  if (scan)
    value = count ? scratch[count - 1] : identity;
  else if (size > 1)
    value = __oclext_apply_{T}(op, scratch[0], scratch[1]);
  barrier(CLK_LOCAL_MEM_FENCE);
  return value;
}]>;

let For = (each CollectiveTypes:$T) in
def : HeaderFunction<"T __oclext_share_{T}(T value, local T *scratch, uint source)", [{
  if (__oclext_local_id() == source)
    *scratch = value;
  barrier(CLK_LOCAL_MEM_FENCE);
  value = *scratch;
  barrier(CLK_LOCAL_MEM_FENCE);
  return value;
}]>;

// Intel's CPU runtime defines the feature's macro under OpenCL C 1.2 too.
defvar CollectivesWork = [Since<200>, Not<PoCL20>];

class WorkGroupScan : HeaderFunction<"T ocl_work_group_{scan}_{op}(T value, local T *scratch)", [{
  return __oclext_group_{T}(value, scratch, __OCLEXT_{scan}, __OCLEXT_OP_{op}, identity);
}]> {
  let Summary = "Combines value over the work-group, or over the work-items up to this one";
  let Wraps = "work_group_{scan}_{op}(T)";
  let NativeBody = "return work_group_{scan}_{op}(value);";
}

let NativeRequires = CollectivesWork in {
  let For = (each ScanNames:$scan, (where ScanIdentities, CoreCollectives)) in
  def : WorkGroupScan;

  // Intel's CPU runtime takes only some nonzero predicates as true.
  let For = (oneof (each "all":$vote, "and":$op), (each "any":$vote, "or":$op)) in
  def : HeaderFunction<"int ocl_work_group_{vote}(int predicate, local int *scratch)", [{
    return __oclext_group_int(predicate != 0, scratch, __OCLEXT_reduce, __OCLEXT_OP_{op}, 0);
  }]> {
    let Summary = "Whether predicate holds for every work-item of the work-group, or for some";
    let Wraps = "work_group_{vote}(int)";
    let NativeBody = "return work_group_{vote}(predicate != 0);";
  }
}

// Intel's CPU runtime crashes on a broadcast of half, which float holds exactly.
let Summary = "The value that one work-item of the work-group has", NativeRequires = CollectivesWork,
    For = (oneof (each Types<[Int, UInt, Long, ULong, Float, Double]>:$T, "value":$sent),
                 (each Half:$T, "(float)value":$sent)) in {
  def : HeaderFunction<"T ocl_work_group_broadcast(T value, size_t local_id, local T *scratch)", [{
    return __oclext_share_{T}(value, scratch, local_id);
  }]> {
    let Wraps = "work_group_broadcast(T, size_t)";
    let NativeBody = "return work_group_broadcast(sent, local_id);";
  }
  def : HeaderFunction<"T ocl_work_group_broadcast(T value, size_t local_id_x, size_t local_id_y, "
                       "local T *scratch)", [{
    return __oclext_share_{T}(value, scratch, __oclext_place(local_id_x, local_id_y, 0));
  }]> {
    let Wraps = "work_group_broadcast(T, size_t, size_t)";
    let NativeBody = "return work_group_broadcast(sent, local_id_x, local_id_y);";
  }
  def : HeaderFunction<"T ocl_work_group_broadcast(T value, size_t local_id_x, size_t local_id_y, "
                       "size_t local_id_z, local T *scratch)", [{
    return __oclext_share_{T}(value, scratch, __oclext_place(local_id_x, local_id_y, local_id_z));
  }]> {
    let Wraps = "work_group_broadcast(T, size_t, size_t, size_t)";
    let NativeBody = "return work_group_broadcast(sent, local_id_x, local_id_y, local_id_z);";
  }
}

//===-- Products, and bitwise and logical operations ----------------------===//

def : PartOf<cl_khr_work_group_uniform_arithmetic>;

let For = (each ScanNames:$scan,
                (where ScanIdentities, (oneof (each Words<["and", "or", "xor"]>:$op, BitwiseTypes:$T),
                                              (each "mul":$op, CollectiveTypes:$T)))) in
def : WorkGroupScan;

let For = (each ScanNames:$scan, LogicalIdentities) in
def : HeaderFunction<"int ocl_work_group_{scan}_logical_{op}(int predicate, local int *scratch)", [{
  return __oclext_group_int(predicate != 0, scratch, __OCLEXT_{scan}, __OCLEXT_OP_{op}, identity);
}]> {
  let Summary = "Combines predicate over the work-group, or over the work-items up to this one";
  let Wraps = "work_group_{scan}_logical_{op}(int)";
  let NativeBody = "return work_group_{scan}_logical_{op}(predicate);";
}
