// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Everything that the specs say, expanded and checked. Emitters only print it.

#ifndef OCLGEN_MODEL_MODEL_H
#define OCLGEN_MODEL_MODEL_H

#include "abi/SuiteFormat.h"
#include "model/Type.h"

#include <map>
#include <memory>

namespace oclgen {

struct Builtin;
struct DocModel;
struct ClangModel;
struct Derivation;
struct FallbackModel;
struct Lowering;
struct SpirvModel;
struct TestModel;

/// An extension or a feature: something that a macro announces.
struct Option {
  llvm::StringRef Name, Summary;
  /// Where it is present: its macro is defined, or it is part of the core.
  Condition Guard;
  /// Where every device defines its macro.
  Condition Implied;
  /// What a device with it also has and meets.
  std::vector<const Option *> Depends;
  Condition Needs;
  /// Null for a feature.
  const Unit *Extension = nullptr;
  Location Where;
};

/// A section of the core specification, or an extension.
struct Unit {
  enum class Kind : uint8_t { Section, OpenCLC, MacrosOnly, SPIRVOnly };

  Kind K = Kind::Section;
  /// A section's title or an extension's name.
  llvm::StringRef Name, Summary, Source;
  Location Where;
  /// It comes with oclgen, and not from a spec on the command line.
  bool Bundled = false;

  // Extensions only.
  const Option *AsOption = nullptr;
  llvm::StringRef Version, Spelling, NoSpelling;
  unsigned CoreIn = 0;
  bool NeedsPragma = false;

  bool isExtension() const { return K != Kind::Section; }
};

/// A family variable's value in one overload.
struct Binding {
  llvm::StringRef Name;
  /// As a whole word, and inside braces: "1" and "" for a width of 1.
  llvm::StringRef Word, Pasted;
  /// Set when the value is a type.
  const Type *Ty = nullptr;

  /// Most names are one letter, for which a call of memcmp is dear.
  bool isNamed(llvm::StringRef Other) const {
    return Name.size() == Other.size() &&
           (Name.size() == 1 ? Name[0] == Other[0] : Name == Other);
  }
};

struct Parameter {
  llvm::StringRef Name;
  const Type *Ty = nullptr;
  /// The argument must be a compile-time constant.
  bool Constant = false;
  bool Restrict = false;
};

struct Attributes {
  bool Const = false, Pure = false, Convergent = false;
  bool Unmangled = false, PrintfFormat = false, NoReturn = false;

  auto operator<=>(const Attributes &) const = default;
};

/// OpenCL C expressions, with the family's variables replaced.
struct Example {
  std::vector<std::string> Arguments;
  std::string Result;
  /// Where Value is set there are no Arguments: Statements make the call, and
  /// Value is what Result states.
  std::string Statements = {}, Value = {};
};

struct Overload {
  const Builtin *Family = nullptr;
  llvm::StringRef Name;
  const Type *Result = nullptr;
  llvm::ArrayRef<Parameter> Parameters;
  bool Variadic = false;
  Attributes Attrs;
  /// Complete: its extension's, its own and its types' conditions.
  Condition Guard;
  /// Its family's extension; else that of a type in it; else its section.
  const Unit *Owner = nullptr;
  llvm::ArrayRef<Binding> Bindings;
  std::vector<Example> Examples;
  const Lowering *Lowered = nullptr;

  /// "float4 fmax(float4 x, float y)".
  std::string prototype() const;
  /// "fmax(float4, float)": what identifies it to a user.
  std::string signature() const;
  bool hasSignature(llvm::StringRef Text) const;
  /// No specification has it.
  bool isClangOnly() const;
};

/// One Builtin record: a family of overloads.
struct Builtin {
  /// As the spec writes them, with the variables still in.
  llvm::StringRef Prototype, Summary, Fallback;
  Condition FallbackGuard;
  const Unit *Owner = nullptr;
  Location Where;
  std::vector<Overload> Overloads;
};

/// What the declarations other than functions and types have in common.
struct Declaration {
  llvm::StringRef Name, Summary;
  Condition Guard;
  const Unit *Owner = nullptr;
  Location Where;
};

struct CompilerBuiltin : Declaration {
  /// Use is the source of a kernel that calls it.
  llvm::StringRef Prototype, Use;
};

struct Macro : Declaration {
  /// Head is Name, or Name with its parameter list.
  llvm::StringRef Head, Body;
};

struct Verbatim : Declaration {
  llvm::StringRef Text;
};

/// Every list is in the order of the specs.
struct Model {
  std::vector<const Unit *> Units;
  std::vector<const Option *> Options;
  std::vector<abi::FeatureQuery> Queries;
  std::vector<const AddressSpace *> AddressSpaces;
  /// The types with a name of their own; a scalar's vectors follow it.
  std::vector<const Type *> Types;
  std::vector<const Builtin *> Builtins;
  std::vector<CompilerBuiltin> CompilerBuiltins;
  std::vector<Macro> Macros;
  std::vector<Verbatim> Verbatims;
  std::vector<const Derivation *> Derivations;
  std::shared_ptr<const SpirvModel> Spirv;
  std::shared_ptr<const FallbackModel> Fallbacks;
  std::shared_ptr<const TestModel> Tests;
  std::shared_ptr<const DocModel> Docs;
  std::shared_ptr<const ClangModel> Clang;

  std::map<llvm::StringRef, std::vector<const Overload *>> OverloadsByName;
  std::map<llvm::StringRef, const Type *> TypesByName;
  std::map<llvm::StringRef, const Option *> OptionsByName;

  /// Keeps alive all that the members point to.
  std::shared_ptr<const void> Storage;

  llvm::ArrayRef<const Overload *> findOverloads(llvm::StringRef Name) const;
  /// Null if there is none.
  const Type *findType(llvm::StringRef Name) const;
  const Option *findOption(llvm::StringRef Name) const;

  /// For "T", "sT", "uT" or "iT", the value that it has under \p Bindings.
  std::optional<Binding> lookUp(llvm::StringRef Name,
                                llvm::ArrayRef<Binding> Bindings) const {
    for (const Binding &B : Bindings)
      if (B.isNamed(Name))
        return B;
    if (Name.size() > 1 && (Name[0] == 's' || Name[0] == 'u' || Name[0] == 'i'))
      return lookUpDerived(Name, Bindings);
    return std::nullopt;
  }
  /// Replaces the variables in OpenCL C text.
  std::string substitute(llvm::StringRef Text,
                         llvm::ArrayRef<Binding> Bindings) const;

private:
  std::optional<Binding> lookUpDerived(llvm::StringRef Name,
                                       llvm::ArrayRef<Binding> Bindings) const;
};

} // namespace oclgen

#endif
