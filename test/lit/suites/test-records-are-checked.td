// RUN: %{exits} 1 oclgen check %s 2>&1 | FileCheck %s

// CHECK: [[#@LINE+1]]:18: error: 'memory_order' already has a TestValue
def : TestValue<"memory_order", "memory_order_seq_cst">;

// CHECK: [[#@LINE+1]]:19: error: unknown builtin 'popcont'; did you mean 'popcount'?
def : TestDomain<"popcont", "x != 0">;
