// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def SynchronizationFunctions
    : CoreSection<"Synchronization Functions", "synchronization-functions">;

def MemFenceFlags : Alias<"cl_mem_fence_flags", "uint">;

def : Macro<"CLK_LOCAL_MEM_FENCE", "0x01">;
def : Macro<"CLK_GLOBAL_MEM_FENCE", "0x02">;
let Requires = [Since<200>] in
def : Macro<"CLK_IMAGE_MEM_FENCE", "0x04">;

defvar BarrierSemantics = (semantics MemorySemantics.SequentiallyConsistent, $flags);

let Attrs = [Convergent],
    Summary = "Waits for the whole work-group, and orders the memory that flags names" in {
  def : Builtin<"void barrier(cl_mem_fence_flags flags)",
                (OpControlBarrier Scope.Workgroup, Scope.Workgroup, BarrierSemantics)>;
  let Requires = [Since<200>] in {
    def : Builtin<"void work_group_barrier(cl_mem_fence_flags flags)",
                  (OpControlBarrier Scope.Workgroup, Scope.Workgroup, BarrierSemantics)>;
    def : Builtin<"void work_group_barrier(cl_mem_fence_flags flags, memory_scope scope)",
                  (OpControlBarrier Scope.Workgroup, (scope $scope), BarrierSemantics)>;
  }
}

//===-- Legacy explicit memory fences -------------------------------------===//

def : Builtin<"void mem_fence(cl_mem_fence_flags flags)",
              (OpMemoryBarrier Scope.Workgroup, (semantics MemorySemantics.AcquireRelease, $flags)),
              "Orders this work-item's loads and stores">;
def : Builtin<"void read_mem_fence(cl_mem_fence_flags flags)",
              (OpMemoryBarrier Scope.Workgroup, (semantics MemorySemantics.Acquire, $flags)),
              "Orders this work-item's loads">;
def : Builtin<"void write_mem_fence(cl_mem_fence_flags flags)",
              (OpMemoryBarrier Scope.Workgroup, (semantics MemorySemantics.Release, $flags)),
              "Orders this work-item's stores">;
