// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_int64_base_atomics
    : KhronosExtension<"Atomic add, subtract and exchange on 64-bit integers"> {
  let Needs = HasInt64;
  let NeedsPragma = true;
}

let For = (each Types<[Long, ULong]>:$T, [Global, Local]:$AS) in {
  def : LegacyAdd<"T atom_add(volatile AS T *p, T val)">;
  def : LegacySub<"T atom_sub(volatile AS T *p, T val)">;
  def : LegacyXchg<"T atom_xchg(volatile AS T *p, T val)">;
  def : LegacyInc<"T atom_inc(volatile AS T *p)">;
  def : LegacyDec<"T atom_dec(volatile AS T *p)">;
  def : LegacyCmpxchg<"T atom_cmpxchg(volatile AS T *p, T cmp, T val)">;
}
