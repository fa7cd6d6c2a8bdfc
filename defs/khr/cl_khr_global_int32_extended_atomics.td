// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C 1.1 took these in under the atomic_ names. The atom_ names still
// need the macro.
def cl_khr_global_int32_extended_atomics
    : KhronosExtension<"Atomic minimum, maximum and bitwise operations on 32-bit global integers"> {
  let CoreIn = 110;
  let AlsoWhen = Never;
}

let For = (each Types<[Int, UInt]>:$T) in {
  def : LegacyMin<"T atom_min(volatile global T *p, T val)">;
  def : LegacyMax<"T atom_max(volatile global T *p, T val)">;
  def : LegacyAnd<"T atom_and(volatile global T *p, T val)">;
  def : LegacyOr<"T atom_or(volatile global T *p, T val)">;
  def : LegacyXor<"T atom_xor(volatile global T *p, T val)">;
}
