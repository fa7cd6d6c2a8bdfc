// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads the named types, and makes the others as prototypes mention them.

#ifndef OCLGEN_SEMA_TYPEREADER_H
#define OCLGEN_SEMA_TYPEREADER_H

#include "sema/Context.h"
#include "syntax/Prototype.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringMap.h"

namespace oclgen {

/// Text that a record was given, and the variables that apply to it.
struct Scope {
  const llvm::Record &Def;
  llvm::StringRef Text;
  llvm::ArrayRef<Binding> Bindings = {};

  /// \p Part is a slice of Text.
  Place at(llvm::StringRef Part) const {
    return {&Def, Text, static_cast<size_t>(Part.data() - Text.data())};
  }
};

class TypeReader {
public:
  explicit TypeReader(Context &C) : C(C) {}

  void readDefinitions();

  /// Null after an error.
  const Type *resolve(const TypeSyntax &Syntax, const Scope &In);
  /// Replaces the variables in \p Word. Nothing after an error.
  std::optional<llvm::StringRef> expand(llvm::StringRef Word, const Scope &In);

  /// Null if there is none.
  const Type *named(const llvm::Record &Def) const {
    return ByRecord.lookup(&Def);
  }
  const Type *vector(const Type &Element, unsigned Width) const {
    return Width == 1 ? &Element : Vectors.lookup({&Element, Width});
  }
  const AddressSpace *space(llvm::StringRef Name) const {
    return Spaces.lookup(Name);
  }
  const Access *access(llvm::StringRef Name) const {
    return Accesses.lookup(Name);
  }

private:
  void readQualifiers();
  void readNamed(const llvm::Record &Def);
  void readScalar(const llvm::Record &Def, Type &Ty);
  void readComposite(const llvm::Record &Def, Type &Ty);
  void readFields(const llvm::Record &Def, Type &Ty);
  void addVectors(const llvm::Record &Def, const Type &Element);
  void add(const llvm::Record &Def, llvm::StringRef Name, const Type &Ty);

  /// As expand(), but the result may lie in \p Pasted.
  std::optional<llvm::StringRef> paste(llvm::StringRef Word, const Scope &In,
                                       llvm::SmallString<64> &Pasted);
  const Type *lookUp(llvm::StringRef Word, const Scope &In);
  const Type &pointer(const Type &Pointee, const AddressSpace &Space,
                      bool Const, bool Volatile);
  const Type &image(const Type &Bare, const Access &A);

  Context &C;
  llvm::StringRef LastSaved;
  llvm::StringMap<const Type *> ByName;
  llvm::StringMap<const llvm::Record *> Definers;
  llvm::StringMap<const AddressSpace *> Spaces;
  llvm::StringMap<const Access *> Accesses;
  llvm::DenseMap<const llvm::Record *, const Type *> ByRecord;
  llvm::DenseMap<std::pair<const Type *, unsigned>, const Type *> Vectors;
  llvm::DenseMap<const Type *, const Type *> Atomics;
  llvm::DenseMap<std::tuple<const Type *, const void *, unsigned>, const Type *>
      Qualified;
};

} // namespace oclgen

#endif
