// RUN: not oclgen check %s 2>&1 | FileCheck %s

def : ClangRelease<30> {
  let Rows = [
    ClangRows<130, true, ["cl_khr_fp16", "cl khr"]>,
    ClangRows<100, true, ["cl_khr_fp16"], core = [310]>,
  ];
}
def : ClangRelease<22>;

// CHECK: error: 130 is not an OpenCL C version of clang's
// CHECK: error: 'cl khr' is not a macro's name
// CHECK: error: 310 is not an OpenCL C version of clang's
// CHECK: error: 'cl_khr_fp16' has two rows
// CHECK: error: clang 22 is described twice
