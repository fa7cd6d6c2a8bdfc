// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What each overload is in SPIR-V: a list of steps with every type resolved.

#ifndef OCLGEN_MODEL_LOWERING_H
#define OCLGEN_MODEL_LOWERING_H

#include "model/Type.h"
#include "llvm/ADT/SmallVector.h"

namespace oclgen {

struct Overload;
struct Unit;

/// An instruction or an enumerant of the SPIR-V grammar.
struct GrammarEntry {
  /// "OpIAdd", "fmax" in the extended set, or "Device".
  llvm::StringRef Name;
  unsigned Value = 0;
  /// With "?" after an optional kind and "*" after a repeated one.
  llvm::SmallVector<llvm::StringRef, 0> OperandKinds;
  /// Any one capability enables it. It is in core SPIR-V from Version (130 for
  /// 1.3, 0 for never), and otherwise in any one of Extensions.
  llvm::SmallVector<llvm::StringRef, 0> Capabilities, Extensions;
  unsigned Version = 100;
};

struct Enumerant : GrammarEntry {
  /// "Scope".
  llvm::StringRef Kind;
  bool IsMaskBit = false;
};

struct Instruction : GrammarEntry {
  bool HasResult = true, HasResultType = true;
  /// In the OpenCL.std set.
  bool Extended = false;
  /// Leaving it out changes no result.
  bool Hint = false;
  /// Its operands do not decide its result type, so the name of its __spirv_
  /// function says it.
  bool NamesResult = false;
};

/// Something that a module has to declare, and a device to support.
struct Need {
  /// Either may be empty.
  llvm::StringRef Capability, Extension;
  /// The SPIR-V version from which it takes no extension; 0 for none.
  unsigned Version = 100;
  /// Only a hint needs it.
  bool Optional = false;
  /// Only a module with 64-bit addresses needs it.
  bool Only64 = false;

  bool operator==(const Need &) const = default;
};

/// The type of a SPIR-V value. OpenCL C cannot name all of them.
struct ValueType {
  enum class Form : uint8_t { Plain, Pointer, Array, SampledImage, VmeImage };

  /// Canonical, and no vector, pointer or atomic.
  const Type *Base = nullptr;
  /// A Pointer's.
  const AddressSpace *Space = nullptr;
  /// The components of a vector, also behind a pointer, or of an Array.
  uint8_t Width = 1;
  Form F = Form::Plain;
  /// A Pointer to an atomic type.
  bool Atomic = false;

  static ValueType of(const Type &T);

  bool operator==(const ValueType &) const = default;
  bool is(Type::Kind K) const { return F == Form::Plain && Base->is(K); }
  /// An enum counts.
  bool isInteger() const {
    return is(Type::Kind::Integer) || is(Type::Kind::Enum);
  }
  bool isNumber() const { return isInteger() || is(Type::Kind::Float); }
  /// What a pointer points to; any other type itself.
  ValueType pointee() const;
  ValueType withWidth(unsigned Components) const;
  /// One SPIR-V type, whose integers have no sign.
  bool sameAs(const ValueType &Other) const;
  /// "uint4", "global int *", "size_t[2]".
  std::string name() const;
};

struct Operand {
  enum class Kind : uint8_t {
    /// The id of the argument, or of the step's result, at index Value.
    Parameter,
    Step,
    /// The id of a constant that has Value in each component.
    Constant,
    /// The word Value itself.
    Literal,
    /// The constant argument at index Value, as a word.
    LiteralParameter
  };

  Kind K = Kind::Literal;
  ValueType Ty;
  int64_t Value = 0;
  /// What Value stands for; the lowest bit of several.
  const Enumerant *Named = nullptr;
  /// A constant that some devices want another for; see MemoryScope and
  /// MemoryOrder.
  bool IsDefaultScope = false, IsBarrierOrder = false;
};

struct Step {
  enum class Kind : uint8_t {
    Instruction,
    /// Loads the built-in variable that the first operand names, or the
    /// component of it that a second gives.
    Variable,
    /// Translate their operand through the table of the same name in
    /// SpirvModel.
    Scopes,
    Orders,
    Fences,
    /// Only in a target's lowering: calls the overloadable function Callee.
    Call
  };

  Kind K = Kind::Instruction;
  const Instruction *Op = nullptr;
  llvm::StringRef Callee;
  ValueType Ty;
  llvm::ArrayRef<Operand> Operands;
  /// The decorations of a conversion.
  bool Saturated = false;
  const Enumerant *Rounding = nullptr;
  /// It is skipped if this earlier step gave true.
  std::optional<unsigned> Unless;
};

struct Lowering;

/// What stands in for a lowering that takes only a constant as one argument.
struct RunTimeForm {
  /// The SPIR-V version that takes any value; 0 if all do.
  unsigned Before = 0;
  unsigned Argument = 0;
  /// The OpenCL extension that a device needs for Instead.
  llvm::StringRef Extension;
  const Lowering *Instead = nullptr;
};

struct Lowering {
  enum class Kind : uint8_t { Steps, Fallback, None };

