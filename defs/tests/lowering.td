// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What moves, selects and reshapes the values around a builtin's instruction.

def : TestGlue<[OpLoad, OpStore, OpPtrAccessChain, OpInBoundsPtrAccessChain, OpCopyObject, OpBitcast,
                OpCompositeConstruct, OpCompositeExtract, OpCompositeInsert, OpVectorShuffle,
                OpVectorExtractDynamic, OpSelect, OpIEqual, OpINotEqual, OpULessThan, OpSLessThan,
                OpBitwiseOr, OpBitwiseAnd, OpShiftRightLogical, OpShiftLeftLogical, OpIMul,
                OpConvertPtrToU, OpPtrCastToGeneric]>;

def : TestConstant<"sub_group_non_uniform_broadcast", "index">;
