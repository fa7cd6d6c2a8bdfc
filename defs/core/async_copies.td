// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def AsyncCopies : CoreSection<"Async Copies and Prefetch", "async-copies">;

let For = (each (oneof (each Local:$To, Global:$From), (each Global:$To, Local:$From)),
                ScalarsAndVectors<Numbers>:$gentype) in {
  def : Builtin<"event_t async_work_group_copy(To gentype *dst, const From gentype *src, "
                "size_t num_gentypes, event_t event)",
                (OpGroupAsyncCopy Scope.Workgroup, $dst, $src, $num_gentypes,
                                  (constant "size_t", 1), $event),
                "The work-group starts a copy between global and local memory">;

  let Requires = [OrClang<Since<110>>] in
  def : Builtin<"event_t async_work_group_strided_copy(To gentype *dst, const From gentype *src, "
                "size_t num_gentypes, size_t stride, event_t event)",
                (OpGroupAsyncCopy Scope.Workgroup, $dst, $src, $num_gentypes, $stride, $event),
                "As async_work_group_copy, with a stride on the global side">;
}

let For = (each DefaultSpace:$AS) in
def : Builtin<"void wait_group_events(int num_events, AS event_t *event_list)",
              (OpGroupWaitEvents Scope.Workgroup, $num_events, $event_list),
              "The work-group waits for its copies to end">;

let For = (each ScalarsAndVectors<Numbers>:$gentype) in
def : Builtin<"void prefetch(const global gentype *p, size_t num_gentypes)",
              (CL.prefetch $p, $num_gentypes), "A hint that the elements will be read soon">;
