// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What LLVM 22's SPIR-V backend takes, and what to give it for the rest.

def llvm22 : Target<"LLVM 22's SPIR-V backend"> {
  let IsDefault = true;
  let Extensions = [
    "SPV_EXT_shader_atomic_float16_add", "SPV_EXT_shader_atomic_float_add",
    "SPV_EXT_shader_atomic_float_min_max", "SPV_INTEL_2d_block_io", "SPV_INTEL_bfloat16_conversion",
    "SPV_INTEL_media_block_io", "SPV_INTEL_split_barrier",
    "SPV_INTEL_subgroup_matrix_multiply_accumulate", "SPV_INTEL_subgroups",
    "SPV_INTEL_tensor_float32_conversion", "SPV_INTEL_ternary_bitwise_function",
    "SPV_KHR_bit_instructions", "SPV_KHR_expect_assume", "SPV_KHR_integer_dot_product",
    "SPV_KHR_linkonce_odr", "SPV_KHR_shader_clock", "SPV_KHR_subgroup_rotate",
    "SPV_KHR_uniform_group_instructions"];

  let Instructions = !listconcat(
    InstructionTraits.Comparisons, InstructionTraits.OnIntegers, InstructionTraits.OnFloats,
    InstructionTraits.OnBools, InstructionTraits.Hints, [
    // Values and memory.
    OpLoad, OpStore, OpPtrAccessChain, OpInBoundsPtrAccessChain, OpCopyObject, OpSelect,
    OpCompositeConstruct, OpCompositeExtract, OpCompositeInsert, OpVectorExtractDynamic,
    OpVectorInsertDynamic, OpVectorShuffle,
    // Conversions.
    OpConvertFToU, OpConvertFToS, OpConvertSToF, OpConvertUToF, OpUConvert, OpSConvert, OpFConvert,
    OpSatConvertSToU, OpSatConvertUToS, OpConvertPtrToU, OpConvertUToPtr, OpBitcast,
    OpPtrCastToGeneric, OpGenericCastToPtr, OpConvertFToBF16INTEL, OpConvertBF16ToFINTEL,
    OpRoundFToTF32INTEL,
    // Arithmetic.
    OpDot, OpAny, OpAll, OpShiftRightLogical, OpShiftRightArithmetic, OpShiftLeftLogical, OpBitCount,
    OpBitFieldInsert, OpBitFieldSExtract, OpBitFieldUExtract, OpBitReverse, OpBitwiseFunctionINTEL,
    // Images.
    OpSampledImage, OpImageSampleExplicitLod, OpImageRead, OpImageWrite,
    // Atomics and barriers.
    OpAtomicLoad, OpAtomicStore, OpAtomicExchange, OpAtomicCompareExchange, OpAtomicIAdd,
    OpAtomicISub, OpAtomicSMin, OpAtomicUMin, OpAtomicSMax, OpAtomicUMax, OpAtomicAnd, OpAtomicOr,
    OpAtomicXor, OpAtomicFlagTestAndSet, OpAtomicFlagClear, OpAtomicFAddEXT, OpAtomicFMinEXT,
    OpAtomicFMaxEXT, OpControlBarrier, OpMemoryBarrier, OpControlBarrierArriveINTEL,
    OpControlBarrierWaitINTEL,
    // Groups.
    OpGroupAsyncCopy, OpGroupWaitEvents, OpGroupAll, OpGroupAny, OpGroupBroadcast, OpGroupIAdd,
    OpGroupFAdd, OpGroupFMin, OpGroupUMin, OpGroupSMin, OpGroupFMax, OpGroupUMax, OpGroupSMax,
    OpGroupIMulKHR, OpGroupFMulKHR, OpGroupBitwiseAndKHR, OpGroupBitwiseOrKHR, OpGroupBitwiseXorKHR,
    OpGroupLogicalAndKHR, OpGroupLogicalOrKHR, OpGroupLogicalXorKHR,
    OpGroupNonUniformElect, OpGroupNonUniformAll, OpGroupNonUniformAny, OpGroupNonUniformAllEqual,
    OpGroupNonUniformBroadcast, OpGroupNonUniformBroadcastFirst, OpGroupNonUniformBallot,
    OpGroupNonUniformInverseBallot, OpGroupNonUniformBallotBitExtract,
    OpGroupNonUniformBallotBitCount, OpGroupNonUniformBallotFindLSB, OpGroupNonUniformBallotFindMSB,
    OpGroupNonUniformShuffle, OpGroupNonUniformShuffleXor, OpGroupNonUniformShuffleUp,
    OpGroupNonUniformShuffleDown, OpGroupNonUniformIAdd, OpGroupNonUniformFAdd, OpGroupNonUniformIMul,
    OpGroupNonUniformFMul, OpGroupNonUniformSMin, OpGroupNonUniformUMin, OpGroupNonUniformFMin,
    OpGroupNonUniformSMax, OpGroupNonUniformUMax, OpGroupNonUniformFMax, OpGroupNonUniformBitwiseAnd,
    OpGroupNonUniformBitwiseOr, OpGroupNonUniformBitwiseXor, OpGroupNonUniformLogicalAnd,
    OpGroupNonUniformLogicalOr, OpGroupNonUniformLogicalXor,
    // Intel's sub-group instructions.
    OpSubgroupShuffleINTEL, OpSubgroupShuffleDownINTEL, OpSubgroupShuffleUpINTEL,
    OpSubgroupShuffleXorINTEL, OpSubgroupBlockReadINTEL, OpSubgroupBlockWriteINTEL,
    OpSubgroupImageBlockReadINTEL, OpSubgroupImageBlockWriteINTEL,
    OpSubgroupImageMediaBlockReadINTEL, OpSubgroupImageMediaBlockWriteINTEL,
    OpSubgroup2DBlockLoadINTEL, OpSubgroup2DBlockLoadTransformINTEL,
    OpSubgroup2DBlockLoadTransposeINTEL, OpSubgroup2DBlockPrefetchINTEL, OpSubgroup2DBlockStoreINTEL,
    OpSubgroupMatrixMultiplyAccumulateINTEL,
    // Events and clocks.
    OpRetainEvent, OpReleaseEvent, OpCreateUserEvent, OpIsValidEvent, OpSetUserEventStatus,
    OpCaptureEventProfilingInfo, OpGetDefaultQueue, OpReadClockKHR]);
}

