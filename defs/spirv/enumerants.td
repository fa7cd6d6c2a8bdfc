// Imported from the SPIR-V 1.6 revision 4 grammar of SPIRV-Headers. Do not edit: run
//   generator/import/import_grammar.py GRAMMAR_FOLDER

def ImageOperands : MaskKind {
  Enumerant None = Enumerant<"ImageOperands.None", 0x0000>;
  Enumerant Lod = Enumerant<"ImageOperands.Lod", 0x0002, "IdRef">;
  Enumerant Grad = Enumerant<"ImageOperands.Grad", 0x0004, "IdRef IdRef">;
  Enumerant ConstOffset = Enumerant<"ImageOperands.ConstOffset", 0x0008, "IdRef">;
  Enumerant Sample = Enumerant<"ImageOperands.Sample", 0x0040, "IdRef">;
  Enumerant MakeTexelAvailable = Enumerant<"ImageOperands.MakeTexelAvailable", 0x0100, "IdScope", "VulkanMemoryModel", 150, "SPV_KHR_vulkan_memory_model">;
  Enumerant MakeTexelVisible = Enumerant<"ImageOperands.MakeTexelVisible", 0x0200, "IdScope", "VulkanMemoryModel", 150, "SPV_KHR_vulkan_memory_model">;
  Enumerant NonPrivateTexel = Enumerant<"ImageOperands.NonPrivateTexel", 0x0400, "", "VulkanMemoryModel", 150, "SPV_KHR_vulkan_memory_model">;
  Enumerant VolatileTexel = Enumerant<"ImageOperands.VolatileTexel", 0x0800, "", "VulkanMemoryModel", 150, "SPV_KHR_vulkan_memory_model">;
  Enumerant SignExtend = Enumerant<"ImageOperands.SignExtend", 0x1000, "", "", 140>;
  Enumerant ZeroExtend = Enumerant<"ImageOperands.ZeroExtend", 0x2000, "", "", 140>;
  Enumerant Nontemporal = Enumerant<"ImageOperands.Nontemporal", 0x4000, "", "", 160>;
  Enumerant Offsets = Enumerant<"ImageOperands.Offsets", 0x10000, "IdRef">;
}
def MemorySemantics : MaskKind {
  Enumerant Relaxed = Enumerant<"MemorySemantics.Relaxed", 0x0000>;
  Enumerant Acquire = Enumerant<"MemorySemantics.Acquire", 0x0002>;
  Enumerant Release = Enumerant<"MemorySemantics.Release", 0x0004>;
  Enumerant AcquireRelease = Enumerant<"MemorySemantics.AcquireRelease", 0x0008>;
  Enumerant SequentiallyConsistent = Enumerant<"MemorySemantics.SequentiallyConsistent", 0x0010>;
  Enumerant SubgroupMemory = Enumerant<"MemorySemantics.SubgroupMemory", 0x0080>;
  Enumerant WorkgroupMemory = Enumerant<"MemorySemantics.WorkgroupMemory", 0x0100>;
  Enumerant CrossWorkgroupMemory = Enumerant<"MemorySemantics.CrossWorkgroupMemory", 0x0200>;
  Enumerant ImageMemory = Enumerant<"MemorySemantics.ImageMemory", 0x0800>;
  Enumerant OutputMemory = Enumerant<"MemorySemantics.OutputMemory", 0x1000, "", "VulkanMemoryModel", 150, "SPV_KHR_vulkan_memory_model">;
  Enumerant MakeAvailable = Enumerant<"MemorySemantics.MakeAvailable", 0x2000, "", "VulkanMemoryModel", 150, "SPV_KHR_vulkan_memory_model">;
  Enumerant MakeVisible = Enumerant<"MemorySemantics.MakeVisible", 0x4000, "", "VulkanMemoryModel", 150, "SPV_KHR_vulkan_memory_model">;
  Enumerant Volatile = Enumerant<"MemorySemantics.Volatile", 0x8000, "", "VulkanMemoryModel", 150, "SPV_KHR_vulkan_memory_model">;
}
def MemoryAccess : MaskKind {
  Enumerant None = Enumerant<"MemoryAccess.None", 0x0000>;
  Enumerant Volatile = Enumerant<"MemoryAccess.Volatile", 0x0001>;
  Enumerant Aligned = Enumerant<"MemoryAccess.Aligned", 0x0002, "LiteralInteger">;
  Enumerant Nontemporal = Enumerant<"MemoryAccess.Nontemporal", 0x0004>;
  Enumerant MakePointerAvailable = Enumerant<"MemoryAccess.MakePointerAvailable", 0x0008, "IdScope", "VulkanMemoryModel", 150, "SPV_KHR_vulkan_memory_model">;
  Enumerant MakePointerVisible = Enumerant<"MemoryAccess.MakePointerVisible", 0x0010, "IdScope", "VulkanMemoryModel", 150, "SPV_KHR_vulkan_memory_model">;
  Enumerant NonPrivatePointer = Enumerant<"MemoryAccess.NonPrivatePointer", 0x0020, "", "VulkanMemoryModel", 150, "SPV_KHR_vulkan_memory_model">;
  Enumerant AliasScopeINTELMask = Enumerant<"MemoryAccess.AliasScopeINTELMask", 0x10000, "IdRef", "MemoryAccessAliasingINTEL", 0, "SPV_INTEL_memory_access_aliasing">;
  Enumerant NoAliasINTELMask = Enumerant<"MemoryAccess.NoAliasINTELMask", 0x20000, "IdRef", "MemoryAccessAliasingINTEL", 0, "SPV_INTEL_memory_access_aliasing">;
}
def SourceLanguage : ValueKind {
  Enumerant Unknown = Enumerant<"SourceLanguage.Unknown", 0>;
  Enumerant ESSL = Enumerant<"SourceLanguage.ESSL", 1>;
  Enumerant GLSL = Enumerant<"SourceLanguage.GLSL", 2>;
  Enumerant OpenCL_C = Enumerant<"SourceLanguage.OpenCL_C", 3>;
  Enumerant OpenCL_CPP = Enumerant<"SourceLanguage.OpenCL_CPP", 4>;
  Enumerant HLSL = Enumerant<"SourceLanguage.HLSL", 5>;
  Enumerant CPP_for_OpenCL = Enumerant<"SourceLanguage.CPP_for_OpenCL", 6>;
  Enumerant SYCL = Enumerant<"SourceLanguage.SYCL", 7>;
  Enumerant HERO_C = Enumerant<"SourceLanguage.HERO_C", 8>;
  Enumerant NZSL = Enumerant<"SourceLanguage.NZSL", 9>;
  Enumerant WGSL = Enumerant<"SourceLanguage.WGSL", 10>;
  Enumerant Slang = Enumerant<"SourceLanguage.Slang", 11>;
  Enumerant Zig = Enumerant<"SourceLanguage.Zig", 12>;
  Enumerant Rust = Enumerant<"SourceLanguage.Rust", 13>;
}
def StorageClass : ValueKind {
  Enumerant UniformConstant = Enumerant<"StorageClass.UniformConstant", 0>;
  Enumerant Input = Enumerant<"StorageClass.Input", 1>;
  Enumerant Workgroup = Enumerant<"StorageClass.Workgroup", 4>;
  Enumerant CrossWorkgroup = Enumerant<"StorageClass.CrossWorkgroup", 5>;
  Enumerant Private = Enumerant<"StorageClass.Private", 6, "", "VectorComputeINTEL">;
  Enumerant Function = Enumerant<"StorageClass.Function", 7>;
  Enumerant Generic = Enumerant<"StorageClass.Generic", 8, "", "GenericPointer">;
  Enumerant Image = Enumerant<"StorageClass.Image", 11>;
  Enumerant TileImageEXT = Enumerant<"StorageClass.TileImageEXT", 4172, "", "TileImageColorReadAccessEXT", 0>;
  Enumerant CodeSectionINTEL = Enumerant<"StorageClass.CodeSectionINTEL", 5605, "", "FunctionPointersINTEL", 0, "SPV_INTEL_function_pointers">;
}
def Dim : ValueKind {
  Enumerant 1D = Enumerant<"Dim.1D", 0, "", "Sampled1D">;
  Enumerant 2D = Enumerant<"Dim.2D", 1>;
  Enumerant 3D = Enumerant<"Dim.3D", 2>;
  Enumerant Buffer = Enumerant<"Dim.Buffer", 5, "", "SampledBuffer">;
  Enumerant TileImageDataEXT = Enumerant<"Dim.TileImageDataEXT", 4173, "", "TileImageColorReadAccessEXT", 0>;
}
def SamplerAddressingMode : ValueKind {
  Enumerant None = Enumerant<"SamplerAddressingMode.None", 0>;
  Enumerant ClampToEdge = Enumerant<"SamplerAddressingMode.ClampToEdge", 1>;
  Enumerant Clamp = Enumerant<"SamplerAddressingMode.Clamp", 2>;
  Enumerant Repeat = Enumerant<"SamplerAddressingMode.Repeat", 3>;
  Enumerant RepeatMirrored = Enumerant<"SamplerAddressingMode.RepeatMirrored", 4>;
}
def SamplerFilterMode : ValueKind {
  Enumerant Nearest = Enumerant<"SamplerFilterMode.Nearest", 0>;
  Enumerant Linear = Enumerant<"SamplerFilterMode.Linear", 1>;
}
def FPRoundingMode : ValueKind {
  Enumerant RTE = Enumerant<"FPRoundingMode.RTE", 0>;
  Enumerant RTZ = Enumerant<"FPRoundingMode.RTZ", 1>;
  Enumerant RTP = Enumerant<"FPRoundingMode.RTP", 2>;
  Enumerant RTN = Enumerant<"FPRoundingMode.RTN", 3>;
}
def AccessQualifier : ValueKind {
  Enumerant ReadOnly = Enumerant<"AccessQualifier.ReadOnly", 0, "", "Kernel">;
  Enumerant WriteOnly = Enumerant<"AccessQualifier.WriteOnly", 1, "", "Kernel">;
  Enumerant ReadWrite = Enumerant<"AccessQualifier.ReadWrite", 2, "", "Kernel">;
}
def Decoration : ValueKind {
  Enumerant SpecId = Enumerant<"Decoration.SpecId", 1, "LiteralInteger", "Kernel">;
  Enumerant CPacked = Enumerant<"Decoration.CPacked", 10, "", "Kernel">;
  Enumerant BuiltIn = Enumerant<"Decoration.BuiltIn", 11, "BuiltIn">;
  Enumerant Restrict = Enumerant<"Decoration.Restrict", 19>;
  Enumerant Aliased = Enumerant<"Decoration.Aliased", 20>;
  Enumerant Volatile = Enumerant<"Decoration.Volatile", 21>;
  Enumerant Constant = Enumerant<"Decoration.Constant", 22, "", "Kernel">;
  Enumerant Coherent = Enumerant<"Decoration.Coherent", 23>;
  Enumerant NonWritable = Enumerant<"Decoration.NonWritable", 24>;
  Enumerant NonReadable = Enumerant<"Decoration.NonReadable", 25>;
  Enumerant Uniform = Enumerant<"Decoration.Uniform", 26, "", "UniformDecoration">;
  Enumerant UniformId = Enumerant<"Decoration.UniformId", 27, "IdScope", "UniformDecoration", 140>;
  Enumerant SaturatedConversion = Enumerant<"Decoration.SaturatedConversion", 28, "", "Kernel">;
  Enumerant FuncParamAttr = Enumerant<"Decoration.FuncParamAttr", 38, "FunctionParameterAttribute", "Kernel">;
  Enumerant FPRoundingMode = Enumerant<"Decoration.FPRoundingMode", 39, "FPRoundingMode">;
  Enumerant FPFastMathMode = Enumerant<"Decoration.FPFastMathMode", 40, "FPFastMathMode", "Kernel FloatControls2">;
  Enumerant LinkageAttributes = Enumerant<"Decoration.LinkageAttributes", 41, "LiteralString LinkageType", "Linkage">;
  Enumerant Alignment = Enumerant<"Decoration.Alignment", 44, "LiteralInteger", "Kernel">;
  Enumerant MaxByteOffset = Enumerant<"Decoration.MaxByteOffset", 45, "LiteralInteger", "Addresses", 110>;
  Enumerant AlignmentId = Enumerant<"Decoration.AlignmentId", 46, "IdRef", "Kernel", 120>;
  Enumerant MaxByteOffsetId = Enumerant<"Decoration.MaxByteOffsetId", 47, "IdRef", "Addresses", 120>;
  Enumerant SaturatedToLargestFloat8NormalConversionEXT = Enumerant<"Decoration.SaturatedToLargestFloat8NormalConversionEXT", 4216, "", "Float8EXT", 0>;
  Enumerant NoSignedWrap = Enumerant<"Decoration.NoSignedWrap", 4469, "", "", 140, "SPV_KHR_no_integer_wrap_decoration">;
  Enumerant NoUnsignedWrap = Enumerant<"Decoration.NoUnsignedWrap", 4470, "", "", 140, "SPV_KHR_no_integer_wrap_decoration">;
  Enumerant ArrayStrideIdEXT = Enumerant<"Decoration.ArrayStrideIdEXT", 5124, "IdRef", "DescriptorHeapEXT", 0>;
  Enumerant OffsetIdEXT = Enumerant<"Decoration.OffsetIdEXT", 5125, "IdRef", "DescriptorHeapEXT", 0>;
  Enumerant UTFEncodedKHR = Enumerant<"Decoration.UTFEncodedKHR", 5145, "", "ConstantDataKHR", 0>;
  Enumerant PerVertexKHR = Enumerant<"Decoration.PerVertexKHR", 5285, "", "FragmentBarycentricKHR", 0, "SPV_NV_fragment_shader_barycentric SPV_KHR_fragment_shader_barycentric">;
  Enumerant SIMTCallINTEL = Enumerant<"Decoration.SIMTCallINTEL", 5599, "LiteralInteger", "VectorComputeINTEL", 0>;
  Enumerant ReferencedIndirectlyINTEL = Enumerant<"Decoration.ReferencedIndirectlyINTEL", 5602, "", "IndirectReferencesINTEL", 0, "SPV_INTEL_function_pointers">;
  Enumerant ClobberINTEL = Enumerant<"Decoration.ClobberINTEL", 5607, "LiteralString", "AsmINTEL", 0>;
  Enumerant SideEffectsINTEL = Enumerant<"Decoration.SideEffectsINTEL", 5608, "", "AsmINTEL", 0>;
  Enumerant VectorComputeVariableINTEL = Enumerant<"Decoration.VectorComputeVariableINTEL", 5624, "", "VectorComputeINTEL", 0>;
  Enumerant FuncParamIOKindINTEL = Enumerant<"Decoration.FuncParamIOKindINTEL", 5625, "LiteralInteger", "VectorComputeINTEL", 0>;
  Enumerant VectorComputeFunctionINTEL = Enumerant<"Decoration.VectorComputeFunctionINTEL", 5626, "", "VectorComputeINTEL", 0>;
  Enumerant StackCallINTEL = Enumerant<"Decoration.StackCallINTEL", 5627, "", "VectorComputeINTEL", 0>;
  Enumerant GlobalVariableOffsetINTEL = Enumerant<"Decoration.GlobalVariableOffsetINTEL", 5628, "LiteralInteger", "VectorComputeINTEL", 0>;
  Enumerant CounterBuffer = Enumerant<"Decoration.CounterBuffer", 5634, "IdRef", "", 140, "SPV_GOOGLE_hlsl_functionality1">;
  Enumerant UserSemantic = Enumerant<"Decoration.UserSemantic", 5635, "LiteralString", "", 140, "SPV_GOOGLE_hlsl_functionality1">;
  Enumerant FunctionRoundingModeINTEL = Enumerant<"Decoration.FunctionRoundingModeINTEL", 5822, "LiteralInteger FPRoundingMode", "FunctionFloatControlINTEL", 0>;
  Enumerant FunctionDenormModeINTEL = Enumerant<"Decoration.FunctionDenormModeINTEL", 5823, "LiteralInteger FPDenormMode", "FunctionFloatControlINTEL", 0>;
  Enumerant AliasScopeINTEL = Enumerant<"Decoration.AliasScopeINTEL", 5914, "IdRef", "MemoryAccessAliasingINTEL", 0>;
  Enumerant NoAliasINTEL = Enumerant<"Decoration.NoAliasINTEL", 5915, "IdRef", "MemoryAccessAliasingINTEL", 0>;
  Enumerant FunctionFloatingPointModeINTEL = Enumerant<"Decoration.FunctionFloatingPointModeINTEL", 6080, "LiteralInteger FPOperationMode", "FunctionFloatControlINTEL", 0>;
  Enumerant SingleElementVectorINTEL = Enumerant<"Decoration.SingleElementVectorINTEL", 6085, "", "VectorComputeINTEL", 0>;
  Enumerant VectorComputeCallableFunctionINTEL = Enumerant<"Decoration.VectorComputeCallableFunctionINTEL", 6087, "", "VectorComputeINTEL", 0>;
  Enumerant MediaBlockIOINTEL = Enumerant<"Decoration.MediaBlockIOINTEL", 6140, "", "VectorComputeINTEL", 0>;
  Enumerant FPMaxErrorDecorationINTEL = Enumerant<"Decoration.FPMaxErrorDecorationINTEL", 6170, "LiteralFloat", "FPMaxErrorINTEL", 0>;
  Enumerant HostAccessINTEL = Enumerant<"Decoration.HostAccessINTEL", 6188, "HostAccessQualifier LiteralString", "GlobalVariableHostAccessINTEL", 0>;
  Enumerant ConditionalINTEL = Enumerant<"Decoration.ConditionalINTEL", 6247, "IdRef", "SpecConditionalINTEL", 0>;
  Enumerant CacheControlLoadINTEL = Enumerant<"Decoration.CacheControlLoadINTEL", 6442, "LiteralInteger LoadCacheControl", "CacheControlsINTEL", 0>;
  Enumerant CacheControlStoreINTEL = Enumerant<"Decoration.CacheControlStoreINTEL", 6443, "LiteralInteger StoreCacheControl", "CacheControlsINTEL", 0>;
}
def BuiltIn : ValueKind {
  Enumerant Layer = Enumerant<"BuiltIn.Layer", 9, "", "ShaderLayer">;
  Enumerant ViewportIndex = Enumerant<"BuiltIn.ViewportIndex", 10, "", "ShaderViewportIndex">;
  Enumerant NumWorkgroups = Enumerant<"BuiltIn.NumWorkgroups", 24>;
  Enumerant WorkgroupSize = Enumerant<"BuiltIn.WorkgroupSize", 25>;
  Enumerant WorkgroupId = Enumerant<"BuiltIn.WorkgroupId", 26>;
  Enumerant LocalInvocationId = Enumerant<"BuiltIn.LocalInvocationId", 27>;
  Enumerant GlobalInvocationId = Enumerant<"BuiltIn.GlobalInvocationId", 28>;
  Enumerant LocalInvocationIndex = Enumerant<"BuiltIn.LocalInvocationIndex", 29>;
  Enumerant WorkDim = Enumerant<"BuiltIn.WorkDim", 30, "", "Kernel">;
  Enumerant GlobalSize = Enumerant<"BuiltIn.GlobalSize", 31, "", "Kernel">;
  Enumerant EnqueuedWorkgroupSize = Enumerant<"BuiltIn.EnqueuedWorkgroupSize", 32, "", "Kernel">;
  Enumerant GlobalOffset = Enumerant<"BuiltIn.GlobalOffset", 33, "", "Kernel">;
  Enumerant GlobalLinearId = Enumerant<"BuiltIn.GlobalLinearId", 34, "", "Kernel">;
  Enumerant SubgroupSize = Enumerant<"BuiltIn.SubgroupSize", 36, "", "Kernel GroupNonUniform SubgroupBallotKHR">;
  Enumerant SubgroupMaxSize = Enumerant<"BuiltIn.SubgroupMaxSize", 37, "", "Kernel">;
  Enumerant NumSubgroups = Enumerant<"BuiltIn.NumSubgroups", 38, "", "Kernel GroupNonUniform">;
  Enumerant NumEnqueuedSubgroups = Enumerant<"BuiltIn.NumEnqueuedSubgroups", 39, "", "Kernel">;
  Enumerant SubgroupId = Enumerant<"BuiltIn.SubgroupId", 40, "", "Kernel GroupNonUniform">;
  Enumerant SubgroupLocalInvocationId = Enumerant<"BuiltIn.SubgroupLocalInvocationId", 41, "", "Kernel GroupNonUniform SubgroupBallotKHR">;
  Enumerant CoreIDARM = Enumerant<"BuiltIn.CoreIDARM", 4160, "", "CoreBuiltinsARM">;
  Enumerant CoreCountARM = Enumerant<"BuiltIn.CoreCountARM", 4161, "", "CoreBuiltinsARM">;
  Enumerant CoreMaxIDARM = Enumerant<"BuiltIn.CoreMaxIDARM", 4162, "", "CoreBuiltinsARM">;
  Enumerant WarpIDARM = Enumerant<"BuiltIn.WarpIDARM", 4163, "", "CoreBuiltinsARM">;
  Enumerant WarpMaxIDARM = Enumerant<"BuiltIn.WarpMaxIDARM", 4164, "", "CoreBuiltinsARM">;
  Enumerant SubgroupEqMask = Enumerant<"BuiltIn.SubgroupEqMask", 4416, "", "SubgroupBallotKHR GroupNonUniformBallot", 130, "SPV_KHR_shader_ballot">;
  Enumerant SubgroupGeMask = Enumerant<"BuiltIn.SubgroupGeMask", 4417, "", "SubgroupBallotKHR GroupNonUniformBallot", 130, "SPV_KHR_shader_ballot">;
  Enumerant SubgroupGtMask = Enumerant<"BuiltIn.SubgroupGtMask", 4418, "", "SubgroupBallotKHR GroupNonUniformBallot", 130, "SPV_KHR_shader_ballot">;
  Enumerant SubgroupLeMask = Enumerant<"BuiltIn.SubgroupLeMask", 4419, "", "SubgroupBallotKHR GroupNonUniformBallot", 130, "SPV_KHR_shader_ballot">;
  Enumerant SubgroupLtMask = Enumerant<"BuiltIn.SubgroupLtMask", 4420, "", "SubgroupBallotKHR GroupNonUniformBallot", 130, "SPV_KHR_shader_ballot">;
  Enumerant DeviceIndex = Enumerant<"BuiltIn.DeviceIndex", 4438, "", "DeviceGroup", 130, "SPV_KHR_device_group">;
  Enumerant SamplerHeapEXT = Enumerant<"BuiltIn.SamplerHeapEXT", 5122, "", "DescriptorHeapEXT", 0>;
  Enumerant ResourceHeapEXT = Enumerant<"BuiltIn.ResourceHeapEXT", 5123, "", "DescriptorHeapEXT", 0>;
  Enumerant BaryCoordKHR = Enumerant<"BuiltIn.BaryCoordKHR", 5286, "", "FragmentBarycentricKHR", 0, "SPV_NV_fragment_shader_barycentric SPV_KHR_fragment_shader_barycentric">;
  Enumerant BaryCoordNoPerspKHR = Enumerant<"BuiltIn.BaryCoordNoPerspKHR", 5287, "", "FragmentBarycentricKHR", 0, "SPV_NV_fragment_shader_barycentric SPV_KHR_fragment_shader_barycentric">;
  Enumerant CullMaskKHR = Enumerant<"BuiltIn.CullMaskKHR", 6021, "", "RayCullMaskKHR", 0, "SPV_KHR_ray_cull_mask">;
}
def Scope : ValueKind {
  Enumerant CrossDevice = Enumerant<"Scope.CrossDevice", 0>;
  Enumerant Device = Enumerant<"Scope.Device", 1>;
  Enumerant Workgroup = Enumerant<"Scope.Workgroup", 2>;
  Enumerant Subgroup = Enumerant<"Scope.Subgroup", 3>;
  Enumerant Invocation = Enumerant<"Scope.Invocation", 4>;
  Enumerant QueueFamily = Enumerant<"Scope.QueueFamily", 5, "", "VulkanMemoryModel", 150>;
}
def GroupOperation : ValueKind {
  Enumerant Reduce = Enumerant<"GroupOperation.Reduce", 0, "", "Kernel GroupNonUniformArithmetic GroupNonUniformBallot">;
  Enumerant InclusiveScan = Enumerant<"GroupOperation.InclusiveScan", 1, "", "Kernel GroupNonUniformArithmetic GroupNonUniformBallot">;
  Enumerant ExclusiveScan = Enumerant<"GroupOperation.ExclusiveScan", 2, "", "Kernel GroupNonUniformArithmetic GroupNonUniformBallot">;
  Enumerant ClusteredReduce = Enumerant<"GroupOperation.ClusteredReduce", 3, "", "GroupNonUniformClustered", 130>;
  Enumerant PartitionedReduceEXT = Enumerant<"GroupOperation.PartitionedReduceEXT", 6, "", "GroupNonUniformPartitionedEXT", 0>;
  Enumerant PartitionedInclusiveScanEXT = Enumerant<"GroupOperation.PartitionedInclusiveScanEXT", 7, "", "GroupNonUniformPartitionedEXT", 0>;
  Enumerant PartitionedExclusiveScanEXT = Enumerant<"GroupOperation.PartitionedExclusiveScanEXT", 8, "", "GroupNonUniformPartitionedEXT", 0>;
}
def Capability : ValueKind {
  Enumerant Addresses = Enumerant<"Capability.Addresses", 4>;
  Enumerant Linkage = Enumerant<"Capability.Linkage", 5>;
  Enumerant Kernel = Enumerant<"Capability.Kernel", 6>;
  Enumerant Vector16 = Enumerant<"Capability.Vector16", 7, "", "Kernel">;
  Enumerant Float16Buffer = Enumerant<"Capability.Float16Buffer", 8, "", "Kernel">;
  Enumerant Float16 = Enumerant<"Capability.Float16", 9>;
  Enumerant Float64 = Enumerant<"Capability.Float64", 10>;
  Enumerant Int64 = Enumerant<"Capability.Int64", 11>;
  Enumerant Int64Atomics = Enumerant<"Capability.Int64Atomics", 12, "", "Int64">;
  Enumerant ImageBasic = Enumerant<"Capability.ImageBasic", 13, "", "Kernel">;
  Enumerant ImageReadWrite = Enumerant<"Capability.ImageReadWrite", 14, "", "ImageBasic">;
  Enumerant ImageMipmap = Enumerant<"Capability.ImageMipmap", 15, "", "ImageBasic">;
  Enumerant Pipes = Enumerant<"Capability.Pipes", 17, "", "Kernel">;
  Enumerant Groups = Enumerant<"Capability.Groups", 18, "", "", 100, "SPV_AMD_shader_ballot">;
  Enumerant DeviceEnqueue = Enumerant<"Capability.DeviceEnqueue", 19, "", "Kernel">;
  Enumerant LiteralSampler = Enumerant<"Capability.LiteralSampler", 20, "", "Kernel">;
  Enumerant Int16 = Enumerant<"Capability.Int16", 22>;
  Enumerant GenericPointer = Enumerant<"Capability.GenericPointer", 38, "", "Addresses">;
  Enumerant Int8 = Enumerant<"Capability.Int8", 39>;
  Enumerant Sampled1D = Enumerant<"Capability.Sampled1D", 43>;
  Enumerant Image1D = Enumerant<"Capability.Image1D", 44, "", "Sampled1D">;
  Enumerant SampledBuffer = Enumerant<"Capability.SampledBuffer", 46>;
  Enumerant ImageBuffer = Enumerant<"Capability.ImageBuffer", 47, "", "SampledBuffer">;
  Enumerant SubgroupDispatch = Enumerant<"Capability.SubgroupDispatch", 58, "", "DeviceEnqueue", 110>;
  Enumerant NamedBarrier = Enumerant<"Capability.NamedBarrier", 59, "", "Kernel", 110>;
  Enumerant PipeStorage = Enumerant<"Capability.PipeStorage", 60, "", "Pipes", 110>;
  Enumerant GroupNonUniform = Enumerant<"Capability.GroupNonUniform", 61, "", "", 130>;
  Enumerant GroupNonUniformVote = Enumerant<"Capability.GroupNonUniformVote", 62, "", "GroupNonUniform", 130>;
  Enumerant GroupNonUniformArithmetic = Enumerant<"Capability.GroupNonUniformArithmetic", 63, "", "GroupNonUniform", 130>;
  Enumerant GroupNonUniformBallot = Enumerant<"Capability.GroupNonUniformBallot", 64, "", "GroupNonUniform", 130>;
  Enumerant GroupNonUniformShuffle = Enumerant<"Capability.GroupNonUniformShuffle", 65, "", "GroupNonUniform", 130>;
  Enumerant GroupNonUniformShuffleRelative = Enumerant<"Capability.GroupNonUniformShuffleRelative", 66, "", "GroupNonUniform", 130>;
  Enumerant GroupNonUniformClustered = Enumerant<"Capability.GroupNonUniformClustered", 67, "", "GroupNonUniform", 130>;
  Enumerant GroupNonUniformQuad = Enumerant<"Capability.GroupNonUniformQuad", 68, "", "GroupNonUniform", 130>;
  Enumerant ShaderLayer = Enumerant<"Capability.ShaderLayer", 69, "", "", 150>;
  Enumerant ShaderViewportIndex = Enumerant<"Capability.ShaderViewportIndex", 70, "", "", 150>;
  Enumerant UniformDecoration = Enumerant<"Capability.UniformDecoration", 71, "", "", 160>;
  Enumerant CoreBuiltinsARM = Enumerant<"Capability.CoreBuiltinsARM", 4165, "", "", 0, "SPV_ARM_core_builtins">;
  Enumerant TileImageColorReadAccessEXT = Enumerant<"Capability.TileImageColorReadAccessEXT", 4166, "", "", 0, "SPV_EXT_shader_tile_image">;
  Enumerant TileImageDepthReadAccessEXT = Enumerant<"Capability.TileImageDepthReadAccessEXT", 4167, "", "", 0, "SPV_EXT_shader_tile_image">;
  Enumerant TileImageStencilReadAccessEXT = Enumerant<"Capability.TileImageStencilReadAccessEXT", 4168, "", "", 0, "SPV_EXT_shader_tile_image">;
  Enumerant TensorsARM = Enumerant<"Capability.TensorsARM", 4174, "", "", 0, "SPV_ARM_tensors">;
  Enumerant StorageTensorArrayDynamicIndexingARM = Enumerant<"Capability.StorageTensorArrayDynamicIndexingARM", 4175, "", "", 0, "SPV_ARM_tensors">;
  Enumerant StorageTensorArrayNonUniformIndexingARM = Enumerant<"Capability.StorageTensorArrayNonUniformIndexingARM", 4176, "", "", 0, "SPV_ARM_tensors">;
  Enumerant GraphARM = Enumerant<"Capability.GraphARM", 4191, "", "", 0, "SPV_ARM_graph">;
  Enumerant CooperativeMatrixLayoutsARM = Enumerant<"Capability.CooperativeMatrixLayoutsARM", 4201, "", "", 0, "SPV_ARM_cooperative_matrix_layouts">;
  Enumerant Float8EXT = Enumerant<"Capability.Float8EXT", 4212, "", "", 0, "SPV_EXT_float8">;
  Enumerant Float8CooperativeMatrixEXT = Enumerant<"Capability.Float8CooperativeMatrixEXT", 4213, "", "Float8EXT CooperativeMatrixKHR", 0, "SPV_EXT_float8">;
  Enumerant SubgroupBallotKHR = Enumerant<"Capability.SubgroupBallotKHR", 4423, "", "", 0, "SPV_KHR_shader_ballot">;
  Enumerant SubgroupVoteKHR = Enumerant<"Capability.SubgroupVoteKHR", 4431, "", "", 0, "SPV_KHR_subgroup_vote">;
  Enumerant StorageBuffer16BitAccess = Enumerant<"Capability.StorageBuffer16BitAccess", 4433, "", "", 130, "SPV_KHR_16bit_storage">;
  Enumerant UniformAndStorageBuffer16BitAccess = Enumerant<"Capability.UniformAndStorageBuffer16BitAccess", 4434, "", "StorageBuffer16BitAccess", 130, "SPV_KHR_16bit_storage">;
  Enumerant StoragePushConstant16 = Enumerant<"Capability.StoragePushConstant16", 4435, "", "", 130, "SPV_KHR_16bit_storage">;
  Enumerant StorageInputOutput16 = Enumerant<"Capability.StorageInputOutput16", 4436, "", "", 130, "SPV_KHR_16bit_storage">;
  Enumerant DeviceGroup = Enumerant<"Capability.DeviceGroup", 4437, "", "", 130, "SPV_KHR_device_group">;
  Enumerant SampleMaskPostDepthCoverage = Enumerant<"Capability.SampleMaskPostDepthCoverage", 4447, "", "", 0, "SPV_KHR_post_depth_coverage">;
  Enumerant StorageBuffer8BitAccess = Enumerant<"Capability.StorageBuffer8BitAccess", 4448, "", "", 150, "SPV_KHR_8bit_storage">;
  Enumerant UniformAndStorageBuffer8BitAccess = Enumerant<"Capability.UniformAndStorageBuffer8BitAccess", 4449, "", "StorageBuffer8BitAccess", 150, "SPV_KHR_8bit_storage">;
  Enumerant StoragePushConstant8 = Enumerant<"Capability.StoragePushConstant8", 4450, "", "", 150, "SPV_KHR_8bit_storage">;
  Enumerant DenormPreserve = Enumerant<"Capability.DenormPreserve", 4464, "", "", 140, "SPV_KHR_float_controls">;
  Enumerant DenormFlushToZero = Enumerant<"Capability.DenormFlushToZero", 4465, "", "", 140, "SPV_KHR_float_controls">;
  Enumerant SignedZeroInfNanPreserve = Enumerant<"Capability.SignedZeroInfNanPreserve", 4466, "", "", 140, "SPV_KHR_float_controls">;
  Enumerant RoundingModeRTE = Enumerant<"Capability.RoundingModeRTE", 4467, "", "", 140, "SPV_KHR_float_controls">;
  Enumerant RoundingModeRTZ = Enumerant<"Capability.RoundingModeRTZ", 4468, "", "", 140, "SPV_KHR_float_controls">;
  Enumerant UntypedPointersKHR = Enumerant<"Capability.UntypedPointersKHR", 4473, "", "", 0, "SPV_KHR_untyped_pointers">;
  Enumerant ShaderClockKHR = Enumerant<"Capability.ShaderClockKHR", 5055, "", "", 0, "SPV_KHR_shader_clock">;
  Enumerant QuadControlKHR = Enumerant<"Capability.QuadControlKHR", 5087, "", "", 0, "SPV_KHR_quad_control">;
  Enumerant Int4TypeINTEL = Enumerant<"Capability.Int4TypeINTEL", 5112, "", "", 0, "SPV_INTEL_int4">;
  Enumerant Int4CooperativeMatrixINTEL = Enumerant<"Capability.Int4CooperativeMatrixINTEL", 5114, "", "Int4TypeINTEL CooperativeMatrixKHR", 0, "SPV_INTEL_int4">;
  Enumerant BFloat16TypeKHR = Enumerant<"Capability.BFloat16TypeKHR", 5116, "", "", 0, "SPV_KHR_bfloat16">;
  Enumerant BFloat16DotProductKHR = Enumerant<"Capability.BFloat16DotProductKHR", 5117, "", "BFloat16TypeKHR", 0, "SPV_KHR_bfloat16">;
  Enumerant BFloat16CooperativeMatrixKHR = Enumerant<"Capability.BFloat16CooperativeMatrixKHR", 5118, "", "BFloat16TypeKHR CooperativeMatrixKHR", 0, "SPV_KHR_bfloat16">;
  Enumerant AbortKHR = Enumerant<"Capability.AbortKHR", 5120, "", "", 0, "SPV_KHR_abort">;
  Enumerant DescriptorHeapEXT = Enumerant<"Capability.DescriptorHeapEXT", 5128, "", "UntypedPointersKHR", 0, "SPV_EXT_descriptor_heap">;
  Enumerant ConstantDataKHR = Enumerant<"Capability.ConstantDataKHR", 5146, "", "", 0, "SPV_KHR_constant_data">;
  Enumerant PoisonFreezeKHR = Enumerant<"Capability.PoisonFreezeKHR", 5156, "", "", 0, "SPV_KHR_poison_freeze">;
  Enumerant FragmentBarycentricKHR = Enumerant<"Capability.FragmentBarycentricKHR", 5284, "", "", 0, "SPV_NV_fragment_shader_barycentric SPV_KHR_fragment_shader_barycentric">;
  Enumerant GroupNonUniformPartitionedEXT = Enumerant<"Capability.GroupNonUniformPartitionedEXT", 5297, "", "", 0, "SPV_NV_shader_subgroup_partitioned SPV_EXT_shader_subgroup_partitioned">;
  Enumerant UniformTexelBufferArrayDynamicIndexing = Enumerant<"Capability.UniformTexelBufferArrayDynamicIndexing", 5304, "", "SampledBuffer", 150, "SPV_EXT_descriptor_indexing">;
  Enumerant StorageTexelBufferArrayDynamicIndexing = Enumerant<"Capability.StorageTexelBufferArrayDynamicIndexing", 5305, "", "ImageBuffer", 150, "SPV_EXT_descriptor_indexing">;
  Enumerant VulkanMemoryModel = Enumerant<"Capability.VulkanMemoryModel", 5345, "", "", 150, "SPV_KHR_vulkan_memory_model">;
  Enumerant VulkanMemoryModelDeviceScope = Enumerant<"Capability.VulkanMemoryModelDeviceScope", 5346, "", "", 150, "SPV_KHR_vulkan_memory_model">;
  Enumerant LongVectorEXT = Enumerant<"Capability.LongVectorEXT", 5425, "", "", 0, "SPV_EXT_long_vector">;
  Enumerant Shader64BitIndexingEXT = Enumerant<"Capability.Shader64BitIndexingEXT", 5426, "", "", 0, "SPV_EXT_shader_64bit_indexing">;
  Enumerant SubgroupShuffleINTEL = Enumerant<"Capability.SubgroupShuffleINTEL", 5568, "", "", 0, "SPV_INTEL_subgroups">;
  Enumerant SubgroupBufferBlockIOINTEL = Enumerant<"Capability.SubgroupBufferBlockIOINTEL", 5569, "", "", 0, "SPV_INTEL_subgroups">;
  Enumerant SubgroupImageBlockIOINTEL = Enumerant<"Capability.SubgroupImageBlockIOINTEL", 5570, "", "", 0, "SPV_INTEL_subgroups">;
  Enumerant SubgroupImageMediaBlockIOINTEL = Enumerant<"Capability.SubgroupImageMediaBlockIOINTEL", 5579, "", "", 0, "SPV_INTEL_media_block_io">;
  Enumerant RoundToInfinityINTEL = Enumerant<"Capability.RoundToInfinityINTEL", 5582, "", "", 0, "SPV_INTEL_float_controls2">;
  Enumerant FloatingPointModeINTEL = Enumerant<"Capability.FloatingPointModeINTEL", 5583, "", "", 0, "SPV_INTEL_float_controls2">;
  Enumerant IntegerFunctions2INTEL = Enumerant<"Capability.IntegerFunctions2INTEL", 5584, "", "", 0, "SPV_INTEL_shader_integer_functions2">;
  Enumerant FunctionPointersINTEL = Enumerant<"Capability.FunctionPointersINTEL", 5603, "", "", 0, "SPV_INTEL_function_pointers">;
  Enumerant IndirectReferencesINTEL = Enumerant<"Capability.IndirectReferencesINTEL", 5604, "", "", 0, "SPV_INTEL_function_pointers">;
  Enumerant AsmINTEL = Enumerant<"Capability.AsmINTEL", 5606, "", "", 0, "SPV_INTEL_inline_assembly">;
  Enumerant AtomicFloat32MinMaxEXT = Enumerant<"Capability.AtomicFloat32MinMaxEXT", 5612, "", "", 0, "SPV_EXT_shader_atomic_float_min_max">;
  Enumerant AtomicFloat64MinMaxEXT = Enumerant<"Capability.AtomicFloat64MinMaxEXT", 5613, "", "", 0, "SPV_EXT_shader_atomic_float_min_max">;
  Enumerant AtomicFloat16MinMaxEXT = Enumerant<"Capability.AtomicFloat16MinMaxEXT", 5616, "", "", 0, "SPV_EXT_shader_atomic_float_min_max">;
  Enumerant VectorComputeINTEL = Enumerant<"Capability.VectorComputeINTEL", 5617, "", "VectorAnyINTEL", 0, "SPV_INTEL_vector_compute">;
  Enumerant VectorAnyINTEL = Enumerant<"Capability.VectorAnyINTEL", 5619, "", "", 0, "SPV_INTEL_vector_compute">;
  Enumerant ExpectAssumeKHR = Enumerant<"Capability.ExpectAssumeKHR", 5629, "", "", 0, "SPV_KHR_expect_assume">;
  Enumerant SubgroupAvcMotionEstimationINTEL = Enumerant<"Capability.SubgroupAvcMotionEstimationINTEL", 5696, "", "", 0, "SPV_INTEL_device_side_avc_motion_estimation">;
  Enumerant SubgroupAvcMotionEstimationIntraINTEL = Enumerant<"Capability.SubgroupAvcMotionEstimationIntraINTEL", 5697, "", "", 0, "SPV_INTEL_device_side_avc_motion_estimation">;
  Enumerant SubgroupAvcMotionEstimationChromaINTEL = Enumerant<"Capability.SubgroupAvcMotionEstimationChromaINTEL", 5698, "", "", 0, "SPV_INTEL_device_side_avc_motion_estimation">;
  Enumerant VariableLengthArrayINTEL = Enumerant<"Capability.VariableLengthArrayINTEL", 5817, "", "", 0, "SPV_INTEL_variable_length_array">;
  Enumerant FunctionFloatControlINTEL = Enumerant<"Capability.FunctionFloatControlINTEL", 5821, "", "", 0, "SPV_INTEL_float_controls2">;
  Enumerant FPFastMathModeINTEL = Enumerant<"Capability.FPFastMathModeINTEL", 5837, "", "Kernel", 0, "SPV_INTEL_fp_fast_math_mode">;
  Enumerant UnstructuredLoopControlsINTEL = Enumerant<"Capability.UnstructuredLoopControlsINTEL", 5886, "", "", 0, "SPV_INTEL_unstructured_loop_controls">;
  Enumerant KernelAttributesINTEL = Enumerant<"Capability.KernelAttributesINTEL", 5892, "", "", 0, "SPV_INTEL_kernel_attributes">;
  Enumerant FPGAKernelAttributesINTEL = Enumerant<"Capability.FPGAKernelAttributesINTEL", 5897, "", "", 0, "SPV_INTEL_kernel_attributes">;
  Enumerant MemoryAccessAliasingINTEL = Enumerant<"Capability.MemoryAccessAliasingINTEL", 5910, "", "", 0, "SPV_INTEL_memory_access_aliasing">;
  Enumerant DotProductInputAll = Enumerant<"Capability.DotProductInputAll", 6016, "", "", 160, "SPV_KHR_integer_dot_product">;
  Enumerant DotProductInput4x8Bit = Enumerant<"Capability.DotProductInput4x8Bit", 6017, "", "Int8", 160, "SPV_KHR_integer_dot_product">;
  Enumerant DotProductInput4x8BitPacked = Enumerant<"Capability.DotProductInput4x8BitPacked", 6018, "", "", 160, "SPV_KHR_integer_dot_product">;
  Enumerant DotProduct = Enumerant<"Capability.DotProduct", 6019, "", "", 160, "SPV_KHR_integer_dot_product">;
  Enumerant RayCullMaskKHR = Enumerant<"Capability.RayCullMaskKHR", 6020, "", "", 0, "SPV_KHR_ray_cull_mask">;
  Enumerant CooperativeMatrixKHR = Enumerant<"Capability.CooperativeMatrixKHR", 6022, "", "", 0, "SPV_KHR_cooperative_matrix">;
  Enumerant ReplicatedCompositesEXT = Enumerant<"Capability.ReplicatedCompositesEXT", 6024, "", "", 0, "SPV_EXT_replicated_composites">;
  Enumerant BitInstructions = Enumerant<"Capability.BitInstructions", 6025, "", "", 0, "SPV_KHR_bit_instructions">;
  Enumerant GroupNonUniformRotateKHR = Enumerant<"Capability.GroupNonUniformRotateKHR", 6026, "", "GroupNonUniform", 0, "SPV_KHR_subgroup_rotate">;
  Enumerant FloatControls2 = Enumerant<"Capability.FloatControls2", 6029, "", "", 0, "SPV_KHR_float_controls2">;
  Enumerant FMAKHR = Enumerant<"Capability.FMAKHR", 6030, "", "", 0, "SPV_KHR_fma">;
  Enumerant AtomicFloat32AddEXT = Enumerant<"Capability.AtomicFloat32AddEXT", 6033, "", "", 0, "SPV_EXT_shader_atomic_float_add">;
  Enumerant AtomicFloat64AddEXT = Enumerant<"Capability.AtomicFloat64AddEXT", 6034, "", "", 0, "SPV_EXT_shader_atomic_float_add">;
  Enumerant LongCompositesINTEL = Enumerant<"Capability.LongCompositesINTEL", 6089, "", "", 0, "SPV_INTEL_long_composites">;
  Enumerant OptNoneEXT = Enumerant<"Capability.OptNoneEXT", 6094, "", "", 0, "SPV_EXT_optnone SPV_INTEL_optnone">;
  Enumerant AtomicFloat16AddEXT = Enumerant<"Capability.AtomicFloat16AddEXT", 6095, "", "", 0, "SPV_EXT_shader_atomic_float16_add">;
  Enumerant DebugInfoModuleINTEL = Enumerant<"Capability.DebugInfoModuleINTEL", 6114, "", "", 0, "SPV_INTEL_debug_module">;
  Enumerant BFloat16ConversionINTEL = Enumerant<"Capability.BFloat16ConversionINTEL", 6115, "", "", 0, "SPV_INTEL_bfloat16_conversion">;
  Enumerant SplitBarrierINTEL = Enumerant<"Capability.SplitBarrierINTEL", 6141, "", "", 0, "SPV_INTEL_split_barrier">;
  Enumerant ArithmeticFenceEXT = Enumerant<"Capability.ArithmeticFenceEXT", 6144, "", "", 0, "SPV_EXT_arithmetic_fence">;
  Enumerant FPGAKernelAttributesv2INTEL = Enumerant<"Capability.FPGAKernelAttributesv2INTEL", 6161, "", "FPGAKernelAttributesINTEL", 0, "SPV_INTEL_kernel_attributes">;
  Enumerant FPMaxErrorINTEL = Enumerant<"Capability.FPMaxErrorINTEL", 6169, "", "", 0, "SPV_INTEL_fp_max_error">;
  Enumerant GlobalVariableHostAccessINTEL = Enumerant<"Capability.GlobalVariableHostAccessINTEL", 6187, "", "", 0, "SPV_INTEL_global_variable_host_access">;
  Enumerant SubgroupBufferPrefetchINTEL = Enumerant<"Capability.SubgroupBufferPrefetchINTEL", 6220, "", "", 0, "SPV_INTEL_subgroup_buffer_prefetch">;
  Enumerant Subgroup2DBlockIOINTEL = Enumerant<"Capability.Subgroup2DBlockIOINTEL", 6228, "", "", 0, "SPV_INTEL_2d_block_io">;
  Enumerant Subgroup2DBlockTransformINTEL = Enumerant<"Capability.Subgroup2DBlockTransformINTEL", 6229, "", "Subgroup2DBlockIOINTEL", 0, "SPV_INTEL_2d_block_io">;
  Enumerant Subgroup2DBlockTransposeINTEL = Enumerant<"Capability.Subgroup2DBlockTransposeINTEL", 6230, "", "Subgroup2DBlockIOINTEL", 0, "SPV_INTEL_2d_block_io">;
  Enumerant SubgroupMatrixMultiplyAccumulateINTEL = Enumerant<"Capability.SubgroupMatrixMultiplyAccumulateINTEL", 6236, "", "", 0, "SPV_INTEL_subgroup_matrix_multiply_accumulate">;
  Enumerant TernaryBitwiseFunctionINTEL = Enumerant<"Capability.TernaryBitwiseFunctionINTEL", 6241, "", "", 0, "SPV_INTEL_ternary_bitwise_function">;
  Enumerant UntypedVariableLengthArrayINTEL = Enumerant<"Capability.UntypedVariableLengthArrayINTEL", 6243, "", "VariableLengthArrayINTEL UntypedPointersKHR", 0, "SPV_INTEL_variable_length_array">;
  Enumerant SpecConditionalINTEL = Enumerant<"Capability.SpecConditionalINTEL", 6245, "", "", 0, "SPV_INTEL_function_variants">;
  Enumerant FunctionVariantsINTEL = Enumerant<"Capability.FunctionVariantsINTEL", 6246, "", "SpecConditionalINTEL", 0, "SPV_INTEL_function_variants">;
  Enumerant GroupUniformArithmeticKHR = Enumerant<"Capability.GroupUniformArithmeticKHR", 6400, "", "", 0, "SPV_KHR_uniform_group_instructions">;
  Enumerant TensorFloat32RoundingINTEL = Enumerant<"Capability.TensorFloat32RoundingINTEL", 6425, "", "", 0, "SPV_INTEL_tensor_float32_conversion">;
  Enumerant MaskedGatherScatterINTEL = Enumerant<"Capability.MaskedGatherScatterINTEL", 6427, "", "", 0, "SPV_INTEL_masked_gather_scatter">;
  Enumerant CacheControlsINTEL = Enumerant<"Capability.CacheControlsINTEL", 6441, "", "", 0, "SPV_INTEL_cache_controls">;
  Enumerant RegisterLimitsINTEL = Enumerant<"Capability.RegisterLimitsINTEL", 6460, "", "", 0, "SPV_INTEL_maximum_registers">;
  Enumerant BindlessImagesINTEL = Enumerant<"Capability.BindlessImagesINTEL", 6528, "", "", 0, "SPV_INTEL_bindless_images">;
}
def PackedVectorFormat : ValueKind {
  Enumerant PackedVectorFormat4x8Bit = Enumerant<"PackedVectorFormat.PackedVectorFormat4x8Bit", 0, "", "", 160, "SPV_KHR_integer_dot_product">;
}
def CooperativeMatrixOperands : MaskKind {
  Enumerant NoneKHR = Enumerant<"CooperativeMatrixOperands.NoneKHR", 0x0000, "", "", 0>;
  Enumerant MatrixASignedComponentsKHR = Enumerant<"CooperativeMatrixOperands.MatrixASignedComponentsKHR", 0x0001, "", "", 0>;
  Enumerant MatrixBSignedComponentsKHR = Enumerant<"CooperativeMatrixOperands.MatrixBSignedComponentsKHR", 0x0002, "", "", 0>;
  Enumerant MatrixCSignedComponentsKHR = Enumerant<"CooperativeMatrixOperands.MatrixCSignedComponentsKHR", 0x0004, "", "", 0>;
  Enumerant MatrixResultSignedComponentsKHR = Enumerant<"CooperativeMatrixOperands.MatrixResultSignedComponentsKHR", 0x0008, "", "", 0>;
  Enumerant SaturatingAccumulationKHR = Enumerant<"CooperativeMatrixOperands.SaturatingAccumulationKHR", 0x0010, "", "", 0>;
}
def MatrixMultiplyAccumulateOperands : MaskKind {
  Enumerant None = Enumerant<"MatrixMultiplyAccumulateOperands.None", 0x0, "", "", 0>;
  Enumerant MatrixASignedComponentsINTEL = Enumerant<"MatrixMultiplyAccumulateOperands.MatrixASignedComponentsINTEL", 0x1, "", "", 0>;
  Enumerant MatrixBSignedComponentsINTEL = Enumerant<"MatrixMultiplyAccumulateOperands.MatrixBSignedComponentsINTEL", 0x2, "", "", 0>;
  Enumerant MatrixCBFloat16INTEL = Enumerant<"MatrixMultiplyAccumulateOperands.MatrixCBFloat16INTEL", 0x4, "", "", 0>;
  Enumerant MatrixResultBFloat16INTEL = Enumerant<"MatrixMultiplyAccumulateOperands.MatrixResultBFloat16INTEL", 0x8, "", "", 0>;
  Enumerant MatrixAPackedInt8INTEL = Enumerant<"MatrixMultiplyAccumulateOperands.MatrixAPackedInt8INTEL", 0x10, "", "", 0>;
  Enumerant MatrixBPackedInt8INTEL = Enumerant<"MatrixMultiplyAccumulateOperands.MatrixBPackedInt8INTEL", 0x20, "", "", 0>;
  Enumerant MatrixAPackedInt4INTEL = Enumerant<"MatrixMultiplyAccumulateOperands.MatrixAPackedInt4INTEL", 0x40, "", "", 0>;
  Enumerant MatrixBPackedInt4INTEL = Enumerant<"MatrixMultiplyAccumulateOperands.MatrixBPackedInt4INTEL", 0x80, "", "", 0>;
  Enumerant MatrixATF32INTEL = Enumerant<"MatrixMultiplyAccumulateOperands.MatrixATF32INTEL", 0x100, "", "", 0>;
  Enumerant MatrixBTF32INTEL = Enumerant<"MatrixMultiplyAccumulateOperands.MatrixBTF32INTEL", 0x200, "", "", 0>;
  Enumerant MatrixAPackedFloat16INTEL = Enumerant<"MatrixMultiplyAccumulateOperands.MatrixAPackedFloat16INTEL", 0x400, "", "", 0>;
  Enumerant MatrixBPackedFloat16INTEL = Enumerant<"MatrixMultiplyAccumulateOperands.MatrixBPackedFloat16INTEL", 0x800, "", "", 0>;
  Enumerant MatrixAPackedBFloat16INTEL = Enumerant<"MatrixMultiplyAccumulateOperands.MatrixAPackedBFloat16INTEL", 0x1000, "", "", 0>;
  Enumerant MatrixBPackedBFloat16INTEL = Enumerant<"MatrixMultiplyAccumulateOperands.MatrixBPackedBFloat16INTEL", 0x2000, "", "", 0>;
}
