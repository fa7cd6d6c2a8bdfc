// REQUIRES: oclgrind
// RUN: %{fresh}
// RUN: echo 'rhadd sqrt write_mem_fence' > names.cl
// RUN: %{oclgrind} %{python} %S/Inputs/run_examples.py %s --used-by names.cl | FileCheck %s

// CHECK-DAG: wrong: rhadd(int, int) is 2, not 1
def : ExampleOf<"rhadd(int, int)", ["1", "2"], "1">;

// Eight units in the last place are more than sqrt is allowed.
// CHECK-DAG: wrong: sqrt(float2) is
def : ExampleOf<"sqrt(float2)", ["16.0f"], "0x1.00001p2f">;

// CHECK-DAG: wrong: write_mem_fence(cl_mem_fence_flags) is 3, not 4
def : KernelExample<"write_mem_fence(cl_mem_fence_flags)", [{
  if (get_local_id(0) == 0)
    scratch[63] = 3;
  barrier(CLK_LOCAL_MEM_FENCE);
}], "scratch[63]", "4">;

// CHECK: right: the examples of 1 builtins
