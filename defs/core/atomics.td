// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def AtomicFunctions : CoreSection<"Atomic Functions", "atomic-functions">;

// The specification leaves the values open. These are clang's, which builtin
// libraries are compiled with.
let Requires = [Since<200>] in {
  def MemoryOrder : Enum<"memory_order", [
    Enumerator<"memory_order_relaxed", 0>,
    Enumerator<"memory_order_acquire", 2>,
    Enumerator<"memory_order_release", 3>,
    Enumerator<"memory_order_acq_rel", 4>,
    Enumerator<"memory_order_seq_cst", 5, [__opencl_c_atomic_order_seq_cst]>]>;

  def MemoryScope : Enum<"memory_scope", [
    Enumerator<"memory_scope_work_item", 0>,
    Enumerator<"memory_scope_work_group", 1>,
    Enumerator<"memory_scope_device", 2, [OrClang<__opencl_c_atomic_scope_device>]>,
    Enumerator<"memory_scope_all_svm_devices", 3, [__opencl_c_atomic_scope_all_devices]>,
    Enumerator<"memory_scope_all_devices", 3, [Since<300>, __opencl_c_atomic_scope_all_devices]>,
    Enumerator<"memory_scope_sub_group", 4, [HasSubgroups]>]>;

  def : Macro<"ATOMIC_VAR_INIT(value)", "(value)">;
  def : Macro<"ATOMIC_FLAG_INIT", "0">;
}

def : Builtin<"void atomic_work_item_fence(cl_mem_fence_flags flags, memory_order order, "
              "memory_scope scope)",
              (OpMemoryBarrier (scope $scope), (semantics $order, $flags)),
              "A fence with the given order and scope">;

// Each operation has three forms. One that leaves out the scope means the
// device, and one that leaves out the order is sequentially consistent.
defvar NeedsDefaultScope = [__opencl_c_atomic_scope_device];
defvar NeedsDefaultOrder = [__opencl_c_atomic_scope_device, __opencl_c_atomic_order_seq_cst];
defvar SeqCstOnObject = (semantics MemorySemantics.SequentiallyConsistent, $object);
defvar OrderOnObject = (semantics $order, $object);

defvar AtomicValues = [Int, UInt, Long, ULong, Float, Double];

let For = (each AtomicValues:$C, AtomicSpaces:$AS) in {
  def : Builtin<"void atomic_init(volatile AS atomic_{C} *obj, C value)", (OpStore $obj, $value),
                "Gives an atomic object its first value, not atomically">;

  let Summary = "Writes atomically" in {
    let Requires = NeedsDefaultOrder in
    def : Builtin<"void atomic_store(volatile AS atomic_{C} *object, C desired)",
                  (OpAtomicStore $object, Scope.Device, SeqCstOnObject, $desired)>;
    let Requires = NeedsDefaultScope in
    def : Builtin<"void atomic_store_explicit(volatile AS atomic_{C} *object, C desired, "
                  "memory_order order)",
                  (OpAtomicStore $object, Scope.Device, OrderOnObject, $desired)>;
    def : Builtin<"void atomic_store_explicit(volatile AS atomic_{C} *object, C desired, "
                  "memory_order order, memory_scope scope)",
                  (OpAtomicStore $object, (scope $scope), OrderOnObject, $desired)>;
  }

  let Summary = "Reads atomically" in {
    let Requires = NeedsDefaultOrder in
    def : Builtin<"C atomic_load(volatile AS atomic_{C} *object)",
                  (OpAtomicLoad $object, Scope.Device, SeqCstOnObject)>;
    let Requires = NeedsDefaultScope in
    def : Builtin<"C atomic_load_explicit(volatile AS atomic_{C} *object, memory_order order)",
                  (OpAtomicLoad $object, Scope.Device, OrderOnObject)>;
    def : Builtin<"C atomic_load_explicit(volatile AS atomic_{C} *object, memory_order order, "
                  "memory_scope scope)",
                  (OpAtomicLoad $object, (scope $scope), OrderOnObject)>;
  }

  let Summary = "Writes atomically; returns the old value" in {
    let Requires = NeedsDefaultOrder in
    def : Builtin<"C atomic_exchange(volatile AS atomic_{C} *object, C desired)",
                  (OpAtomicExchange $object, Scope.Device, SeqCstOnObject, $desired)>;
    let Requires = NeedsDefaultScope in
    def : Builtin<"C atomic_exchange_explicit(volatile AS atomic_{C} *object, C desired, "
                  "memory_order order)",
                  (OpAtomicExchange $object, Scope.Device, OrderOnObject, $desired)>;
    def : Builtin<"C atomic_exchange_explicit(volatile AS atomic_{C} *object, C desired, "
                  "memory_order order, memory_scope scope)",
                  (OpAtomicExchange $object, (scope $scope), OrderOnObject, $desired)>;
  }
}

//===-- atomic_compare_exchange_strong, atomic_compare_exchange_weak ------===//

