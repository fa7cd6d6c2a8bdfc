// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_ext_atomic_counters_64 : Extension {
  let Summary = "64-bit counters that work-items step atomically";
  let Source = "https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_atomic_counters_64.txt";
  let Version = "5";
}

// The host passes a buffer that starts with the count. The struct keeps kernels
// from using the counter as a number.
def : Struct<"__counter64", ["ulong __count"]>;
let Summary = "A 64-bit counter, as a function parameter" in
def : Alias<"counter64_t", "global __counter64 *">;

let Summary = "Adds one to the counter and returns its old value" in
def : Builtin<"ulong atomic_inc(counter64_t counter)",
              (OpAtomicIIncrement (pointer "ulong", $counter), Scope.Device, MemorySemantics.Relaxed)>;

let Summary = "Takes one from the counter and returns its old value" in
def : Builtin<"ulong atomic_dec(counter64_t counter)",
              (OpAtomicIDecrement (pointer "ulong", $counter), Scope.Device, MemorySemantics.Relaxed)>;
