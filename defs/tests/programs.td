// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Programs for the builtins that no single call can check. A fault in another
// builtin that a program uses fails it too, so each uses few.

def : TestProgram<["vec_step"], [[{
  out[0] = vec_step(char);
  out[1] = vec_step(float3);
  out[2] = vec_step((int8)(0));
}]], [1, 4, 8]>;

//===-- Address spaces ----------------------------------------------------===//

// Where the address spaces are all one memory, any pointer can be cast.
foreach space = ["global", "local", "private"] in
def : TestProgram<["to_" # space], [[{
  local int in_local[1];
  int in_private[] = {3};
  global int *in_global = out + 4;
  in_global[0] = 1;
  in_local[0] = 2;
  int *own = in_}] # space # [{, *all[] = {in_global, in_local, in_private};
  out[0] = to_}] # space # [{(own) == in_}] # space # [{;
  for (int i = 0; i < 3; ++i) {
    }] # space # " int *cast = to_" # space # [{(all[i]);
    out[1 + i] = !cast || *cast == 1 + i;
  }
}]], [1, 1, 1, 1]>;

// Any valid flags will do.
foreach qualifier = ["", "const "] in
def : TestProgram<["get_fence(" # qualifier # "generic*"], [[{
  local int shared;
  }] # qualifier # [{void *all[] = {out, &shared};
  for (int i = 0; i < 2; ++i)
    out[i] = !(get_fence(all[i]) & ~(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE));
}]], [1, 1]>;

//===-- Waiting -----------------------------------------------------------===//

// The first work-item reads what the last one wrote.
let Items = 16 in
def : TestProgram<["work_group_barrier(*, memory_scope)"], [[{
  local int shared;
  if (get_local_id(0) == get_local_size(0) - 1)
    shared = 42;
  work_group_barrier(CLK_LOCAL_MEM_FENCE, memory_scope_work_group);
  if (get_local_id(0) == 0)
    out[0] = *(volatile local int *)&shared;
}]], [42]>;

class SubGroupBarrierProgram<string overload, string call> : TestProgram<[overload], [[{
  local int shared[16];
  uint id = get_sub_group_id();
  if (get_sub_group_local_id() == get_sub_group_size() - 1)
    shared[id] = 42;
  }] # call # [{;
  if (id == 0 && get_sub_group_local_id() == 0)
    out[0] = shared[0];
}]], [42]> { let Items = 16; }

def : SubGroupBarrierProgram<"sub_group_barrier(cl_mem_fence_flags)",
                             "sub_group_barrier(CLK_LOCAL_MEM_FENCE)">;
def : SubGroupBarrierProgram<"sub_group_barrier(*, memory_scope)",
                             "sub_group_barrier(CLK_LOCAL_MEM_FENCE, memory_scope_work_group)">;

let Items = 4 in
def : TestProgram<["wait_group_events"], ["out[2] = 7;\nout[3] = 8;", [{
  local int shared[2];
  event_t copies[] = {async_work_group_copy(shared, out + 2, 1, 0),
                      async_work_group_copy(shared + 1, out + 3, 1, 0)};
  wait_group_events(2, copies);
  if (get_local_id(0) == 0) {
    out[0] = shared[0];
    out[1] = shared[1];
  }
}]], [7, 8]>;

//===-- Pipes -------------------------------------------------------------===//

defvar WriteTwo = [{
  for (int packet = 7; packet <= 8; ++packet)
    out[0] += write_pipe(p, &packet) == 0;
}];

let Packets = 4 in {
  def : TestProgram<["int {read,write}_pipe(*gentype p, {,const }gentype *ptr)"], [WriteTwo, [{
    for (int i = 0, packet; i < 2; ++i)
      if (read_pipe(p, &packet) == 0)
        out[1] += packet;
    int none;
    out[2] = read_pipe(p, &none) < 0;
  }]], [2, 15, 1]>;
  def : TestProgram<["get_pipe_num_packets"], [WriteTwo, "out[1] = get_pipe_num_packets(p);"], [2, 2]>;
  def : TestProgram<["get_pipe_max_packets"],
                    ["out[0] = get_pipe_max_packets(p);", "out[1] = get_pipe_max_packets(p);"], [4, 4]>;
}

