// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the Khronos translator takes from clang 19, and what to give it for the rest.

def translator : Target<"llvm-spirv 19"> {
  let Extensions = [
    "SPV_EXT_shader_atomic_float16_add", "SPV_EXT_shader_atomic_float_add",
    "SPV_EXT_shader_atomic_float_min_max", "SPV_INTEL_2d_block_io", "SPV_INTEL_bfloat16_conversion",
    "SPV_INTEL_device_side_avc_motion_estimation", "SPV_INTEL_media_block_io",
    "SPV_INTEL_split_barrier", "SPV_INTEL_subgroup_matrix_multiply_accumulate",
    "SPV_INTEL_subgroups", "SPV_INTEL_tensor_float32_conversion",
    "SPV_INTEL_ternary_bitwise_function", "SPV_KHR_bit_instructions", "SPV_KHR_expect_assume",
    "SPV_KHR_integer_dot_product", "SPV_KHR_shader_clock", "SPV_KHR_subgroup_rotate",
    "SPV_KHR_uniform_group_instructions"];

  // It takes any instruction by its name, if it has the extension.
  let Instructions = !instances<Instruction>("Op.*");
}

//===-- Instructions that it knows by their names before SPIR-V 1.6 -------===//

foreach product = ["SDot", "UDot", "SUDot"] in {
  defvar plain = !cast<Instruction>("Op" # product);
  defvar accumulating = !cast<Instruction>("Op" # product # "AccSat");
  defvar name = "__spirv_" # product;
  def : Rewrite<(plain $a, $b), (call name # "KHR", $a, $b)>;
  def : Rewrite<(plain $a, $b, $format), (call name # "KHR", $a, $b, $format)>;
  def : Rewrite<(accumulating $a, $b, $sum), (call name # "AccSatKHR", $a, $b, $sum)>;
  def : Rewrite<(accumulating $a, $b, $sum, $format),
                (call name # "AccSatKHR", $a, $b, $sum, $format)>;
}

//===-- Builtins that clang implements itself -----------------------------===//

def : RedirectedCall<"to_global", "__to_global", "__spirv_GenericCastToPtrExplicit_ToGlobal",
                     StorageClass.CrossWorkgroup>;
def : RedirectedCall<"to_local", "__to_local", "__spirv_GenericCastToPtrExplicit_ToLocal",
                     StorageClass.Workgroup>;
def : RedirectedCall<"to_private", "__to_private", "__spirv_GenericCastToPtrExplicit_ToPrivate",
                     StorageClass.Function>;

foreach form = ["basic", "basic_events", "varargs", "events_varargs"] in
def : BlockCall<"enqueue_kernel", "__enqueue_kernel_" # form>;

class TranslatedQuery<string builtin, Instruction instruction>
    : BlockCall<builtin, "__" # builtin # "_impl"> {
  let Word = instruction.Value;
}
def : TranslatedQuery<"get_kernel_work_group_size", OpGetKernelWorkGroupSize>;
def : TranslatedQuery<"get_kernel_preferred_work_group_size_multiple",
                      OpGetKernelPreferredWorkGroupSizeMultiple>;
def : TranslatedQuery<"get_kernel_sub_group_count_for_ndrange", OpGetKernelNDrangeSubGroupCount>;
def : TranslatedQuery<"get_kernel_max_sub_group_size_for_ndrange",
                      OpGetKernelNDrangeMaxSubGroupSize>;
