// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the host expects of a builtin. A file adds its references like this:
//
//   const RegisterReferences Registered([](References &R) {
//     R.add("twice", integerLanes([](Lane X) { return 2 * X[0].integer(); }));
//   });

#ifndef OCLCONFORM_REFERENCE_REFERENCE_H
#define OCLCONFORM_REFERENCE_REFERENCE_H

#include "reference/TestRound.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/Twine.h"

#include <functional>

namespace oclconform {

enum class Shape : uint8_t {
  /// One work-group. A test with local memory always gets this.
  OneGroup,
  /// The same, with a size that sub-groups divide.
  WholeSubGroups,
  /// Several work-groups, which contend for global memory.
  ManyGroups,
  /// Two dimensions or three, several work-groups in each, and an offset.
  Plane,
  Grid
};

struct Reference {
  /// Compares the outputs, through TestRound::expectResult and its kin.
  std::function<void(TestRound &)> Verify;
  /// Replaces the inputs for which the specification defines no result.
  std::function<void(TestRound &)> Prepare = nullptr;
  /// Which of the name's overloads it is for. All, if null.
  std::function<bool(const Test &)> Applies = nullptr;

  Shape Launched = Shape::OneGroup;
  bool UsesSubGroups = false;
  /// The elements behind each pointer; 0 for Operand::Extent per work-item.
  size_t Elements = 0;
  /// It can do with half as many, and so on down to this.
  size_t FewestElements = SIZE_MAX;

  /// Narrows Applies.
  Reference when(std::function<bool(const Test &)> Predicate) &&;
  Reference prepare(std::function<void(TestRound &)> Step) &&;
};

class References {
public:
  /// Null if \p T has none.
  static const Reference *find(const Test &T);

  /// Why \p T cannot have one. Empty if it could.
  static llvm::StringRef whyNone(const Test &T);

  void add(const llvm::Twine &Name, Reference R);
  void addNone(const llvm::Twine &Name, llvm::StringRef Why) {
    None[Name.str()] = Why;
  }

private:
  static const References &all();

  llvm::StringMap<llvm::StringRef> None;
  llvm::StringMap<std::vector<Reference>> ByName;
};

struct RegisterReferences {
  explicit RegisterReferences(void (*Add)(References &));
};

/// One component of each argument. A scalar argument is in every lane.
using Lane = llvm::ArrayRef<Scalar>;

/// For a function of one work-item's arguments with one right result.
Reference exactValues(
    std::function<Value(llvm::ArrayRef<Value>, const Operand &Result)>);
/// The same for a function that treats each component alone.
Reference exactLanes(std::function<Scalar(Lane, ScalarType Result)>);
/// The same for an integer result, which wraps to the result's type.
Reference integerLanes(std::function<Wide(Lane)>);

/// A Prepare step that lets \p Fix change each lane of the arguments. Of a
/// scalar beside vectors it keeps what \p Fix made of it in the first lane.
std::function<void(TestRound &)>
fixLanes(std::function<void(llvm::MutableArrayRef<Scalar>, Random &)> Fix);

/// Every argument and the result is a scalar or a vector.
bool mapsValues(const Test &T);
/// Predicates for Reference::when, on the first argument.
bool takesFloats(const Test &T);
bool takesIntegers(const Test &T);

} // namespace oclconform

#endif
