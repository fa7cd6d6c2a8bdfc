// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// How test kernels come by what a host cannot pass them.

def : TestPrelude<[{
#ifndef TEST_ITEM
#define TEST_ITEM get_global_id(0)
#endif
}]>;

// Every device that has these types has these values.
def : TestValue<"cl_mem_fence_flags", "CLK_LOCAL_MEM_FENCE">;
def : TestValue<"memory_order", "memory_order_relaxed">;
def : TestValue<"memory_scope", "memory_scope_work_group">;

// A copy starts a new event, and has ended when the test does.
def : TestValue<"event_t", "0">;
def : TestCleanup<"event_t", "wait_group_events(1, &value);">;