// "group" reserves two packets, which "leader" fills backwards and reads.
class ReservationProgram<list<string> overloads, string group, string member, string leader>
    : TestProgram<overloads, [[{
  if (}] # member # [{) {
    reserve_id_t id = }] # group # [{reserve_write_pipe(p, 2);
    if (is_valid_reserve_id(id)) {
      for (int i = 1; i >= 0 && }] # leader # [{; --i) {
        int packet = 7 + i;
        out[0] += write_pipe(p, id, i, &packet) == 0;
      }
      }] # group # [{commit_write_pipe(p, id);
    }
  }
}], [{
  if (}] # member # [{) {
    reserve_id_t id = }] # group # [{reserve_read_pipe(p, 2);
    if (is_valid_reserve_id(id)) {
      for (int i = 0; i < 2 && }] # leader # [{; ++i)
        read_pipe(p, id, i, out + 1 + i);
      }] # group # [{commit_read_pipe(p, id);
    }
  }
  if (get_local_id(0) == 0)
    out[3] = is_valid_reserve_id(reserve_read_pipe(p, 3));
}]], [2, 7, 8, 0]> { let Packets = 4; }

def : ReservationProgram<["{reserve,commit}_{read,write}_pipe", "is_valid_reserve_id",
                          "int {read,write}_pipe(*reserve_id_t*"], "", "true", "true">;
let Items = 4 in {
  def : ReservationProgram<["work_group_{reserve,commit}_{read,write}_pipe"], "work_group_",
                           "true", "get_local_id(0) == 0">;
  def : ReservationProgram<["sub_group_{reserve,commit}_{read,write}_pipe"], "sub_group_",
                           "get_sub_group_id() == 0", "get_sub_group_local_id() == 0">;
}

//===-- Enqueuing kernels -------------------------------------------------===//

