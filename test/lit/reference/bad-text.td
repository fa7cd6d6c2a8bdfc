// RUN: %{exits} 1 oclgen check %s 2>&1 | FileCheck %s

// CHECK: [[@LINE+1]]:17: error: nothing is named 'fmxa'; did you mean 'fmax'?
def : Doc<"fmin fmxa">;
// CHECK: [[@LINE+1]]:12: error: {{.*}}unmatched '['
def : Doc<"f[min">;
// CHECK: [[@LINE+1]]:42: error: none of these names has a parameter 'z'
def : Doc<"fmin"> { let Parameters = ["x,z: a number"]; }
// CHECK: [[@LINE+1]]:40: error: expected "name: what it means"
def : Doc<"fmin"> { let Parameters = ["no colon"]; }
// CHECK: [[@LINE+1]]:24: error: malformed bound '4 ulps'
def : Accuracy<"abs", "4 ulps">;
// CHECK: [[@LINE+1]]:1: error: one of these names already has an Accuracy
def : Accuracy<"sin", "4">;
// CHECK: [[@LINE+1]]:18: error: no overload is 'fmin(float,float)'; did you mean 'fmin(float, float)'?
def : ExampleOf<"fmin(float,float)", ["1", "2"], "1">;
// CHECK: [[@LINE+1]]:1: error: the example has 1 arguments, and the builtin takes 2
def : ExampleOf<"fmin(float, float)", ["1"], "1">;
// CHECK: [[@LINE+1]]:1: error: 'barrier' returns nothing; write a KernelExample
def : ExampleOf<"barrier(cl_mem_fence_flags)", ["0"], "1">;
