// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def StockSPIRV : Driver<"STOCK_SPIRV", AllOf<[Defined<"__SPIRV__">, Not<Lowered>]>> {
  let Summary = "clang announces these for SPIR-V, which has no instructions for them";
  let Lacks = [
    "cl_amd_media_ops", "cl_amd_media_ops2", "cl_arm_integer_dot_product_int8",
    "cl_arm_integer_dot_product_accumulate_int8", "cl_arm_integer_dot_product_accumulate_int16",
    "cl_arm_integer_dot_product_accumulate_saturate_int8"];
}
