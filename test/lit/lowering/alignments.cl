// A variable is aligned as its type asks, and a copy claims only what both of its sides have.
// DEFINE: %{compile} = %{spirv64} --target=spirv64v1.2 -c %s -o %t.spv
// DEFINE: %{check} = %{listing} | FileCheck %s --implicit-check-not="Alignment 0" \
// DEFINE:   --implicit-check-not="Alignment 4294"
// DEFINE: %{words} = %{pocl7} run-kernel %t.spv --global 1 --words 3 | FileCheck %s --check-prefix=WORDS
// RUN: %{compile} -O0 && %{check}
// RUN: %if pocl7 %{ %{words} %}
// RUN: %{compile} -O2 && %{check}
// RUN: %if pocl7 %{ %{words} %}

typedef struct { uint words[64]; } Row;

__attribute__((noinline)) uint misplaced(const volatile void *object, uint alignment) {
  return (size_t)object % alignment;
}

// WORDS: {{^}}0 0 2a{{$}}
kernel void k(global uint *o) {
  volatile long16 wide = o[3];
  Row row __attribute__((aligned(256)));
  o[40] = 42;
  // CHECK: OpCopyMemorySized {{.*}} Aligned 4{{$}}
  row = *(global Row *)(o + 1 + o[3]);
  o[0] = misplaced(&wide, 128 + o[3]);
  o[1] = misplaced(&row, 256 + o[3]);
  o[2] = row.words[39 + o[3]] + wide.sf;
}
