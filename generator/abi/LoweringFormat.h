// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The types of Lowering.inc and of each target's table. Lowering.inc carries a
// copy of this file. New members go last and have a default, so that a program
// which does not know them keeps working.

#ifndef OCLGEN_SPIRV_LOWERING_FORMAT
#define OCLGEN_SPIRV_LOWERING_FORMAT 1

#include <array>
#include <cstdint>

namespace oclgen::spirv {

/// SPIR-V's FPRoundingMode.
enum class Rounding : int8_t { Default = -1, RTE, RTZ, RTP, RTN };

/// Count neighbouring entries of an array.
struct Range {
  uint32_t First = 0, Count = 0;
};

struct Type {
  enum Kind : uint8_t { Void, Bool, Signed, Unsigned, Float, Opaque, Struct };
  enum Form : uint8_t { Plain, Pointer, Array, SampledImage, VmeImage };

  /// The whole type, for people.
  const char *Name;
  /// These three describe the scalar inside it. One as wide as an address has
  /// no Itanium mangling of its own, and 0 bits.
  const char *Mangling;
  Kind ScalarKind;
  uint8_t Bits;
  /// The components of a vector, also behind a pointer, or of an array.
  uint8_t Width;
  Form Shape;
  /// A pointer's address space in LLVM IR, and whether its pointee is atomic.
  uint8_t AddressSpace;
  bool Atomic;
};

/// In place of an index into Types: the result type of the overload.
inline constexpr uint32_t ResultType = ~0U;

struct Operand {
  enum Kind : uint8_t {
    Parameter,        ///< The id of argument number Value.
    Step,             ///< The result of step number Value of this lowering.
    Constant,         ///< The id of a constant with Value in each component.
    Literal,          ///< The word Value.
    LiteralParameter, ///< Argument number Value, a constant, as a word.
    DefaultScope ///< A Constant scope that a device may narrow: Scopes.inc.
  };

  Kind K = Literal;
  int64_t Value = 0;
  /// A constant's.
  uint32_t TypeIndex = 0;
  /// A Constant with the memory order of a barrier or fence, which a device may
  /// want another for: BarrierOrders in Scopes.inc.
  bool IsBarrierOrder = false;
};

struct Step {
  enum Kind : uint8_t {
    Core,     ///< The instruction with opcode Number.
    Extended, ///< Instruction Number of the OpenCL.std set.
    Variable, ///< Loads BuiltIn Number, or the component that an operand gives.
    Scope,    ///< Translates a memory_scope by Scopes.inc.
    Order,    ///< The same for a memory_order.
    Fences,   ///< The same for each bit of cl_mem_fence_flags.
    Call      ///< Only for a target: calls the overloadable function Name.
  };

  Kind K;
  uint32_t Number;
  const char *Name;
  uint32_t TypeIndex;
  /// Without the result type and id. A variadic builtin's further arguments
  /// follow those of its last step.
  Range Operands;
  /// A conversion's decorations. An OpSConvert or OpUConvert between types that
  /// have the same width on the device stands for its operand.
  bool Saturated = false;
  Rounding RoundingMode = Rounding::Default;
  /// It is skipped if the step of this number gave true.
  int32_t Unless = -1;
  /// The instruction's operands do not decide its result, so the name of its
  /// __spirv_ function has "_R" and the result type.
  bool NamesResult = false;
};

struct Need {
  /// Either may be "".
  const char *Capability, *Extension;
  /// The SPIR-V version from which it takes no extension: 130 for 1.3, 0 for
  /// none.
  uint16_t Version;
  /// Only a hint needs it, which a producer may leave out.
  bool Optional;
  /// Only a module with 64-bit addresses needs it.
  bool Only64 = false;
};

/// Before SPIR-V version Before, a lowering takes only a constant as argument
/// number Argument. For any other value, a device with the OpenCL extension
/// Extension gets the lowering at LoweringIndex, and other devices nothing.
struct RunTimeForm {
  uint16_t Before = 0;
  uint16_t Argument = 0;
  const char *Extension = "";
  uint32_t LoweringIndex = 0;
};

struct Lowering {
  enum Kind : uint8_t {
    Instructions, ///< The steps, in order.
    Fallback,     ///< A function in fallbacks.cl.
    None          ///< Reason says why.
  };

  Kind K;
  Range Steps = {}, Needs = {};
  /// The builtin's value, unless it returns void.
  Operand Result = {};
  const char *Reason = "";
  RunTimeForm AtRunTime = {};
};

struct Signature {
  /// In SignatureTypes, whose entries are indices into Types: the result, then
  /// the parameters.
  Range Types;
  /// Bit N is set if argument N must be a constant.
  uint64_t Constants = 0;
  bool Variadic = false, Unmangled = false;
};

struct Overload {
  uint32_t SignatureIndex, LoweringIndex;
};

/// Builtins is sorted by name.
struct Builtin {
  const char *Name;
  Range Overloads;
};

/// In a target's table, sorted by overload: what the target gets instead.
struct Override {
  uint32_t OverloadIndex, LoweringIndex;
};

/// In a target's table: clang implements a builtin by calling Symbol. The
/// target gets Callee, with Word as a further argument; or Reason says why it
/// gets nothing. With neither, it gets the same call, which passes a block.
struct RuntimeCall {
  const char *BuiltinName, *Symbol, *Callee, *Reason;
  uint32_t Word;
};

} // namespace oclgen::spirv

#endif
