// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_ext_float_atomics : Extension {
  let Summary = "Atomic arithmetic on half, float and double";
  let Source = "https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_ext_float_atomics.asciidoc";
  let Needs = Since<200>;
  let SpirvExtensions = ["SPV_EXT_shader_atomic_float16_add",
                         "SPV_EXT_shader_atomic_float_add",
                         "SPV_EXT_shader_atomic_float_min_max"];
}

def CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT : DeviceQuery<0x4231, ["cl_ext_float_atomics"]>;
def CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT : DeviceQuery<0x4232, ["cl_ext_float_atomics", "cl_khr_fp64"]>;
def CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT : DeviceQuery<0x4233, ["cl_ext_float_atomics", "cl_khr_fp16"]>;

let Depends = ["cl_ext_float_atomics"] in {
  let Needs = Has<"cl_khr_fp16"> in {
    def __opencl_c_ext_fp16_global_atomic_load_store : QueriedFeature<CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT, 0>;
    def __opencl_c_ext_fp16_local_atomic_load_store : QueriedFeature<CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT, 16>;
    def __opencl_c_ext_fp16_global_atomic_add : QueriedFeature<CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT, 1>;
    def __opencl_c_ext_fp16_local_atomic_add : QueriedFeature<CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT, 17>;
    def __opencl_c_ext_fp16_global_atomic_min_max : QueriedFeature<CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT, 2>;
    def __opencl_c_ext_fp16_local_atomic_min_max : QueriedFeature<CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT, 18>;
  }
  def __opencl_c_ext_fp32_global_atomic_add : QueriedFeature<CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT, 1>;
  def __opencl_c_ext_fp32_local_atomic_add : QueriedFeature<CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT, 17>;
  def __opencl_c_ext_fp32_global_atomic_min_max : QueriedFeature<CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT, 2>;
  def __opencl_c_ext_fp32_local_atomic_min_max : QueriedFeature<CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT, 18>;
  let Needs = Has<"cl_khr_fp64"> in {
    def __opencl_c_ext_fp64_global_atomic_add : QueriedFeature<CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT, 1>;
    def __opencl_c_ext_fp64_local_atomic_add : QueriedFeature<CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT, 17>;
    def __opencl_c_ext_fp64_global_atomic_min_max : QueriedFeature<CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT, 2>;
    def __opencl_c_ext_fp64_local_atomic_min_max : QueriedFeature<CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT, 18>;
  }
}

let Requires = [Since<200>] in
def AtomicHalf : AtomicType<"atomic_half", Half>;

// The address spaces that two features open. A generic pointer needs both, and
// where there is none clang's unqualified pointer is a private one.
class SpacesWith<Feature global, Feature local> {
  dag Rows = (oneof (each Global:$AS, global), (each Local:$AS, local), (each Generic:$AS, global, local),
                    (each Private:$AS, global, local, NoGenericSpace, ClangOnly));
}
defvar DefaultOrderOrClang = OrClang<AllOf<NeedsDefaultOrder>>;
defvar DefaultScopeOrClang = OrClang<AllOf<NeedsDefaultScope>>;

//===-- atomic_store, atomic_load, atomic_exchange ------------------------===//

defvar HalfLoadsAndStores = (each Half:$T, SpacesWith<__opencl_c_ext_fp16_global_atomic_load_store,
                                                      __opencl_c_ext_fp16_local_atomic_load_store>.Rows);

let For = HalfLoadsAndStores, Summary = "Stores desired atomically" in {
  let Requires = [DefaultOrderOrClang] in
  def : Builtin<"void atomic_store(volatile AS atomic_{T} *object, T desired)",
                (OpAtomicStore $object, Scope.Device, SeqCstOnObject, $desired)>;
  let Requires = [DefaultScopeOrClang] in
  def : Builtin<"void atomic_store_explicit(volatile AS atomic_{T} *object, T desired, memory_order order)",
                (OpAtomicStore $object, Scope.Device, OrderOnObject, $desired)>;
  def : Builtin<"void atomic_store_explicit(volatile AS atomic_{T} *object, T desired, "
                "memory_order order, memory_scope scope)",
                (OpAtomicStore $object, (scope $scope), OrderOnObject, $desired)>;
}

