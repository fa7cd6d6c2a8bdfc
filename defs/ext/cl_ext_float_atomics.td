// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_ext_float_atomics : Extension {
  let Summary = "Atomic arithmetic on half, float and double";
  let Source = "https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_ext_float_atomics.asciidoc";
  let Needs = Since<200>;
  let SpirvExtensions = ["SPV_EXT_shader_atomic_float16_add",
                         "SPV_EXT_shader_atomic_float_add",
                         "SPV_EXT_shader_atomic_float_min_max"];
}

let Depends = ["cl_ext_float_atomics"] in {
  let Needs = Has<"cl_khr_fp16"> in {
    def __opencl_c_ext_fp16_global_atomic_load_store : Feature;
    def __opencl_c_ext_fp16_local_atomic_load_store : Feature;
    def __opencl_c_ext_fp16_global_atomic_add : Feature;
    def __opencl_c_ext_fp16_local_atomic_add : Feature;
    def __opencl_c_ext_fp16_global_atomic_min_max : Feature;
    def __opencl_c_ext_fp16_local_atomic_min_max : Feature;
  }
  def __opencl_c_ext_fp32_global_atomic_add : Feature;
  def __opencl_c_ext_fp32_local_atomic_add : Feature;
  def __opencl_c_ext_fp32_global_atomic_min_max : Feature;
  def __opencl_c_ext_fp32_local_atomic_min_max : Feature;
  let Needs = Has<"cl_khr_fp64"> in {
    def __opencl_c_ext_fp64_global_atomic_add : Feature;
    def __opencl_c_ext_fp64_local_atomic_add : Feature;
    def __opencl_c_ext_fp64_global_atomic_min_max : Feature;
    def __opencl_c_ext_fp64_local_atomic_min_max : Feature;
  }
}

let Requires = [Since<200>] in
def AtomicHalf : AtomicType<"atomic_half", Half>;

// The address spaces that a type's features open. A generic pointer needs both,
// and where there is none clang's unqualified pointer is a private one.
class FloatAtomicRows<Type type, int size, string group> {
  defvar global = Has<"__opencl_c_ext_fp" # size # "_global_atomic_" # group>;
  defvar local = Has<"__opencl_c_ext_fp" # size # "_local_atomic_" # group>;
  dag Rows = (each type:$T,
                   (oneof (each Global:$AS, global), (each Local:$AS, local),
                          (each Generic:$AS, global, local),
                          (each Private:$AS, global, local, NoGenericSpace, ClangOnly)));
}

// A function's three forms. "operation" is its instruction with the operands
// that follow the semantics, and "step" tells the fallback's helper what to do.
multiclass FloatAtomic<string result, string name, string parameters, dag operation,
                       string step = ""> {
  defvar head = "(volatile AS atomic_{T} *object" # parameters;
  defvar call = "return __oclext_atomic_{T}(object, operand, '" # step # "', ";

  let Requires = [OrClang<AllOf<NeedsDefaultOrder>>] in
  def : Builtin<result # " " # name # head # ")",
                !con((? $object, Scope.Device, SeqCstOnObject), operation)> {
    let Fallback = !if(!empty(step), "", call # "memory_order_seq_cst, memory_scope_device);");
  }
  let Requires = [OrClang<AllOf<NeedsDefaultScope>>] in
  def : Builtin<result # " " # name # "_explicit" # head # ", memory_order order)",
                !con((? $object, Scope.Device, OrderOnObject), operation)> {
    let Fallback = !if(!empty(step), "", call # "order, memory_scope_device);");
  }
  def : Builtin<result # " " # name # "_explicit" # head # ", memory_order order, memory_scope scope)",
                !con((? $object, (scope $scope), OrderOnObject), operation)> {
    let Fallback = !if(!empty(step), "", call # "order, scope);");
  }
}

// Half has no fallback, because there is no 16-bit compare-and-exchange.
multiclass FloatFetch<string name, string group, dag operation, string step> {
  let For = FloatAtomicRows<Half, 16, group>.Rows in
  defm : FloatAtomic<"T", name, ", T operand", operation>;
  let For = (oneof FloatAtomicRows<Float, 32, group>.Rows, FloatAtomicRows<Double, 64, group>.Rows),
      FallbackRequires = [Not<PoCL20>] in
  defm : FloatAtomic<"T", name, ", T operand", operation, step>;
}

let For = (each Types<[Float, Double]>:$T) in
def : HeaderFunction<"T __oclext_combine(T old, T operand, int op)", [{
  if (op == '+' || op == '-')
    return op == '+' ? old + operand : old - operand;
  return old != old || (op == '<' ? operand < old : operand > old) ? operand : old;
}]> { let Summary = "The minimum or maximum of a number and a NaN is the number"; }

defvar C11Floats = (oneof Float, (each Double, HasInt64, HasInt64Atomics));

// The loops compare bits, because a NaN equals nothing and -0 equals +0. Their
// first read is only a guess, which the exchange checks.
let For = (each C11Floats:$T, (oneof Generic, (each Spaces<[Global, Local]>, NoGenericSpace)):$AS),
    Requires = [Since<200>, Not<PoCL20>] in
def : HeaderFunction<"T __oclext_atomic_{T}(volatile AS atomic_{T} *object, T operand, int op, "
                     "memory_order order, memory_scope scope)", [{
  uT old = *(volatile AS uT *)object;
  while (!atomic_compare_exchange_strong_explicit((volatile AS atomic_{uT} *)object, &old,
             as_{uT}(__oclext_combine(as_{T}(old), operand, op)), order, memory_order_relaxed, scope)) {}
  return as_{T}(old);
}]>;

let For = FloatAtomicRows<Half, 16, "load_store">.Rows in {
  let Summary = "Stores desired atomically" in
  defm : FloatAtomic<"void", "atomic_store", ", T desired", (OpAtomicStore $desired)>;
  let Summary = "Loads the object atomically" in
  defm : FloatAtomic<"T", "atomic_load", "", (OpAtomicLoad)>;
  let Summary = "Stores desired atomically and gives the old value" in
  defm : FloatAtomic<"T", "atomic_exchange", ", T desired", (OpAtomicExchange $desired)>;
}

let Summary = "Adds operand atomically and gives the old value" in
defm : FloatFetch<"atomic_fetch_add", "add", (OpAtomicFAddEXT $operand), "+">;
let Summary = "Subtracts operand atomically and gives the old value" in
defm : FloatFetch<"atomic_fetch_sub", "add", (OpAtomicFAddEXT (OpFNegate $operand)), "-">;
let Summary = "Keeps the lesser of the object and operand atomically, and gives the old value" in
defm : FloatFetch<"atomic_fetch_min", "min_max", (OpAtomicFMinEXT $operand), "<">;
let Summary = "Keeps the greater of the object and operand atomically, and gives the old value" in
defm : FloatFetch<"atomic_fetch_max", "min_max", (OpAtomicFMaxEXT $operand), ">">;

//===-- The ocl_ forms, on plain pointers ---------------------------------===//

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
  let Summary = "Relaxed, with the device's scope, like the atomics of OpenCL C 1.x";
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