let Enqueues = true, Requires = NeedsBlocks in {
  def : TestProgram<["get_default_queue", "ndrange_1D(size_t)",
                     "int enqueue_kernel(*ndrange, void (^block)(void))"], [[{
    out[0] = enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(3),
                            ^{ out[1 + get_global_id(0)] = get_global_size(0); });
  }]], [0, 3, 3, 3, 0]>;

  def : TestProgram<["int enqueue_kernel(*ndrange, void (^block)(local*"], [[{
    out[0] = enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(1),
                            ^(local void *first, local void *second) {
                              *(volatile local int *)first = 7;
                              *(volatile local int *)second = 8;
                              out[1] = *(volatile local int *)first;
                              out[2] = *(volatile local int *)second;
                            }, 4u, 4u);
  }]], [0, 7, 8]>;

  // The second kernel waits for the first, which waits for a user event.
  foreach locals = [false, true] in {
    defvar Block = !if(locals, "^(local void *unused)", "^");
    defvar Sizes = !if(locals, ", 4u", "");
    def : TestProgram<!if(locals, ["int enqueue_kernel(*event_ret, void (^block)(local*"],
                                  ["int enqueue_kernel(*event_ret, void (^block)(void))",
                                   "create_user_event", "set_user_event_status"]), [[{
      clk_event_t gate = create_user_event(), first;
      out[0] = enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(1),
                              1, &gate, &first, }] # Block # "{ out[2] = 7; }" # Sizes # [{);
      out[1] = enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(1),
                              1, &first, 0, }] # Block # "{ out[3] = out[2] + 1; }" # Sizes # [{);
      set_user_event_status(gate, CL_COMPLETE);
      release_event(gate);
      release_event(first);
    }]], [0, 0, 7, 8]>;
  }

  def : TestProgram<["enqueue_marker"], [[{
    clk_event_t first, marker;
    enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(1), 0, 0, &first,
                   ^{ out[1] = 7; });
    out[0] = enqueue_marker(get_default_queue(), 1, &first, &marker);
    enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(1), 1, &marker, 0,
                   ^{ out[2] = out[1] + 1; });
    release_event(first);
    release_event(marker);
  }]], [0, 7, 8]>;

  def : TestProgram<["{retain,release}_event"], [[{
    clk_event_t event = create_user_event();
    retain_event(event);
    release_event(event);
    out[0] = is_valid_event(event);
    set_user_event_status(event, CL_COMPLETE);
    release_event(event);
  }]], [1]>;
  def : TestProgram<["is_valid_event"], [[{
    clk_event_t event = create_user_event();
    out[0] = is_valid_event(event);
    out[1] = is_valid_event(CLK_NULL_EVENT);
    set_user_event_status(event, CL_COMPLETE);
    release_event(event);
  }]], [1, 0]>;

  // Both times are written, and the one to completion is no shorter.
  def : TestProgram<["capture_event_profiling_info"], [[{
    clk_event_t event;
    for (int i = 4; i < 8; ++i)
      out[i] = -1;
    enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(1), 0, 0, &event,
                   ^{ out[1] = 7; });
    capture_event_profiling_info(event, CLK_PROFILING_COMMAND_EXEC_TIME, out + 4);
    release_event(event);
  }], [{
    global ulong *times = (global ulong *)(out + 4);
    out[0] = times[0] <= times[1] && times[1] != ULONG_MAX;
  }]], [1, 7]>;

  def : TestProgram<["get_kernel_work_group_size"],
                    ["out[0] = get_kernel_work_group_size(^{ out[1] = 1; }) >= 1;"], [1, 0]>;
  def : TestProgram<["get_kernel_preferred_work_group_size_multiple"],
                    ["out[0] = get_kernel_preferred_work_group_size_multiple(^{ out[1] = 1; }) >= 1;"],
                    [1, 0]>;
  def : TestProgram<["get_kernel_sub_group_count_for_ndrange"],
                    ["out[0] = get_kernel_sub_group_count_for_ndrange(ndrange_1D(1, 1), ^{ out[1] = 1; });"],
                    [1, 0]>;
  def : TestProgram<["get_kernel_max_sub_group_size_for_ndrange"], [[{
    out[0] = get_kernel_max_sub_group_size_for_ndrange(ndrange_1D(1, 1), ^{ out[1] = 1; }) >= 1;
  }]], [1, 0]>;

  // The first work-item reports the global sizes, the groups and the offsets.
  // Work-groups of one fit every device.
  foreach n = [1, 2, 3] in
  foreach given = !if(!eq(n, 1), [2, 3], [1, 2, 3]) in {
    defvar Size = !if(!eq(n, 1), "size_t", "const private size_t ?");
    defvar Arguments = [[]<string>, ["sizes"], ["sizes", "ones"], ["offsets", "sizes", "ones"]][given];
    defvar Range = "ndrange_" # n # "D(" #
        !interleave(!foreach(name, Arguments, name # !if(!eq(n, 1), "[0]", "")), ", ") # ")";
    defvar Used = !range(n);
    def : TestProgram<["ndrange_" # n # "D(" # !interleave(!listsplat(Size, given), ", ") # ")"], [[{
      const size_t sizes[] = {2, 3, 4}, ones[] = {1, 1, 1}, offsets[] = {5, 6, 7};
      enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, }] # Range # [{, ^{
        for (uint d = 0, n = get_work_dim(); d < n && get_global_linear_id() == 0; ++d) {
          out[d] = get_global_size(d);
          out[n + d] = get_global_offset(d);
          out[2 * n + d] = get_num_groups(d);
        }
      });
    }]], !listconcat(!foreach(d, Used, !add(d, 2)),
                     !foreach(d, Used, !if(!eq(given, 3), !add(d, 5), 0)),
                     !if(!eq(given, 1), []<int>, !foreach(d, Used, !add(d, 2))))>;
  }
}
