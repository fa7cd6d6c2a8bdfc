// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The model by name, as people look things up.

#ifndef OCLGEN_DERIVE_CATALOG_H
#define OCLGEN_DERIVE_CATALOG_H

#include "model/Docs.h"
#include "model/Selection.h"
#include "llvm/ADT/MapVector.h"

namespace oclgen {

struct FallbackPart;

/// Some overloads of one family. Never empty.
struct Form {
  std::vector<const Overload *> Overloads;

  const Builtin &family() const { return *Overloads.front()->Family; }
};

/// All that has one name.
struct Entry {
  enum class Kind : uint8_t {
    Function,
    Macro,
    Constant,
    Type,
    Extension,
    Feature
  };

  /// These four come from its first declaration.
  Kind K = Kind::Function;
  std::string Summary;
  /// Null for a feature.
  const Unit *Owner = nullptr;
  Location Where;

  llvm::StringRef Name;
  const Doc *Text = nullptr;
  std::vector<Form> Forms;
  std::vector<const CompilerBuiltin *> CompilerBuiltins;
  std::vector<const Macro *> Macros;
  /// The type, or the enum that has Value.
  const Type *Ty = nullptr;
  const Enumerator *Value = nullptr;
  const Option *Optional = nullptr;
  /// Set if only opencl_ext.h has the name.
  const FallbackPart *OnlyIn = nullptr;

  std::vector<const Overload *> overloads() const;
  /// Where one of its declarations exists. Each guard is there once.
  std::vector<Condition> guards() const;
  /// What sets \p F apart from the other forms, or else Summary.
  llvm::StringRef summaryOf(const Form &F) const;
};

/// Functions come first, in the order of the specs.
using Catalog = llvm::MapVector<llvm::StringRef, Entry>;

Catalog makeCatalog(const Selection &S);

/// The SPIR-V instructions and built-in variables that \p Overloads become,
/// each once. An instruction of the extended set reads "CL.fmax".
std::vector<std::string>
instructionsOf(llvm::ArrayRef<const Overload *> Overloads);

/// Its symbol with 64-bit addresses, and with 32 if that differs.
llvm::SmallVector<std::string, 2> symbolsOf(const Overload &O);

} // namespace oclgen

#endif
