// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_async_work_group_copy_fence
    : KhronosExtension<"Ordering between asynchronous copies">;

// No fallback: OpenCL C cannot wait for a copy without its event.
let Summary = "Later asynchronous copies start after the earlier ones have finished",
    Attrs = [Convergent] in
def : Builtin<"void async_work_group_copy_fence(cl_mem_fence_flags flags)",
              (unlowered "SPIR-V has no fence for asynchronous copies")>;