let Summary = "Writes desired if the object equals *expected; otherwise updates *expected",
    For = (each Words<["strong", "weak"]>:$strength, AtomicValues:$C,
                (oneof (each Generic:$AS, Generic:$ES),
                       (each Spaces<[Global, Local]>:$AS, [Global, Local, Private]:$ES,
                             Since<300>))) in {
  let Requires = NeedsDefaultOrder in
  def : Builtin<"bool atomic_compare_exchange_{strength}(volatile AS atomic_{C} *object, "
                "ES C *expected, C desired)",
                (compareexchange $object, $expected, $desired, Scope.Device,
                                 SeqCstOnObject, SeqCstOnObject)>;
  let Requires = NeedsDefaultScope in
  def : Builtin<"bool atomic_compare_exchange_{strength}_explicit(volatile AS atomic_{C} *object, "
                "ES C *expected, C desired, memory_order success, memory_order failure)",
                (compareexchange $object, $expected, $desired, Scope.Device,
                                 (semantics $success, $object), (semantics $failure, $object))>;
  def : Builtin<"bool atomic_compare_exchange_{strength}_explicit(volatile AS atomic_{C} *object, "
                "ES C *expected, C desired, memory_order success, memory_order failure, "
                "memory_scope scope)",
                (compareexchange $object, $expected, $desired, (scope $scope),
                                 (semantics $success, $object), (semantics $failure, $object))>;
}

//===-- atomic_fetch_add, _sub, _or, _xor, _and, _min, _max ---------------===//

// The specification's table of keys.
defvar FetchKeys = (oneof (each "add":$key, OpAtomicIAdd:$op),
                          (each "sub":$key, OpAtomicISub:$op),
                          (each "or":$key, OpAtomicOr:$op),
                          (each "xor":$key, OpAtomicXor:$op),
                          (each "and":$key, OpAtomicAnd:$op),
                          (each "min":$key, ByKind<OpAtomicSMin, OpAtomicUMin>:$op),
                          (each "max":$key, ByKind<OpAtomicSMax, OpAtomicUMax>:$op));

// On an atomic integer every key exists, and M is C. That covers the types as
// wide as an address, which are other names for these.
defvar FetchOnIntegers = (each FetchKeys,
                               (oneof (each Int:$C, Int:$M), (each UInt:$C, UInt:$M),
                                      (each Long:$C, Long:$M), (each ULong:$C, ULong:$M)),
                               AtomicSpaces:$AS);
// To add to atomic_uintptr_t and to subtract from it, M is ptrdiff_t.
defvar FetchOnAddresses = (each (where FetchKeys, Words<["add", "sub"]>:$key),
                                UIntptrT:$C, PtrdiffT:$M, AtomicSpaces:$AS);
// Not in the specification: an operand of the other signedness.
defvar FetchInClang = (each (where FetchKeys, Words<["or", "xor", "and", "min"]>:$key),
                            (oneof (each UIntptrT:$C, IntptrT:$M), (each IntptrT:$C, UIntptrT:$M)),
                            [Global, Local]:$AS, Since<300>, ClangOnly);

let Summary = "Combines operand into the object atomically; returns the old value",
    For = (oneof FetchOnIntegers, FetchOnAddresses, FetchInClang) in {
  let Requires = NeedsDefaultOrder in
  def : Builtin<"C atomic_fetch_{key}(volatile AS atomic_{C} *object, M operand)",
                (apply $op, $object, Scope.Device, SeqCstOnObject, $operand)>;
  let Requires = NeedsDefaultScope in
  def : Builtin<"C atomic_fetch_{key}_explicit(volatile AS atomic_{C} *object, M operand, "
                "memory_order order)",
                (apply $op, $object, Scope.Device, OrderOnObject, $operand)>;
  def : Builtin<"C atomic_fetch_{key}_explicit(volatile AS atomic_{C} *object, M operand, "
                "memory_order order, memory_scope scope)",
                (apply $op, $object, (scope $scope), OrderOnObject, $operand)>;
}

//===-- Flags -------------------------------------------------------------===//

let For = (each AtomicSpaces:$AS) in {
  let Summary = "Sets the flag; returns whether it was set" in {
    let Requires = NeedsDefaultOrder in
    def : Builtin<"bool atomic_flag_test_and_set(volatile AS atomic_flag *object)",
                  (OpAtomicFlagTestAndSet $object, Scope.Device, SeqCstOnObject)>;
    let Requires = NeedsDefaultScope in
    def : Builtin<"bool atomic_flag_test_and_set_explicit(volatile AS atomic_flag *object, "
                  "memory_order order)",
                  (OpAtomicFlagTestAndSet $object, Scope.Device, OrderOnObject)>;
    def : Builtin<"bool atomic_flag_test_and_set_explicit(volatile AS atomic_flag *object, "
                  "memory_order order, memory_scope scope)",
                  (OpAtomicFlagTestAndSet $object, (scope $scope), OrderOnObject)>;
  }

  let Summary = "Clears the flag" in {
    let Requires = NeedsDefaultOrder in
    def : Builtin<"void atomic_flag_clear(volatile AS atomic_flag *object)",
                  (OpAtomicFlagClear $object, Scope.Device, SeqCstOnObject)>;
    let Requires = NeedsDefaultScope in
    def : Builtin<"void atomic_flag_clear_explicit(volatile AS atomic_flag *object, "
                  "memory_order order)",
                  (OpAtomicFlagClear $object, Scope.Device, OrderOnObject)>;
    def : Builtin<"void atomic_flag_clear_explicit(volatile AS atomic_flag *object, "
                  "memory_order order, memory_scope scope)",
                  (OpAtomicFlagClear $object, (scope $scope), OrderOnObject)>;
  }
}