//===-- Instructions that it lacks, made of others ------------------------===//

def : Rewrite<(OpAtomicIIncrement $p, $scope, $order), (OpAtomicIAdd $p, $scope, $order, 1)>;
def : Rewrite<(OpAtomicIDecrement $p, $scope, $order), (OpAtomicISub $p, $scope, $order, 1)>;
def : Rewrite<(OpAtomicCompareExchangeWeak $p, $scope, $equal, $unequal, $value, $comparator),
              (OpAtomicCompareExchange $p, $scope, $equal, $unequal, $value, $comparator)>;

// An aligned load differs only in the stride of three components.
def : Rewrite<(CL.vloada_halfn $offset, $p, 3),
              (call "vload_half3", (constant "size_t", 0),
                    (OpInBoundsPtrAccessChain $p, (OpIMul $offset, 4)))>;
def : Rewrite<(CL.vloada_halfn $offset, $p, $n), (call "vload_half{n}", $offset, $p)>;

// An explicit cast gives null for a pointer to another kind of memory. On a
// device with one address space it never does, so both bits may be set.
class MemoryOf<string space, string cast, Enumerant memory> {
  dag Cast = (typed space # " char *",
                    (call "__spirv_GenericCastToPtrExplicit_To" # cast, (pointer "char", $p), 0));
  dag Bit = (OpSelect (nonzero (typed "size_t", (OpConvertPtrToU Cast))),
                      (constant "uint", memory), (constant "uint", 0));
}
def : Rewrite<(OpGenericPtrMemSemantics $p),
              (OpBitwiseOr MemoryOf<"local", "Local", MemorySemantics.WorkgroupMemory>.Bit,
                           MemoryOf<"global", "Global", MemorySemantics.CrossWorkgroupMemory>.Bit)>;

// A prefetch changes no result.
def : Rewrite<(OpSubgroupBlockPrefetchINTEL $p, $bytes), (nothing)>;

//===-- Instructions that it writes only for an OpenCL C name -------------===//

def : Rewrite<(CL.vloadn $offset, $p, $n), (call "vload{n}", $offset, $p)>;
def : Rewrite<(CL.vload_half $offset, $p), (call "vload_half", $offset, $p)>;
def : Rewrite<(CL.vload_halfn $offset, $p, $n), (call "vload_half{n}", $offset, $p)>;
def : Rewrite<(CL.vstoren $data, $offset, $p), (call "vstore{data}", $data, $offset, $p)>;
def : Rewrite<(CL.vstore_half $data, $offset, $p), (call "vstore_half", $data, $offset, $p)>;
def : Rewrite<(CL.vstore_halfn $data, $offset, $p), (call "vstore_half{data}", $data, $offset, $p)>;
def : Rewrite<(CL.vstorea_halfn $data, $offset, $p), (call "vstorea_half{data}", $data, $offset, $p)>;
foreach mode = [FPRoundingMode.RTE, FPRoundingMode.RTZ, FPRoundingMode.RTP, FPRoundingMode.RTN] in {
  defvar suffix = "_" # !tolower(!subst("FPRoundingMode.", "", mode.Name));
  def : Rewrite<(CL.vstore_half_r $data, $offset, $p, mode),
                (call "vstore_half" # suffix, $data, $offset, $p)>;
  def : Rewrite<(CL.vstore_halfn_r $data, $offset, $p, mode),
                (call "vstore_half{data}" # suffix, $data, $offset, $p)>;
  def : Rewrite<(CL.vstorea_halfn_r $data, $offset, $p, mode),
                (call "vstorea_half{data}" # suffix, $data, $offset, $p)>;
}

// The backend tells the three products apart by the operands' signs.
foreach product = [["S", "ss_int"], ["U", "uu_uint"], ["SU", "su_int"]] in {
  defvar plain = !cast<Instruction>("Op" # product[0] # "Dot");
  defvar accumulating = !cast<Instruction>("Op" # product[0] # "DotAccSat");
  def : Rewrite<(plain $a, $b), (call "dot", $a, $b)>;
  def : Rewrite<(plain $a, $b, $format), (call "dot_4x8packed_" # product[1], $a, $b)>;
  def : Rewrite<(accumulating $a, $b, $sum), (call "dot_acc_sat", $a, $b, $sum)>;
  def : Rewrite<(accumulating $a, $b, $sum, $format),
                (call "dot_acc_sat_4x8packed_" # product[1], $a, $b, $sum)>;
}

def : Rewrite<(OpGroupNonUniformRotateKHR Scope.Subgroup, $value, $delta),
              (call "sub_group_rotate", $value, $delta)>;
def : Rewrite<(OpGroupNonUniformRotateKHR Scope.Subgroup, $value, $delta, $cluster),
              (call "sub_group_clustered_rotate", $value, $delta, $cluster)>;

def : Rewrite<(OpIsValidReserveId $id), (call "is_valid_reserve_id", $id)>;

// With all three operands given, it passes them on whatever their length.
def : Rewrite<(OpBuildNDRange $size, $local, $offset), (call "ndrange_1D", $offset, $size, $local)>;

// It gives as many components as the result has.
def : Rewrite<(OpImageQuerySizeLod $image, 0), (call "get_image_dim", $image)>;
def : Rewrite<(OpImageQuerySize "buffer_t":$image), (call "get_image_dim", $image)>;
def : Rewrite<(OpImageQueryFormat $image), (call "get_image_channel_data_type", $image)>;
def : Rewrite<(OpImageQueryLevels $image), (call "get_image_num_mip_levels", $image)>;
def : Rewrite<(OpImageQuerySamples $image), (call "get_image_num_samples", $image)>;
def : Rewrite<(OpImageRead $image, $coord, ImageOperands.Sample, $sample),
              (call "read_imagef", $image, $coord, $sample)>;

//===-- Operands that it drops or garbles ---------------------------------===//

def : Rewrite<(OpImageSampleExplicitLod $image, $coord, ImageOperands.Grad, $dx, $dy),
              (unlowered "LLVM 22's SPIR-V backend cannot write the Grad image operand")>;
def : Rewrite<(OpImageRead $image, $coord, $mask, $operand),
              (unlowered "LLVM 22's SPIR-V backend cannot write this image operand on OpImageRead")>;
def : Rewrite<(OpImageWrite $image, $coord, $texel, $mask, $operand),
              (unlowered "LLVM 22's SPIR-V backend cannot write an image operand on OpImageWrite")>;

//===-- Builtins that clang implements itself -----------------------------===//

def : RedirectedCall<"to_global", "__to_global", "__spirv_GenericCastToPtrExplicit_ToGlobal",
                     StorageClass.CrossWorkgroup>;
def : RedirectedCall<"to_local", "__to_local", "__spirv_GenericCastToPtrExplicit_ToLocal",
                     StorageClass.Workgroup>;
def : RedirectedCall<"to_private", "__to_private", "__spirv_GenericCastToPtrExplicit_ToPrivate",
                     StorageClass.Function>;

def : BlockCall<"enqueue_kernel", "__enqueue_kernel_basic">;
def : BlockCall<"enqueue_kernel", "__enqueue_kernel_basic_events">;
foreach form = ["varargs", "events_varargs"] in
def : FinishedCall<"enqueue_kernel", "__enqueue_kernel_" # form, OpEnqueueKernel,
                   "LLVM 22's SPIR-V backend cannot write the sizes of a block's local arguments">;

class BlockQuery<string builtin, Instruction instruction>
    : FinishedCall<builtin, "__" # builtin # "_impl", instruction,
                   "LLVM 22's SPIR-V backend has no instruction that queries a block">;
def : BlockQuery<"get_kernel_work_group_size", OpGetKernelWorkGroupSize>;
def : BlockQuery<"get_kernel_preferred_work_group_size_multiple",
                 OpGetKernelPreferredWorkGroupSizeMultiple>;
def : BlockQuery<"get_kernel_sub_group_count_for_ndrange", OpGetKernelNDrangeSubGroupCount>;
def : BlockQuery<"get_kernel_max_sub_group_size_for_ndrange", OpGetKernelNDrangeMaxSubGroupSize>;
