def cl_khr_extended_bit_ops : KhronosExtension<"Bit fields and bit reversal"> {
  let CoreIn = 310;
}

// "word" is the unsigned scalar of "bits" bits, and "ones" its largest value.
defvar BitTypes = (oneof
  (each ScalarsAndVectors<[Char, UChar]>:$gentype, 8:$bits, UChar:$word, "0xffU":$ones),
  (each ScalarsAndVectors<[Short, UShort]>:$gentype, 16:$bits, UShort:$word, "0xffffU":$ones),
  (each ScalarsAndVectors<[Int, UInt]>:$gentype, 32:$bits, UInt:$word, "~0U":$ones),
  (each ScalarsAndVectors<[Long, ULong]>:$gentype, 64:$bits, ULong:$word, "~0UL":$ones));

let Attrs = [Const], For = BitTypes in {
  def : Builtin<"gentype bitfield_insert(gentype base, gentype insert, uint offset, uint count)",
                (OpBitFieldInsert $base, $insert, $offset, $count)> {
    let Summary = "base, with count bits from offset on replaced by the low bits of insert";
    let Fallback = [{
      word mask = count ? ones >> (bits - count) << offset : 0;
      return base ^ ((base ^ insert << offset) & (sgentype)mask);
    }];
    let Examples = [Example<["0x41", "0x7b", "2", "3"], "0x4d">,
                    Example<["5", "9", "bits", "0"], "5">,
                    Example<["5", "9", "0", "bits"], "9">];
  }

  def : Builtin<"igentype bitfield_extract_signed(gentype base, uint offset, uint count)",
                (OpBitFieldSExtract $base, $offset, $count)> {
    let Summary = "count bits of base from offset on, sign-extended";
    let Fallback = [{
      word mask = count ? ones : 0;
      return as_{igentype}((gentype)((base & (sgentype)mask) << (bits - offset - count))) >> (bits - count);
    }];
    let Examples = [Example<["0x34", "2", "3"], "-3">, Example<["0x34", "2", "0"], "0">];
  }

  def : Builtin<"ugentype bitfield_extract_unsigned(gentype base, uint offset, uint count)",
                (OpBitFieldUExtract $base, $offset, $count)> {
    let Summary = "count bits of base from offset on, zero-extended";
    let Fallback = [{
      word mask = count ? ones >> (bits - count) : 0;
      return as_{ugentype}(base) >> offset & mask;
    }];
    let Examples = [Example<["0x34", "2", "3"], "5">, Example<["0x34", "0", "bits"], "0x34">];
  }

  def : Builtin<"gentype bit_reverse(gentype base)", (OpBitReverse $base)> {
    let Summary = "base with its bits in the opposite order";
    let Fallback = [{
      ugentype x = as_{ugentype}(base);
      word mask = ones;
      for (uint gap = bits / 2; gap; gap /= 2) {
        mask ^= mask << gap;
        x = (x >> gap & mask) | (x & mask) << gap;
      }
      return as_{gentype}(x);
    }];
    let Examples = [Example<["(sgentype)((word)3 << (bits - 3))"], "6">];
  }
}