let For = HalfLoadsAndStores, Summary = "Loads the object atomically" in {
  let Requires = [DefaultOrderOrClang] in
  def : Builtin<"T atomic_load(volatile AS atomic_{T} *object)",
                (OpAtomicLoad $object, Scope.Device, SeqCstOnObject)>;
  let Requires = [DefaultScopeOrClang] in
  def : Builtin<"T atomic_load_explicit(volatile AS atomic_{T} *object, memory_order order)",
                (OpAtomicLoad $object, Scope.Device, OrderOnObject)>;
  def : Builtin<"T atomic_load_explicit(volatile AS atomic_{T} *object, "
                "memory_order order, memory_scope scope)",
                (OpAtomicLoad $object, (scope $scope), OrderOnObject)>;
}

let For = HalfLoadsAndStores, Summary = "Stores desired atomically and gives the old value" in {
  let Requires = [DefaultOrderOrClang] in
  def : Builtin<"T atomic_exchange(volatile AS atomic_{T} *object, T desired)",
                (OpAtomicExchange $object, Scope.Device, SeqCstOnObject, $desired)>;
  let Requires = [DefaultScopeOrClang] in
  def : Builtin<"T atomic_exchange_explicit(volatile AS atomic_{T} *object, T desired, memory_order order)",
                (OpAtomicExchange $object, Scope.Device, OrderOnObject, $desired)>;
  def : Builtin<"T atomic_exchange_explicit(volatile AS atomic_{T} *object, T desired, "
                "memory_order order, memory_scope scope)",
                (OpAtomicExchange $object, (scope $scope), OrderOnObject, $desired)>;
}

//===-- What the fallbacks call -------------------------------------------===//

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

