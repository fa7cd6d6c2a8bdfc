// TableGen's own errors have the same form and status.
// RUN: %{exits} 1 oclgen check %s 2>&1 | FileCheck %s

def : Biultin<"void a(int x)">;
// CHECK: {{^.*}}syntax.td:[[#@LINE-1]]:7: error: Couldn't find class 'Biultin'
// CHECK-NOT: Included from
