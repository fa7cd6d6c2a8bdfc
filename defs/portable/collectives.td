// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the work-group and the sub-group functions of opencl_ext.h share. A
// helper takes the operation and the kind of scan as constants, so that a
// kernel parses one body for each type, and inlining leaves only what it uses.

def CollectiveHelpers : Section<"Helpers for Collective Functions">;
def : OnRequest<"work_groups">;

def : HeaderText<[{
  #define __OCLEXT_reduce 0
  #define __OCLEXT_scan_inclusive 1
  #define __OCLEXT_scan_exclusive 2
  #define __OCLEXT_OP_add 0
  #define __OCLEXT_OP_mul 1
  #define __OCLEXT_OP_min 2
  #define __OCLEXT_OP_max 3
  #define __OCLEXT_OP_and 4
  #define __OCLEXT_OP_or 5
  #define __OCLEXT_OP_xor 6
}]>;

// How many work-items, from the first on, go into the result of "self".
def : HeaderMacro<"__OCLEXT_COUNT(scan, self, size)",
                  "(scan == __OCLEXT_reduce ? size : self + (scan == __OCLEXT_scan_inclusive))">;

// Sums and products wrap, and a number wins over a NaN.
def : HeaderMacro<"__OCLEXT_COMBINE_INTEGERS(op, Bits, a, b)", [{
  (op == __OCLEXT_OP_add ? (Bits)a + b : op == __OCLEXT_OP_mul ? (Bits)a * b :
   op == __OCLEXT_OP_and ? a & b : op == __OCLEXT_OP_or ? a | b : op == __OCLEXT_OP_xor ? a ^ b :
   (a < b) == (op == __OCLEXT_OP_min) ? a : b)
}]>;
def : HeaderMacro<"__OCLEXT_COMBINE_FLOATS(op, Bits, a, b)", [{
  (op == __OCLEXT_OP_add ? a + b : op == __OCLEXT_OP_mul ? a * b :
   a != a || (op == __OCLEXT_OP_min ? b < a : b > a) ? b : a)
}]>;
defvar CombinedTypes = (oneof (each Types<[Int, UInt]>:$T, "INTEGERS":$kind, "uint":$bits),
                              (each Types<[Long, ULong]>:$T, "INTEGERS":$kind, "ulong":$bits),
                              (each Types<Floats>:$T, "FLOATS":$kind, "void":$bits));

def : HeaderFunction<"uint __oclext_place(uint x, uint y, uint z)", [{
  return x + get_local_size(0) * (y + get_local_size(1) * z);
}]>;
def : HeaderFunction<"uint __oclext_local_id(void)", [{
  return __oclext_place(get_local_id(0), get_local_id(1), get_local_id(2));
}]>;
def : HeaderFunction<"uint __oclext_local_size(void)", [{
  return get_local_size(0) * get_local_size(1) * get_local_size(2);
}]>;

// What an exclusive scan gives the first work-item.
defvar ScanIdentities = (oneof
    (each "add":$op, Numbers:$T, "0":$identity),
    (each "mul":$op, Numbers:$T, "1":$identity),
    (each "and":$op, Ints:$T, "-1":$identity),
    (each Words<["or", "xor"]>:$op, Ints:$T, "0":$identity),
    (each "min":$op, (oneof (each Char:$T, "CHAR_MAX":$identity), (each Short:$T, "SHRT_MAX":$identity),
                            (each Int:$T, "INT_MAX":$identity), (each Long:$T, "LONG_MAX":$identity),
                            (each Types<UnsignedInts>:$T, "-1":$identity),
                            (each Types<Floats>:$T, "INFINITY":$identity))),
    (each "max":$op, (oneof (each Char:$T, "CHAR_MIN":$identity), (each Short:$T, "SHRT_MIN":$identity),
                            (each Int:$T, "INT_MIN":$identity), (each Long:$T, "LONG_MIN":$identity),
                            (each Types<UnsignedInts>:$T, "0":$identity),
                            (each Types<Floats>:$T, "-INFINITY":$identity))));
defvar LogicalIdentities = (oneof (each "and":$op, "1":$identity),
                                  (each Words<["or", "xor"]>:$op, "0":$identity));

defvar ScanNames = Words<["reduce", "scan_inclusive", "scan_exclusive"]>;
defvar CoreCollectives = (each Words<["add", "min", "max"]>:$op, CollectiveTypes:$T);
