// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_work_group_uniform_arithmetic
    : KhronosExtension<"Work-group products, and bitwise and logical reductions and scans"> {
  let Needs = Since<200>;
  let SpirvExtensions = ["SPV_KHR_uniform_group_instructions"];
}
def : OnRequest;

let Summary = "How many work-items, from the first on, go into this one's result",
    Requires = [__opencl_c_work_group_collective_functions],
    For = (each Words<["reduce", "scan_inclusive", "scan_exclusive"]>:$scan) in
def : HeaderFunction<"uint __oclext_{scan}_count(void)",
                     "return __OCLEXT_COUNT(__OCLEXT_{scan}, __oclext_local_id(), __oclext_local_size());">;

defvar BitwiseTypes = Types<[Int, UInt, Long, ULong]>;

// "wrapping" has the bits of gentype, and no overflow.
defvar WrappingInts = (oneof (each Types<[Int, UInt]>:$gentype, UInt:$wrapping),
                             (each Types<[Long, ULong]>:$gentype, ULong:$wrapping));
defvar WrappingNumbers = (oneof WrappingInts, (each Float:$gentype, Float:$wrapping),
                                (each Double:$gentype, Double:$wrapping),
                                (each Half:$gentype, Half:$wrapping));

let Attrs = [Convergent], Requires = [Since<200>],
    FallbackRequires = [__opencl_c_work_group_collective_functions, Not<PoCL20>] in {
  let For = (each CollectiveScans,
                  (oneof (each "and":$op, OpGroupLogicalAndKHR:$instruction, "min":$via),
                         (each "or":$op, OpGroupLogicalOrKHR:$instruction, "max":$via),
                         (each "xor":$op, OpGroupLogicalXorKHR:$instruction, "add":$via))) in
  def : Builtin<"int work_group_{scan}_logical_{op}(int predicate)",
                (truth (apply $instruction, Scope.Workgroup, $operation, (nonzero $predicate)))> {
    let Summary = "The logical and, or or xor of predicate over the work-group";
    let Fallback = "return work_group_{scan}_{via}((uint)(predicate != 0)) & 1;";
  }

  let For = (each CollectiveScans,
                  (oneof (each "and":$op, OpGroupBitwiseAndKHR:$instruction),
                         (each "or":$op, OpGroupBitwiseOrKHR:$instruction),
                         (each "xor":$op, OpGroupBitwiseXorKHR:$instruction)),
                  BitwiseTypes:$gentype) in
  def : Builtin<"gentype work_group_{scan}_{op}(gentype value)",
                (apply $instruction, Scope.Workgroup, $operation, $value)> {
    let Summary = "The bitwise and, or or xor of value over the work-group";
    let Fallback = [{
      ugentype result = 0;
      for (uint bit = 0; bit < 8 * sizeof(value); ++bit)
        result |= (ugentype)(work_group_{scan}_logical_{op}((int)(value >> bit & 1)) != 0) << bit;
      return result;
    }];
  }

  // Intel's CPU runtime crashes on a broadcast of half, which float holds exactly.
  let For = (each CollectiveScans, WrappingNumbers) in
  def : Builtin<"gentype work_group_{scan}_mul(gentype value)",
                (ByKind<OpGroupIMulKHR, OpGroupIMulKHR, OpGroupFMulKHR>
                    Scope.Workgroup, $operation, $value)> {
    let Summary = "The product of value over the work-group";
    let Fallback = [{
      size_t width = get_local_size(0), height = get_local_size(1);
      uint count = __oclext_{scan}_count(), size = __oclext_reduce_count();
      wrapping result = 1;
      for (uint i = 0; i < size; ++i) {
        wrapping other = work_group_broadcast(__builtin_choose_expr(sizeof(value) == 2, (float)value, value),
                                              i % width, i / width % height, i / width / height);
        result *= i < count ? other : 1;
      }
      return result;
    }];
  }
}
