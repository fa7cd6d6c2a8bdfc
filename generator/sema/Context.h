// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the steps of the reader share while they build the model.

#ifndef OCLGEN_SEMA_CONTEXT_H
#define OCLGEN_SEMA_CONTEXT_H

#include "model/Model.h"
#include "tablegen/Diagnostics.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/StringSaver.h"

namespace llvm {
class Init;
class RecordKeeper;
} // namespace llvm

namespace oclgen {

class TypeReader;

/// Owns what the model points to. Strings that TableGen parsed live as long.
class Arena {
public:
  template <typename T> T &make() {
    T *Object = new (Memory.Allocate<T>()) T();
    if constexpr (!std::is_trivially_destructible_v<T>)
      Owned.emplace_back(Object, [](void *P) { static_cast<T *>(P)->~T(); });
    return *Object;
  }
  template <typename T> llvm::ArrayRef<T> copy(llvm::ArrayRef<T> Items) {
    static_assert(std::is_trivially_destructible_v<T>);
    return Items.copy(Memory);
  }
  /// \p A and then \p B.
  template <typename T>
  llvm::ArrayRef<T> copy(llvm::ArrayRef<T> A, llvm::ArrayRef<T> B) {
    static_assert(std::is_trivially_destructible_v<T>);
    T *Both = Memory.Allocate<T>(A.size() + B.size());
    return {Both,
            llvm::uninitialized_copy(B, llvm::uninitialized_copy(A, Both))};
  }
  llvm::StringRef save(llvm::StringRef Text) { return Strings.save(Text); }

private:
  llvm::BumpPtrAllocator Memory;
  llvm::UniqueStringSaver Strings{Memory};
  std::vector<std::unique_ptr<void, void (*)(void *)>> Owned;
};

/// The most rows that all families together may have.
inline constexpr uint64_t RowLimit = 2'000'000;

/// One row of a For.
struct Row {
  llvm::ArrayRef<Binding> Bindings;
  /// Each binding's value as the spec wrote it; null for a vector type.
  llvm::ArrayRef<const llvm::Init *> Values;
  Condition Guard;
  Attributes Attrs;

  /// Null if \p Name is not bound.
  const llvm::Init *value(llvm::StringRef Name) const;
};

/// Whether \p Bindings give all the variables of one row of \p Filter its
/// values.
bool matchesAny(llvm::ArrayRef<Binding> Bindings, llvm::ArrayRef<Row> Filter);

/// Adds the Attribute record \p Def.
void addAttribute(Attributes &To, const llvm::Record &Def);
void addAttributes(Attributes &To, Attributes More);

/// A Builtin with its record, and the row behind each of its overloads.
struct ExpandedBuiltin {
  const llvm::Record *Def;
  Builtin *Family;
  std::vector<Row> Rows;
};

struct Context {
  const llvm::RecordKeeper &Records;
  Diagnostics &Diags;
  Arena &Store;
  Model &M;
  TypeReader *Types = nullptr;
  std::vector<ExpandedBuiltin> Expanded = {};
  mutable llvm::DenseMap<const llvm::Record *,
                         std::vector<const llvm::Record *>>
      ByClass{};

  /// The records of a class in the order of the specs.
  std::vector<const llvm::Record *> definitions(llvm::StringRef Class) const;
  /// A source buffer's Location::File.
  llvm::StringRef fileName(unsigned Buffer);
  Location locationOf(const llvm::Record &Def);
  /// The section or extension above \p Def in its file.
  const Unit *ownerOf(const llvm::Record &Def);

  /// Reads a Condition record. Errors point at \p User.
  Condition condition(const llvm::Record &Def, const llvm::Record &User);
  /// All of a list<Condition> field.
  Condition conditions(const llvm::Record &Def, llvm::StringRef Field);
  /// The owner's guard and the record's Requires.
  Condition guardOf(const llvm::Record &Def);

  /// How many rows a dag of "each" and "oneof" has, without making them.
  static uint64_t countRows(const llvm::Init &For);
  /// Expands a dag of "each" and "oneof". No rows after an error.
  std::vector<Row> rows(const llvm::Record &Def, const llvm::Init &For);
  /// Reads a type such as "int{n}". Null after an error.
  const Type *type(const llvm::Record &Def, llvm::StringRef Text,
                   llvm::ArrayRef<Binding> Bindings = {});

  /// Reports that \p Def has \p Name where it needs a builtin's.
  void reportUnknownBuiltin(const llvm::Record &Def, llvm::StringRef Name);
  /// The same for an extension's or a feature's.
  void reportUnknownOption(const llvm::Record &Def, llvm::StringRef Name);
  /// Reports each variable of \p Rows that no other field of \p Def mentions.
  void checkVariablesAreUsed(const llvm::Record &Def, llvm::ArrayRef<Row> Rows);
  /// Whether a device that has what its options depend on can meet \p Guard.
  bool canHold(Condition Guard);

  /// The folder of the bundled specs, with a final slash.
  llvm::StringRef BundledRoot = {};
  /// By source buffer: where each unit starts.
  llvm::DenseMap<unsigned, std::vector<std::pair<const char *, const Unit *>>>
      UnitStarts = decltype(UnitStarts)();
  llvm::DenseMap<const llvm::Record *, Condition> Conditions =
      decltype(Conditions)();
  /// The conditions that are being read, to find cycles.
  std::vector<const llvm::Record *> OpenConditions = {};
};

/// Fills \p Family with an overload of the field Prototype for each of \p Rows,
/// and leaves the rows that gave one. False after an error.
bool expandPrototype(Context &C, const llvm::Record &Def, Condition Guard,
                     Builtin &Family, std::vector<Row> &Rows);

// The steps, in order. Each reports through Context::Diags and carries on.
void readUnits(Context &C);
/// False if the specs are too large to go on.
bool readBuiltins(Context &C);
void checkOverloads(Context &C);
void readDeclarations(Context &C);
void readLowerings(Context &C);
void readFallbacks(Context &C);
void readTests(Context &C);
void readDerivations(Context &C);
void readDocs(Context &C);
void readClangReleases(Context &C);

} // namespace oclgen

#endif
