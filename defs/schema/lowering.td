// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Operators for lowerings, beside the instructions in defs/spirv.
// docs/lowering-language.md is their manual.

include "schema/grammar.td"
include "spirv/enumerants.td"
include "spirv/instructions.td"
include "spirv/module.td"
include "spirv/opencl_std.td"
include "schema/scopes.td"

// A kind that a ByKind does not cover. TableGen takes no ? as a default.
def Uncovered : Operator;

// Picks by the first operand's scalar type, looking through pointers and
// atomics. "decider" picks by another operand, counted from 0.
class ByKind<Operator signed = Uncovered, Operator unsigned = Uncovered,
             Operator float = Uncovered, int decider = 0> : Operator {
  Operator ForSigned = signed;
  Operator ForUnsigned = unsigned;
  Operator ForFloat = float;
  int Decider = decider;
}

// (apply $op, operands...): the operator that a family variable holds.
def apply : Operator;
// (typed "int{n}", node): an inner instruction with this result type. The
// default is the type of its first operand; the root has the builtin's.
def typed : Operator;
// (block node:$name, ..., last): in order; later nodes may use the names.
def block : Operator;
// (eachcomponent $x, node): a vector of the node's results, with $x standing for
// each of its components in turn.
def eachcomponent : Operator;
// (ifconstant $index, 150, node, "extension", other): before SPIR-V 1.5 the node
// takes only a constant. Any other value gets "other", with that extension.
def ifconstant : Operator;

// (literal $n): a family variable or a constexpr parameter as a literal word.
def literal : Operator;
// (constant "float", 0): a constant of that type, in every component.
def constant : Operator;
// (splat $y): a scalar widened to as many components as the result has.
def splat : Operator;
// (convert $x): to the result type. Further operands, each of which may be a
// family variable holding ?, are Decoration.SaturatedConversion and an
// FPRoundingMode.
def convert : Operator;

// (compare OpSLessThan, $x, 0): a bool for each component of $x. An integer
// operand takes the type of $x.
def compare : Operator;
// (nonzero $predicate): an integer as a bool.
def nonzero : Operator;
// (truth node): a bool instruction as the result: 1, or -1 in a vector.
def truth : Operator;

// (variable BuiltIn.WorkDim): the value of a built-in variable.
def variable : Operator;
// (dimension BuiltIn.GlobalSize, $dimindx, 1): one of its three components,
// or the last operand when the index is out of range.
def dimension : Operator;

// (scope $scope): a memory_scope as a SPIR-V Scope.
def scope : Operator;
// (semantics order, storage): memory semantics from a memory_order or a
// MemorySemantics enumerant, and a pointer or cl_mem_fence_flags.
def semantics : Operator;

// (compareexchange $object, $expected, $desired, scope, equal, unequal): C11's
// operation, on floats too. "equal" and "unequal" are memory semantics.
def compareexchange : Operator;

// (imagesize $image, 1): the width (0), height (1) or depth (2) as an int.
def imagesize : Operator;
// (imagelayers $image): the size of an image array as an int.
def imagelayers : Operator;
// (array $p, 2): the first two values at $p as an array. (array 0, 2) is two
// zeros of type size_t.
def array : Operator;
// (pointer "uint", $p): the same address with another pointee type.
def pointer : Operator;

// (nothing): no instruction at all.
def nothing : Operator;
// (fallback): SPIR-V has no instruction, so the Fallback body is compiled.
def fallback : Operator;
// (unlowered "reason"): SPIR-V cannot express the builtin.
def unlowered : Operator;

// What the grammar does not say about an instruction.
def InstructionTraits {
  // The result is a bool for each component of the first operand.
  list<Instruction> Comparisons = [
    OpIEqual, OpINotEqual, OpUGreaterThan, OpSGreaterThan, OpUGreaterThanEqual, OpSGreaterThanEqual,
    OpULessThan, OpSLessThan, OpULessThanEqual, OpSLessThanEqual, OpFOrdEqual, OpFUnordEqual,
    OpFOrdNotEqual, OpFUnordNotEqual, OpFOrdLessThan, OpFUnordLessThan, OpFOrdGreaterThan,
    OpFUnordGreaterThan, OpFOrdLessThanEqual, OpFUnordLessThanEqual, OpFOrdGreaterThanEqual,
    OpFUnordGreaterThanEqual, OpOrdered, OpUnordered, OpIsNan, OpIsInf, OpIsFinite, OpIsNormal,
    OpSignBitSet];
  // The operands and the result have one type, of this kind.
  list<Instruction> OnIntegers = [
    OpSNegate, OpIAdd, OpISub, OpIMul, OpUDiv, OpSDiv, OpUMod, OpSRem, OpBitwiseOr, OpBitwiseXor,
    OpBitwiseAnd, OpNot];
  list<Instruction> OnFloats = [OpFNegate, OpFAdd, OpFSub, OpFMul, OpFDiv, OpFRem];
  list<Instruction> OnBools = [OpLogicalEqual, OpLogicalNotEqual, OpLogicalOr, OpLogicalAnd, OpLogicalNot];
  // Leaving it out changes no result, so a device need not support it.
  list<Instruction> Hints = [OpExpectKHR, OpAssumeTrueKHR];
}

//===-- Targets -----------------------------------------------------------===//

// A SPIR-V producer that the pass feeds. An overload that uses any other
// instruction or extension gets its fallback body, or is refused. A Rewrite or a
// RuntimeCall belongs to the Target above it in its file, or else to the default.
class Target<string title> {
  string Title = title;
  // Its table is Target.inc. Any other's is targets/NAME.inc.
  bit IsDefault = false;
  // Those that it takes in the __spirv_ form or as plain IR, besides the whole
  // OpenCL.std set.
  list<Instruction> Instructions = [];
  list<string> Extensions = [];
}

// What the target gets for one instruction. In the pattern, a name matches any
// operand, an enumerant or a number matches itself, and a string matches the
// end of a type's name. The first rewrite that matches applies.
class Rewrite<dag pattern, dag replacement> {
  dag Pattern = pattern;
  dag Replacement = replacement;
}

// (call "name{x}", operands...): in a replacement, a function that the target
// turns into the instruction. {x} pastes a literal, or a value's width.
def call : Operator;

// clang implements a CompilerBuiltin by calling "symbol".
class RuntimeCall<string builtin, string symbol> {
  string BuiltinName = builtin;
  string Symbol = symbol;
  string Callee = "";
  int Word = 0;
  string Reason = "";
}
// The target takes the call, once its block is in the form that it looks for.
class BlockCall<string builtin, string symbol> : RuntimeCall<builtin, symbol>;
// The target gets a call of "callee", with "word" as a further argument.
class RedirectedCall<string builtin, string symbol, string callee, Enumerant word>
    : RuntimeCall<builtin, symbol> {
  let Callee = callee;
  let Word = word.Value;
}
class RefusedCall<string builtin, string symbol, string reason> : RuntimeCall<builtin, symbol> {
  let Reason = reason;
}
// Only the finishing step can write the call, as "instruction".
class FinishedCall<string builtin, string symbol, Instruction instruction, string reason>
    : RefusedCall<builtin, symbol, reason> {
  let Word = instruction.Value;
}
