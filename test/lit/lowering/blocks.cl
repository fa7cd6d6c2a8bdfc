// Blocks, called and enqueued. Of the runtimes here, only Intel's can run them.
// DEFINE: %{compile} = %{spirv64} --target=spirv64v1.2 -cl-std=CL2.0 -c %s -o %t.spv
// DEFINE: %{words} = %{intel} timeout 120 run-kernel %t.spv --options=-cl-std=CL2.0 \
// DEFINE:   --device-queue --global 1 --words 5 | FileCheck %s --check-prefix=WORDS
// RUN: %{compile} -O0 && %{listing} | FileCheck %s
// RUN: %if intel %{ %{words} %}
// RUN: %{compile} -O2 && %{listing} | FileCheck %s
// RUN: %if intel %{ %{words} %}

// WORDS: {{^}}9 7 2a 1e b{{$}}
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
}

// RUN: not %{compile} -DREFUSED 2>&1 | FileCheck %s --check-prefix=REFUSED
#ifdef REFUSED
kernel void wide(global long16 *o) {
  long16 captured = o[0];
  // REFUSED: error: cannot lower 'enqueue_kernel' to SPIR-V: {{.*}} cannot align what its block captures
  enqueue_kernel(get_default_queue(), 0, ndrange_1D(1), ^{ o[1] = captured; });
}
#endif
