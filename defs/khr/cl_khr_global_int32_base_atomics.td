// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C 1.1 took these in under the atomic_ names. The atom_ names still
// need the macro.
def cl_khr_global_int32_base_atomics
    : KhronosExtension<"Atomic add, subtract and exchange on 32-bit global integers"> {
  let CoreIn = 110;
  let AlsoWhen = Never;
}

let For = (each Types<[Int, UInt]>:$T) in {
  def : LegacyAdd<"T atom_add(volatile global T *p, T val)">;
  def : LegacySub<"T atom_sub(volatile global T *p, T val)">;
  def : LegacyXchg<"T atom_xchg(volatile global T *p, T val)">;
  def : LegacyInc<"T atom_inc(volatile global T *p)">;
  def : LegacyDec<"T atom_dec(volatile global T *p)">;
  def : LegacyCmpxchg<"T atom_cmpxchg(volatile global T *p, T cmp, T val)">;
}
