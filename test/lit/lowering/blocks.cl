// Blocks, called and enqueued. Of the runtimes here, only Intel's can run them.
// DEFINE: %{compile} = %{spirv64} --target=spirv64v1.2 -cl-std=CL2.0 -c %s -o %t.spv
// DEFINE: %{words} = %{intel} timeout 120 run-kernel %t.spv --options=-cl-std=CL2.0 \
// DEFINE:   --device-queue --global 1 --words 10 | FileCheck %s --check-prefix=WORDS
// RUN: %{compile} -O0 && %{listing} | FileCheck %s
// RUN: %if intel %{ %{words} %}
// RUN: %{compile} -O2 && %{listing} | FileCheck %s
// RUN: %if intel %{ %{words} %}

// WORDS: {{^}}9 7 2a 1e b 35 36 1 1 f{{$}}
kernel void k(global uint *o) {
  uint three = o[15] + 3;
  uint (^captures)(uint) = ^(uint x) { return x + three; };
  uint (^alone)(uint) = ^(uint x) { return x * 2; };
  o[0] = captures(2) + alone(2);

  queue_t queue = get_default_queue();
  const kernel_enqueue_flags_t after = CLK_ENQUEUE_FLAGS_WAIT_KERNEL;
  // CHECK: OpEnqueueKernel
  enqueue_kernel(queue, after, ndrange_1D(7), ^{ atomic_inc(o + 1); });

  // The literal is aligned as its captures are.
  // CHECK: OpEnqueueKernel {{.*}} %uint_32{{$}}
  uint8 wide = (uint8)(0, 1, 2, 3, 4, 5, 6, 39) + three;
  clk_event_t first;
  enqueue_kernel(queue, after, ndrange_1D(1), 0, NULL, &first, ^{ o[2] = wide.s7; });

  // CHECK: OpEnqueueKernel
  enqueue_kernel(queue, after, ndrange_1D(1), 1, &first, NULL, ^{ o[3] = o[2] - 12; });
  release_event(first);

  // A block that captures nothing has a global literal.
  // CHECK: OpEnqueueKernel
  o[4] = 11 + enqueue_kernel(queue, after, ndrange_1D(1), ^{});

#ifndef PLAIN
  long16 widest = (long16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 50) + three;
  enqueue_kernel(queue, after, ndrange_1D(1), ^{ o[5] = widest.sf; });

  size_t sizes[2] = {2, 3};
  enqueue_kernel(queue, after, ndrange_2D(sizes), ^(local void *first, local void *second) {
    size_t at = get_local_linear_id();
    ((volatile local uint *)first)[at] = 4;
    ((volatile local uint *)second)[at] = 1;
    atomic_add(o + 6, ((volatile local uint *)first)[at] * 2 + ((volatile local uint *)second)[at]);
  }, 32u, 8 * three);

  void (^asked)(void) = ^{ o[14] = three; };
  o[7] = get_kernel_work_group_size(asked) > 0;
  o[8] = get_kernel_preferred_work_group_size_multiple(asked) > 0;

  clk_event_t second, marker;
  enqueue_kernel(queue, after, ndrange_1D(1), 0, NULL, &second, ^{ o[9] = 5; });
  enqueue_marker(queue, 1, &second, &marker);
  enqueue_kernel(queue, after, ndrange_1D(1), 1, &marker, NULL, ^{ o[9] *= 3; });
  release_event(second);
  release_event(marker);
#endif
}

// The backend alone takes the first four.
// RUN: %{spirv64} --target=spirv64v1.2 -cl-std=CL2.0 -O2 -DPLAIN -emit-llvm -c %s -o - \
// RUN:   | llc -O0 -filetype=obj -o %t.spv && %{listing} | FileCheck %s
// RUN: not %{compile} -emit-llvm 2>&1 | FileCheck %s --check-prefix=REFUSED
// REFUSED-DAG: error: cannot lower 'enqueue_kernel' to SPIR-V: {{.*}} cannot align what its block captures
// REFUSED-DAG: error: cannot lower 'enqueue_kernel' to SPIR-V: {{.*}} cannot write the sizes of a block's local arguments
