// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_int64_extended_atomics
    : KhronosExtension<"Atomic minimum, maximum and bitwise operations on 64-bit integers"> {
  let Needs = HasInt64;
  let NeedsPragma = true;
}

let For = (each Types<[Long, ULong]>:$T, [Global, Local]:$AS) in {
  def : LegacyMin<"T atom_min(volatile AS T *p, T val)">;
  def : LegacyMax<"T atom_max(volatile AS T *p, T val)">;
  def : LegacyAnd<"T atom_and(volatile AS T *p, T val)">;
  def : LegacyOr<"T atom_or(volatile AS T *p, T val)">;
  def : LegacyXor<"T atom_xor(volatile AS T *p, T val)">;
}
