// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Float atomics on plain pointers, from OpenCL C 1.2 on.

def : PartOf<cl_ext_float_atomics>;

// For targets other than SPIR, clang 22 leaves it out of OpenCL C 2.0.
let Requires = [OpenCL20, Defined<"_OPENCL_BASE_H_">, Not<Defined<"__opencl_c_atomic_order_seq_cst">>] in
def : HeaderMacro<"memory_order_seq_cst", "((memory_order)__ATOMIC_SEQ_CST)">;

let For = (each (oneof (each Float:$T, "atomic":$prefix),
                       (each Double:$T, "atom":$prefix, HasInt64, Has<"cl_khr_int64_base_atomics">)),
                Spaces<[Global, Local]>:$AS) in
def : HeaderFunction<"T __oclext_plain_{AS}_{T}(volatile AS T *object, T operand, int op)", [{
  volatile AS uT *word = (volatile AS uT *)object;
  uT old = *word, seen;
  while ((seen = {prefix}_cmpxchg(word, old, as_{uT}(__oclext_combine(as_{T}(old), operand, op)))) != old)
    old = seen;
  return as_{T}(old);
}]>;

defvar PlainOps = (oneof (each "add":$op, "'+'":$symbol), (each "sub":$op, "'-'":$symbol),
                         (each "min":$op, "'<'":$symbol), (each "max":$op, "'>'":$symbol));

class PlainAtomic<code body> : HeaderFunction<"T ocl_atomic_{op}(volatile AS T *object, T operand)", body> {
  let Summary = "Adds, subtracts, or keeps the lesser or the greater, atomically; gives the old value";
  let Wraps = "atomic_fetch_{op}_explicit(volatile AS atomic_{T} *, T, memory_order)";
  let NativeBody = [{
    return atomic_fetch_{op}_explicit((volatile AS atomic_{T} *)object, operand, memory_order_relaxed);
  }];
}

let For = (each (oneof Float, (each Double, HasInt64, Has<"cl_khr_int64_base_atomics">)):$T,
                Spaces<[Global, Local]>:$AS, PlainOps) in
def : PlainAtomic<"return __oclext_plain_{AS}_{T}(object, operand, symbol);">;

let For = (each C11Floats:$T, Generic:$AS, PlainOps),
    Requires = [AllOf<NeedsDefaultScope>, Not<PoCL20>] in
def : PlainAtomic<[{
  return __oclext_atomic_{T}((volatile AS atomic_{T} *)object, operand, symbol,
      memory_order_relaxed, memory_scope_device);
}]>;

// PTX, "atom". Like all of OpenCL C 1.x's atomics it is relaxed.
let Requires = [NvidiaPaths],
    For = (each (oneof (each Global:$AS, "global":$space), (each Local:$AS, "shared":$space)),
                (oneof (each "add":$op, "operand":$amount), (each "sub":$op, "-operand":$amount))) in
def : Implementation<"float ocl_atomic_{op}(volatile AS float *object, float operand)", [{
  float old;
  if (sizeof(size_t) == 8)
    __asm__ volatile("atom.space.add.f32 %0, [%1], %2;" : "=f"(old) : "l"((ulong)object), "f"(amount) : "memory");
  else
    __asm__ volatile("atom.space.add.f32 %0, [%1], %2;" : "=f"(old) : "r"((uint)(size_t)object), "f"(amount) : "memory");
  return old;
}]>;