// Half has no fallback, because there is no 16-bit compare-and-exchange.
let FallbackFor = (each Types<[Float, Double]>:$T), FallbackRequires = [Not<PoCL20>] in {

//===-- atomic_fetch_add, atomic_fetch_sub --------------------------------===//

defvar FloatSums = (oneof
    (each Half:$T, SpacesWith<__opencl_c_ext_fp16_global_atomic_add,
                             __opencl_c_ext_fp16_local_atomic_add>.Rows),
    (each Float:$T, SpacesWith<__opencl_c_ext_fp32_global_atomic_add,
                              __opencl_c_ext_fp32_local_atomic_add>.Rows),
    (each Double:$T, SpacesWith<__opencl_c_ext_fp64_global_atomic_add,
                               __opencl_c_ext_fp64_local_atomic_add>.Rows));

let For = FloatSums, Summary = "Adds operand atomically and gives the old value" in {
  let Requires = [DefaultOrderOrClang] in
  def : Builtin<"T atomic_fetch_add(volatile AS atomic_{T} *object, T operand)",
                (OpAtomicFAddEXT $object, Scope.Device, SeqCstOnObject, $operand)> {
    let Fallback = "return __oclext_atomic_{T}(object, operand, '+', memory_order_seq_cst, memory_scope_device);";
  }
  let Requires = [DefaultScopeOrClang] in
  def : Builtin<"T atomic_fetch_add_explicit(volatile AS atomic_{T} *object, T operand, memory_order order)",
                (OpAtomicFAddEXT $object, Scope.Device, OrderOnObject, $operand)> {
    let Fallback = "return __oclext_atomic_{T}(object, operand, '+', order, memory_scope_device);";
  }
  def : Builtin<"T atomic_fetch_add_explicit(volatile AS atomic_{T} *object, T operand, "
                "memory_order order, memory_scope scope)",
                (OpAtomicFAddEXT $object, (scope $scope), OrderOnObject, $operand)> {
    let Fallback = "return __oclext_atomic_{T}(object, operand, '+', order, scope);";
  }
}

let For = FloatSums, Summary = "Subtracts operand atomically and gives the old value" in {
  let Requires = [DefaultOrderOrClang] in
  def : Builtin<"T atomic_fetch_sub(volatile AS atomic_{T} *object, T operand)",
                (OpAtomicFAddEXT $object, Scope.Device, SeqCstOnObject, (OpFNegate $operand))> {
    let Fallback = "return __oclext_atomic_{T}(object, operand, '-', memory_order_seq_cst, memory_scope_device);";
  }
  let Requires = [DefaultScopeOrClang] in
  def : Builtin<"T atomic_fetch_sub_explicit(volatile AS atomic_{T} *object, T operand, memory_order order)",
                (OpAtomicFAddEXT $object, Scope.Device, OrderOnObject, (OpFNegate $operand))> {
    let Fallback = "return __oclext_atomic_{T}(object, operand, '-', order, memory_scope_device);";
  }
  def : Builtin<"T atomic_fetch_sub_explicit(volatile AS atomic_{T} *object, T operand, "
                "memory_order order, memory_scope scope)",
                (OpAtomicFAddEXT $object, (scope $scope), OrderOnObject, (OpFNegate $operand))> {
    let Fallback = "return __oclext_atomic_{T}(object, operand, '-', order, scope);";
  }
}

//===-- atomic_fetch_min, atomic_fetch_max --------------------------------===//

defvar FloatExtremes = (oneof
    (each Half:$T, SpacesWith<__opencl_c_ext_fp16_global_atomic_min_max,
                             __opencl_c_ext_fp16_local_atomic_min_max>.Rows),
    (each Float:$T, SpacesWith<__opencl_c_ext_fp32_global_atomic_min_max,
                              __opencl_c_ext_fp32_local_atomic_min_max>.Rows),
    (each Double:$T, SpacesWith<__opencl_c_ext_fp64_global_atomic_min_max,
                               __opencl_c_ext_fp64_local_atomic_min_max>.Rows));

let For = FloatExtremes,
    Summary = "Keeps the lesser of the object and operand atomically, and gives the old value" in {
  let Requires = [DefaultOrderOrClang] in
  def : Builtin<"T atomic_fetch_min(volatile AS atomic_{T} *object, T operand)",
                (OpAtomicFMinEXT $object, Scope.Device, SeqCstOnObject, $operand)> {
    let Fallback = "return __oclext_atomic_{T}(object, operand, '<', memory_order_seq_cst, memory_scope_device);";
  }
  let Requires = [DefaultScopeOrClang] in
  def : Builtin<"T atomic_fetch_min_explicit(volatile AS atomic_{T} *object, T operand, memory_order order)",
                (OpAtomicFMinEXT $object, Scope.Device, OrderOnObject, $operand)> {
    let Fallback = "return __oclext_atomic_{T}(object, operand, '<', order, memory_scope_device);";
  }
  def : Builtin<"T atomic_fetch_min_explicit(volatile AS atomic_{T} *object, T operand, "
                "memory_order order, memory_scope scope)",
                (OpAtomicFMinEXT $object, (scope $scope), OrderOnObject, $operand)> {
    let Fallback = "return __oclext_atomic_{T}(object, operand, '<', order, scope);";
  }
}

let For = FloatExtremes,
    Summary = "Keeps the greater of the object and operand atomically, and gives the old value" in {
  let Requires = [DefaultOrderOrClang] in
  def : Builtin<"T atomic_fetch_max(volatile AS atomic_{T} *object, T operand)",
                (OpAtomicFMaxEXT $object, Scope.Device, SeqCstOnObject, $operand)> {
    let Fallback = "return __oclext_atomic_{T}(object, operand, '>', memory_order_seq_cst, memory_scope_device);";
  }
  let Requires = [DefaultScopeOrClang] in
  def : Builtin<"T atomic_fetch_max_explicit(volatile AS atomic_{T} *object, T operand, memory_order order)",
                (OpAtomicFMaxEXT $object, Scope.Device, OrderOnObject, $operand)> {
    let Fallback = "return __oclext_atomic_{T}(object, operand, '>', order, memory_scope_device);";
  }
  def : Builtin<"T atomic_fetch_max_explicit(volatile AS atomic_{T} *object, T operand, "
                "memory_order order, memory_scope scope)",
                (OpAtomicFMaxEXT $object, (scope $scope), OrderOnObject, $operand)> {
    let Fallback = "return __oclext_atomic_{T}(object, operand, '>', order, scope);";
  }
}

} // FallbackFor
