// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def LegacyAtomics : CoreSection<"OpenCL C 1.x Legacy Atomics", "atomic-legacy">;

// The atom_ functions of the extensions in defs/khr share these classes. The
// OpenCL 1.2 SPIR-V environment asks for Device scope and no ordering.
class LegacyAdd<string prototype> : Builtin<prototype,
    (OpAtomicIAdd $p, Scope.Device, MemorySemantics.Relaxed, $val),
    "Adds val; returns the old value">;
class LegacySub<string prototype> : Builtin<prototype,
    (OpAtomicISub $p, Scope.Device, MemorySemantics.Relaxed, $val),
    "Subtracts val; returns the old value">;
class LegacyXchg<string prototype> : Builtin<prototype,
    (OpAtomicExchange $p, Scope.Device, MemorySemantics.Relaxed, $val),
    "Stores val; returns the old value">;
class LegacyInc<string prototype> : Builtin<prototype,
    (OpAtomicIIncrement $p, Scope.Device, MemorySemantics.Relaxed),
    "Adds one; returns the old value">;
class LegacyDec<string prototype> : Builtin<prototype,
    (OpAtomicIDecrement $p, Scope.Device, MemorySemantics.Relaxed),
    "Subtracts one; returns the old value">;
class LegacyCmpxchg<string prototype> : Builtin<prototype,
    (OpAtomicCompareExchange $p, Scope.Device, MemorySemantics.Relaxed, MemorySemantics.Relaxed, $val, $cmp),
    "Stores val if *p equals cmp; returns the old value">;
class LegacyMin<string prototype> : Builtin<prototype,
    (ByKind<OpAtomicSMin, OpAtomicUMin> $p, Scope.Device, MemorySemantics.Relaxed, $val),
    "Keeps the smaller value; returns the old value">;
class LegacyMax<string prototype> : Builtin<prototype,
    (ByKind<OpAtomicSMax, OpAtomicUMax> $p, Scope.Device, MemorySemantics.Relaxed, $val),
    "Keeps the larger value; returns the old value">;
class LegacyAnd<string prototype> : Builtin<prototype,
    (OpAtomicAnd $p, Scope.Device, MemorySemantics.Relaxed, $val),
    "Bitwise and; returns the old value">;
class LegacyOr<string prototype> : Builtin<prototype,
    (OpAtomicOr $p, Scope.Device, MemorySemantics.Relaxed, $val),
    "Bitwise or; returns the old value">;
class LegacyXor<string prototype> : Builtin<prototype,
    (OpAtomicXor $p, Scope.Device, MemorySemantics.Relaxed, $val),
    "Bitwise exclusive or; returns the old value">;

defvar LegacySpaces = (oneof Global, Local, (each DefaultSpace, CPlusPlus));

let Requires = [OrClang<Since<110>>], For = (each Types<[Int, UInt]>:$T, LegacySpaces:$AS) in {
  def : LegacyAdd<"T atomic_add(volatile AS T *p, T val)">;
  def : LegacySub<"T atomic_sub(volatile AS T *p, T val)">;
  def : LegacyXchg<"T atomic_xchg(volatile AS T *p, T val)">;
  def : LegacyInc<"T atomic_inc(volatile AS T *p)">;
  def : LegacyDec<"T atomic_dec(volatile AS T *p)">;
  def : LegacyCmpxchg<"T atomic_cmpxchg(volatile AS T *p, T cmp, T val)">;
  def : LegacyMin<"T atomic_min(volatile AS T *p, T val)">;
  def : LegacyMax<"T atomic_max(volatile AS T *p, T val)">;
  def : LegacyAnd<"T atomic_and(volatile AS T *p, T val)">;
  def : LegacyOr<"T atomic_or(volatile AS T *p, T val)">;
  def : LegacyXor<"T atomic_xor(volatile AS T *p, T val)">;

  let For = (each LegacySpaces:$AS) in
  def : LegacyXchg<"float atomic_xchg(volatile AS float *p, float val)">;
}
