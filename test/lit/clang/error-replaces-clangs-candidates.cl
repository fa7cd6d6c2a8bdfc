// RUN: %{exits} 1 clang --config %{share}/declare.cfg --target=spir64 -cl-std=CL1.2 -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=note: --implicit-check-not=error:

// CHECK: :[[@LINE+3]]:30: error: 'dot(uchar4, uchar4)' needs
// CHECK-NEXT: uint square(uchar4 x)
// CHECK-NEXT: ^~~
uint square(uchar4 x) { x++; dot(x, x); return 0; }
// CHECK: 1 error generated.
