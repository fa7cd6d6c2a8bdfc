// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def EnqueuingKernels : CoreSection<"Enqueuing Kernels", "enqueuing-kernels">;

// The specification leaves these types and most values open. They are clang's.
let Requires = [Since<200>, OrClang<__opencl_c_device_enqueue>] in {
  def KernelEnqueueFlags : Alias<"kernel_enqueue_flags_t", "int">;
  def : Macro<"CLK_ENQUEUE_FLAGS_NO_WAIT", "0">;
  def : Macro<"CLK_ENQUEUE_FLAGS_WAIT_KERNEL", "1">;
  def : Macro<"CLK_ENQUEUE_FLAGS_WAIT_WORK_GROUP", "2">;

  def ProfilingInfo : Alias<"clk_profiling_info", "int">;
  def : Macro<"CLK_PROFILING_COMMAND_EXEC_TIME", "1">;

  def : Macro<"CL_COMPLETE", "0">;
  def : Macro<"CL_RUNNING", "1">;
  def : Macro<"CL_SUBMITTED", "2">;
  def : Macro<"CL_QUEUED", "3">;

  def : Macro<"CLK_SUCCESS", "0">;
  def : Macro<"CLK_OUT_OF_RESOURCES", "(-5)">;
  def : Macro<"CLK_INVALID_ARG_SIZE", "(-51)">;
  def : Macro<"CLK_INVALID_EVENT_WAIT_LIST", "(-57)">;
  def : Macro<"CLK_EVENT_ALLOCATION_FAILURE", "(-100)">;
  def : Macro<"CLK_ENQUEUE_FAILURE", "(-101)">;
  def : Macro<"CLK_INVALID_QUEUE", "(-102)">;
  def : Macro<"CLK_INVALID_NDRANGE", "(-160)">;
  def : Macro<"CLK_DEVICE_QUEUE_FULL", "(-161)">;

  def : Macro<"CLK_NULL_QUEUE", "0">;
  def : Macro<"CLK_NULL_EVENT", "(__builtin_astype((__SIZE_MAX__), clk_event_t))">;
}

let Requires = [Since<200>, ClangOnly] in
def : Macro<"MAX_WORK_DIM", "3">;

let Requires = [__opencl_c_device_enqueue] in {
  def Queue : OpaqueType<"queue_t", "ocl_queue", "OCLQueue">;
  def ClkEvent : OpaqueType<"clk_event_t", "ocl_clkevent", "OCLClkEvent">;
  def NDRange : Struct<"ndrange_t", ["uint workDimension", "size_t globalWorkOffset[3]",
                                     "size_t globalWorkSize[3]", "size_t localWorkSize[3]"]>;
}

//===-- Functions that take a block ---------------------------------------===//

// C++ for OpenCL has no blocks.
defvar NeedsBlocks = [__opencl_c_device_enqueue, Not<CPlusPlus>];

let Requires = NeedsBlocks in {
  let Summary = "Runs a block as a kernel; the sizes are those of its local arguments" in {
    def : CompilerBuiltin<"int enqueue_kernel(queue_t queue, kernel_enqueue_flags_t flags, "
                          "const ndrange_t ndrange, void (^block)(void))", [{
      kernel void k(global int *out) {
        out[0] = enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1),
                                ^{ out[1] = 1; });
      }
    }]>;
    def : CompilerBuiltin<"int enqueue_kernel(queue_t queue, kernel_enqueue_flags_t flags, "
                          "const ndrange_t ndrange, uint num_events_in_wait_list, "
                          "const clk_event_t *event_wait_list, clk_event_t *event_ret, "
                          "void (^block)(void))", [{
      kernel void k(global int *out) {
        clk_event_t before = create_user_event(), after;
        out[0] = enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1),
                                1, &before, &after, ^{ out[1] = 1; });
      }
    }]>;
    def : CompilerBuiltin<"int enqueue_kernel(queue_t queue, kernel_enqueue_flags_t flags, "
                          "const ndrange_t ndrange, void (^block)(local void *, ...), "
                          "uint size0, ...)", [{
      kernel void k(global int *out) {
        out[0] = enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1),
                                ^(local void *scratch) { out[1] = 1; }, 16u);
      }
    }]>;
    def : CompilerBuiltin<"int enqueue_kernel(queue_t queue, kernel_enqueue_flags_t flags, "
                          "const ndrange_t ndrange, uint num_events_in_wait_list, "
                          "const clk_event_t *event_wait_list, clk_event_t *event_ret, "
                          "void (^block)(local void *, ...), uint size0, ...)", [{
      kernel void k(global int *out) {
        clk_event_t before = create_user_event(), after;
        out[0] = enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1),
                                1, &before, &after, ^(local void *scratch) { out[1] = 1; }, 16u);
      }
    }]>;
  }

  let Summary = "The largest work-group that can run a block" in
  def : CompilerBuiltin<"uint get_kernel_work_group_size(void (^block)(local void *, ...))", [{
    kernel void k(global int *out) { out[0] = get_kernel_work_group_size(^{ out[1] = 1; }); }
  }]>;
  let Summary = "What a work-group's size should be a multiple of, to run a block well" in
  def : CompilerBuiltin<"uint get_kernel_preferred_work_group_size_multiple("
                        "void (^block)(local void *, ...))", [{
    kernel void k(global int *out) {
      out[0] = get_kernel_preferred_work_group_size_multiple(^{ out[1] = 1; });
    }
  }]>;
}

