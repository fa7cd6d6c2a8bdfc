// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_extended_bit_ops : KhronosExtension<"Bit fields and bit reversal"> {
  let CoreIn = 310;
  let SpirvExtensions = ["SPV_KHR_bit_instructions"];
}

// Every kernel that includes opencl_ext.h parses these bodies 48 times, so they
// are short, and helpers do the scalar work.

let For = (each Ints:$T) in
def : HeaderFunction<"T __oclext_field_{T}(uint offset, uint count)", [{
  return count ? (uT)-1 >> (8 * sizeof(T) - count) << offset : 0;
}]> { let Summary = "A mask of count bits from offset on"; }

defvar SizedInts = (oneof (each Types<[Char, UChar]>:$T, 8:$bits),
                          (each Types<[Short, UShort]>:$T, 16:$bits),
                          (each Types<[Int, UInt]>:$T, 32:$bits),
                          (each Types<[Long, ULong]>:$T, 64:$bits));

// These take no llvm.bitreverse. The optimizer would make one out of the usual
// shifts and masks, but not out of these swaps.
defvar NoBitReverse = AnyOf<[Oclgrind, Rusticl, StockSPIRV]>;

// Before clang 20, the builtin for vectors widens a narrow scalar.
def HasVectorReverse : HeaderSwitch<"VECTOR_REVERSE", Not<NoBitReverse>, "__clang_major__ >= 20">;

let For = (each UnsignedInts:$T), Requires = [NoBitReverse] in
def : HeaderFunction<"void __oclext_reverse_{T}(private void *vector, int width)", [{
  for (private T *x = (private T *)vector; width--; ++x) {
    T mask = -1;
    for (uint gap = 4 * sizeof(T); gap; gap /= 2) {
      mask ^= mask << gap;
      T change = (*x ^ *x >> gap) & mask;
      *x ^= change ^ change << gap;
    }
  }
}]>;

let For = (oneof (each UChar:$T, 8:$bits), (each UShort:$T, 16:$bits),
                 (each UInt:$T, 32:$bits), (each ULong:$T, 64:$bits)),
    Requires = [Not<NoBitReverse>, Not<HasVectorReverse>] in
def : HeaderFunction<"void __oclext_reverse_{T}(private void *vector, int width)", [{
  for (private T *x = (private T *)vector; width--; ++x)
    *x = __builtin_bitreverse{bits}(*x);
}]>;

let Requires = [HasVectorReverse] in
def : HeaderMacro<"__OCLEXT_REVERSE(x, helper, width)", "__builtin_elementwise_bitreverse(x)">;
def : HeaderMacro<"__OCLEXT_REVERSE(x, helper, width)", "helper(&x, width), x">;

let Attrs = [Const], For = (each Ints:$T, Widths:$n) in {
  def : Builtin<"T{n} bitfield_insert(T{n} base, T{n} insert, uint offset, uint count)",
                (OpBitFieldInsert $base, $insert, $offset, $count)> {
    let Summary = "base, with count bits from offset on replaced by the low bits of insert";
    let Fallback = "return base ^ ((base ^ insert << offset) & __oclext_field_{T}(offset, count));";
    let Examples = [Example<["0x41", "0x7b", "2", "3"], "0x4d">,
                    Example<["5", "9", "8 * sizeof(T)", "0"], "5">,
                    Example<["5", "9", "0", "8 * sizeof(T)"], "9">];
  }

  let For = (each SizedInts, Widths:$n) in
  def : Builtin<"{iT}{n} bitfield_extract_signed(T{n} base, uint offset, uint count)",
                (OpBitFieldSExtract $base, $offset, $count)> {
    let Summary = "count bits of base from offset on, sign-extended";
    let Fallback = [{
      if (count)
        return as_{iT}{n}(base <<= bits - offset - count) >> (bits - count);
      return 0;
    }];
    let Examples = [Example<["0x34", "2", "3"], "-3">, Example<["0x34", "2", "0"], "0">];
  }

  def : Builtin<"{uT}{n} bitfield_extract_unsigned(T{n} base, uint offset, uint count)",
                (OpBitFieldUExtract $base, $offset, $count)> {
    let Summary = "count bits of base from offset on, zero-extended";
    let Fallback = "return as_{uT}{n}(base) >> offset & __oclext_field_{uT}(0, count);";
    let Examples = [Example<["0x34", "2", "3"], "5">, Example<["0x34", "0", "8 * sizeof(T)"], "0x34">];
  }

  def : Builtin<"T{n} bit_reverse(T{n} base)", (OpBitReverse $base)> {
    let Summary = "base with its bits in the opposite order";
    let Fallback = "return __OCLEXT_REVERSE(base, __oclext_reverse_{uT}, n);";
    let Examples = [Example<["(T)((T)3 << (8 * sizeof(T) - 3))"], "6">];
  }
}
