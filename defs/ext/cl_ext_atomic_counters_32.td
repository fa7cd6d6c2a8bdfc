// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_ext_atomic_counters_32 : Extension {
  let Summary = "32-bit counters that work-items step atomically";
  let Source = "https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_atomic_counters_32.txt";
  let Version = "5";
}

// The host passes a buffer that starts with the count. The struct keeps kernels
// from using the counter as a number.
def : Struct<"__counter32", ["uint __count"]>;
let Summary = "A 32-bit counter, as a function parameter" in
def : Alias<"counter32_t", "global __counter32 *">;

let Summary = "Adds one to the counter and returns its old value" in
def : Builtin<"uint atomic_inc(counter32_t counter)",
              (OpAtomicIIncrement (pointer "uint", $counter), Scope.Device, MemorySemantics.Relaxed)>;

let Summary = "Takes one from the counter and returns its old value" in
def : Builtin<"uint atomic_dec(counter32_t counter)",
              (OpAtomicIDecrement (pointer "uint", $counter), Scope.Device, MemorySemantics.Relaxed)>;