//===-- Markers and events ------------------------------------------------===//

def : Builtin<"int enqueue_marker(queue_t queue, uint num_events_in_wait_list, "
              "const generic clk_event_t *event_wait_list, generic clk_event_t *event_ret)",
              (OpEnqueueMarker $queue, $num_events_in_wait_list, $event_wait_list, $event_ret),
              "Makes an event that completes when the listed ones have">;

def : Builtin<"void retain_event(clk_event_t event)", (OpRetainEvent $event),
              "Adds a reference to an event">;
def : Builtin<"void release_event(clk_event_t event)", (OpReleaseEvent $event),
              "Drops a reference to an event">;
def : Builtin<"clk_event_t create_user_event(void)", (OpCreateUserEvent),
              "Makes an event that the kernel completes itself">;
def : Builtin<"bool is_valid_event(clk_event_t event)", (OpIsValidEvent $event),
              "Whether an event can be used">;
def : Builtin<"void set_user_event_status(clk_event_t event, int status)",
              (OpSetUserEventStatus $event, $status), "Completes a user event, or fails it">;
// CLK_PROFILING_COMMAND_EXEC_TIME has the value of SPIR-V's CmdExecTime.
def : Builtin<"void capture_event_profiling_info(clk_event_t event, clk_profiling_info name, "
              "global void *value)",
              (OpCaptureEventProfilingInfo $event, $name, $value),
              "Has a command's times written to value once it completes">;

//===-- Helpers -----------------------------------------------------------===//

def : Builtin<"queue_t get_default_queue(void)", (OpGetDefaultQueue),
              "The device's default queue, or CLK_NULL_QUEUE">;

let Summary = "Describes a range for enqueue_kernel" in {
  def : Builtin<"ndrange_t ndrange_1D(size_t global_work_size)",
                (OpBuildNDRange $global_work_size, 0, 0)>;
  def : Builtin<"ndrange_t ndrange_1D(size_t global_work_size, size_t local_work_size)",
                (OpBuildNDRange $global_work_size, $local_work_size, 0)>;
  def : Builtin<"ndrange_t ndrange_1D(size_t global_work_offset, size_t global_work_size, "
                "size_t local_work_size)",
                (OpBuildNDRange $global_work_size, $local_work_size, $global_work_offset)>;

  // ndrange_2D and ndrange_3D take arrays of n sizes.
  let For = (each Counts<[2, 3]>:$n) in {
    def : Builtin<"ndrange_t ndrange_{n}D(const private size_t *global_work_size)",
                  (OpBuildNDRange (array $global_work_size, $n), (array 0, $n), (array 0, $n))>;
    def : Builtin<"ndrange_t ndrange_{n}D(const private size_t *global_work_size, "
                  "const private size_t *local_work_size)",
                  (OpBuildNDRange (array $global_work_size, $n), (array $local_work_size, $n),
                                  (array 0, $n))>;
    def : Builtin<"ndrange_t ndrange_{n}D(const private size_t *global_work_offset, "
                  "const private size_t *global_work_size, const private size_t *local_work_size)",
                  (OpBuildNDRange (array $global_work_size, $n), (array $local_work_size, $n),
                                  (array $global_work_offset, $n))>;
  }
}
