// Faults in the definitions of types.
// RUN: %{exits} 1 oclgen check %s 2>&1 | FileCheck %s --implicit-check-not=error:

def : Alias<"float4", "int">;
// CHECK: types.td:[[#@LINE-1]]:14: error: type 'float4' is defined twice
// CHECK: note: first defined here
def : Alias<"two words", "int">;
// CHECK: :[[#@LINE-1]]:14: error: 'two words' is not an identifier
def : Struct<"a_t", ["int count[0]", "later_t other"]>;
// CHECK: :[[#@LINE-1]]:33: error: malformed field: expected the array's length
// CHECK: :[[#@LINE-2]]:39: error: unknown type 'later_t'
def : Enum<"later_t", [Enumerator<"big", 5000000000>, Enumerator<"memory_order_relaxed", 0>]>;
// CHECK: :[[#@LINE-1]]:36: error: the value of 'big' does not fit an int
// CHECK: :[[#@LINE-2]]:67: error: 'memory_order_relaxed' is already an enumerator
