// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What opencl_ext.h adds.

def : Doc<"ocl_expect"> {
  let Prototype = "int ocl_expect(int value, int expected)";
  let Parameters = ["value: a bool, an integer of any type, or a vector of integers; the result has its type",
                    "expected: its most likely value"];
}
def : Doc<"ocl_likely"> {
  let Prototype = "bool ocl_likely(bool condition)";
}
def : Doc<"ocl_unlikely"> {
  let Prototype = "bool ocl_unlikely(bool condition)";
}
def : Doc<"ocl_assume"> {
  let Prototype = "void ocl_assume(bool condition)";
  let Parameters = ["condition: what is always true here; it is not evaluated"];
  let Undefined = "condition is false.";
}
def : Doc<"ocl_spec_constant"> {
  let Prototype = "type ocl_spec_constant(type, id, fallback)";
  let Parameters = ["type: a scalar type", "id: a decimal literal", "fallback: the default"];
  let Details = "`-DOCL_SPEC_CONSTANT_3=32` replaces the default of id 3. Through oclgen's SPIR-V "
                "lowering it is an `OpSpecConstant`, and elsewhere a constant expression.";
}

def : Doc<"ocl_atomic_{add,sub,min,max}"> {
  let Parameters = ["object: the value to change; it needs no atomic type", "operand: the other operand"];
  let Details = "Returns the old value. Like the atomics of OpenCL C 1.x, it is relaxed and has the "
                "scope of the device.";
}
let Parameters = ["scratch: an element for each work-item of the work-group; free again on return"] in
def : Doc<"ocl_work_group_*">;
