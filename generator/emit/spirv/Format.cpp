// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The C++ declarations at the top of the lowering tables.

#include "emit/spirv/Format.h"

#include "emit/Output.h"
#include "emit/Text.h"
#include "model/Lowering.h"
#include "model/Selection.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclgen {

static constexpr StringLiteral Declarations = R"(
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
    Parameter,       ///< The id of argument number Value.
    Step,            ///< The result of step number Value of this lowering.
    Constant,        ///< The id of a constant with Value in each component.
    Literal,         ///< The word Value.
    LiteralParameter,///< Argument number Value, a constant, as a word.
    DefaultScope     ///< A Constant scope that a device may narrow: Scopes.inc.
  };

  Kind K = Literal;
  int64_t Value = 0;
  /// A constant's.
  uint32_t TypeIndex = 0;
};

struct Step {
  enum Kind : uint8_t {
    Core,     ///< The instruction with opcode Number.
    Extended, ///< Instruction Number of the OpenCL.std set.
    Variable, ///< Loads BuiltIn Number, or the component that an operand gives.
    Scope,    ///< Translates a memory_scope by Scopes.inc.
    Order,    ///< The same for a memory_order.
    Fences,   ///< The same for each bit of cl_mem_fence_flags.
    Call      ///< In Target.inc only: calls the overloadable function Name.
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
};

struct Need {
  /// Either may be "".
  const char *Capability, *Extension;
  /// The SPIR-V version from which it takes no extension: 130 for 1.3, 0 for
  /// none.
  uint16_t Version;
  /// Only a hint needs it, which a producer may leave out.
  bool Optional;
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

/// In Target.inc, sorted by overload: what the target gets instead.
struct Override {
  uint32_t OverloadIndex, LoweringIndex;
};

/// In Target.inc: clang implements a builtin by calling Symbol. The target gets
/// Callee, with Word as a further argument; or Reason says why it gets nothing.
/// With neither, it gets the same call, which passes a block.
struct RuntimeCall {
  const char *BuiltinName, *Symbol, *Callee, *Reason;
  uint32_t Word;
};
)";

void printLoweringFormat(const SpirvModel &Spirv, raw_ostream &OS) {
  OS << "#ifndef OCLGEN_SPIRV_LOWERING_FORMAT\n"
        "#define OCLGEN_SPIRV_LOWERING_FORMAT 1\n\n"
        "#include <array>\n#include <cstdint>\n\n"
        "namespace oclgen::spirv {\n\n"
        "enum class Rounding : int8_t {\n  Default = -1,\n";
  for (const Enumerant *Mode : Spirv.Enumerants)
    if (Mode->Kind == "FPRoundingMode")
      OS << "  " << Mode->Name << " = " << Mode->Value << ",\n";
  OS << "};\n" << Declarations << "\nenum Opcode : uint32_t {\n";
  for (const Instruction *Op : Spirv.Instructions)
    OS << "  " << Op->Name << " = " << Op->Value << ",\n";
  for (StringRef Kind : {"AccessQualifier", "Decoration", "Dim"}) {
    OS << "};\n\nenum " << Kind << " : uint32_t {\n";
    for (const Enumerant *Entry : Spirv.Enumerants)
      if (Entry->Kind == Kind && Entry->Version == 100)
        OS << "  " << Kind << Entry->Name << " = " << Entry->Value << ",\n";
  }
  const Instruction &Hint = **find_if(
      Spirv.Instructions, [](const Instruction *Op) { return Op->Hint; });
  OS << "};\n\n/// What the hints need.\n"
        "inline constexpr char HintExtension[] = "
     << quote(Hint.Extensions[0])
     << ";\n/// Precedes a builtin's name in fallbacks.cl.\n"
        "inline constexpr char FallbackPrefix[] = "
     << quote(FallbackPrefix)
     << ";\n\n} // namespace oclgen::spirv\n\n#endif\n";
}

static Error emitFormat(const Selection &S, raw_ostream &OS) {
  printBanner(OS, S, "lowering-format",
              "The declarations of Lowering.inc, without its tables.");
  printLoweringFormat(*S.M.Spirv, OS);
  return Error::success();
}

static const RegisterOutput
    Registered({"lowering-format", "spirv/LoweringFormat.inc",
                "the declarations of Lowering.inc alone", emitFormat});

} // namespace oclgen
