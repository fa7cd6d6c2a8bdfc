// RUN: clang --target=spir64 -cl-std=CL1.1 -Dcl_arm_printf=1 %{header} -Werror -S -emit-llvm -o - %s \
// RUN:   | FileCheck %s
// RUN: not clang --target=spir64 -cl-std=CL1.1 %{header} -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=WITHOUT

// CHECK: call {{.*}} @printf(
// WITHOUT: use of undeclared identifier 'printf'
kernel void k(int x) {
  printf("%d", x);
}