  Kind K = Kind::None;
  llvm::ArrayRef<Step> Steps;
  /// The builtin's value, unless it returns void.
  std::optional<Operand> Result;
  llvm::ArrayRef<Need> Needs;
  /// For None: why.
  llvm::StringRef Reason;
  RunTimeForm AtRunTime;
  /// What each of SpirvModel::Targets takes instead, or null. Empty if they all
  /// take this.
  llvm::ArrayRef<const Lowering *> OnTargets;

  /// Null if the target with that index takes this.
  const Lowering *onTarget(unsigned Index = 0) const {
    return OnTargets.empty() ? nullptr : OnTargets[Index];
  }
  const Lowering &forTarget(unsigned Index = 0) const {
    return onTarget(Index) ? *onTarget(Index) : *this;
  }
  /// A line for each step, such as "%1 = OpIAdd int x 1"; else one line that
  /// says what there is instead.
  std::vector<std::string> describe(const Overload &O) const;
  /// Each once, in order of use.
  std::vector<llvm::StringRef> capabilities() const;
  std::vector<llvm::StringRef> extensions() const;
};

/// A name that OpenCL C gives to a number.
struct NamedValue {
  llvm::StringRef Name;
  int64_t Value = 0;
};

/// One scope, in each frontend's words.
struct MemoryScope {
  const Enumerant *Scope = nullptr;
  /// The first is the name of the syncscope; the others are aliases.
  std::vector<llvm::StringRef> Llvm;
  std::vector<NamedValue> OpenCL;
  llvm::StringRef Hip, Clang, Sycl;
  /// As a builtin's default, it becomes Otherwise on a device that could have
  /// this feature and does not.
  llvm::StringRef Feature;
  const Enumerant *Otherwise = nullptr;
};

struct MemoryOrder {
  const Enumerant *Semantics = nullptr;
  NamedValue OpenCL;
  llvm::StringRef Llvm;
  /// As the order that a barrier or fence has by itself, it becomes Before20 on
  /// an older device, and Otherwise on one that could have Feature and does
  /// not.
  const Enumerant *Before20 = nullptr;
  llvm::StringRef Feature;
  const Enumerant *Otherwise = nullptr;
};

/// A kind of memory that semantics can cover.
struct MemoryFence {
  const Enumerant *Semantics = nullptr;
  NamedValue OpenCL;
  /// The address spaces whose pointers may reach it.
  std::vector<const AddressSpace *> Spaces;
};

struct SourceLanguage {
  llvm::StringRef Name;
  const Enumerant *Number = nullptr;
};

/// A function that clang calls for a builtin that it implements itself.
struct RuntimeCall {
  llvm::StringRef Builtin, Symbol;
  /// The target gets Callee, with Word as a further argument; or Reason says
  /// why it gets nothing. With neither, it gets the same call, which passes a
  /// block.
  llvm::StringRef Callee, Reason;
  int64_t Word = 0;
};

/// A SPIR-V producer that cannot take every true lowering.
struct Target {
  /// "llvm22" and "LLVM 22's SPIR-V backend".
  llvm::StringRef Name, Title;
  /// The SPIR-V extensions that it can write.
  std::vector<llvm::StringRef> Extensions;
  std::vector<RuntimeCall> RuntimeCalls = {};
};

/// A device with the OpenCL extension By takes the SPIR-V extension Name.
struct AdmittedExtension {
  const Unit *By = nullptr;
  llvm::StringRef Name;
};

struct SpirvModel {
  /// Both in the order of the grammar. The extended set is left out.
  std::vector<const Instruction *> Instructions;
  std::vector<const Enumerant *> Enumerants;
  /// The rest of a module, which no lowering can use.
  std::vector<const Instruction *> ModuleInstructions;
  std::vector<const Enumerant *> ModuleEnumerants;
  std::vector<MemoryScope> Scopes;
  std::vector<MemoryOrder> Orders;
  std::vector<MemoryFence> Fences;
  std::vector<SourceLanguage> Languages;
  std::vector<AdmittedExtension> Admitted;
  /// What the hints need; empty if nothing.
  llvm::StringRef HintExtension;
  /// Never empty. The first is the default, which has no name if the specs have
  /// no target.
  std::vector<Target> Targets;
};

} // namespace oclgen

#endif
