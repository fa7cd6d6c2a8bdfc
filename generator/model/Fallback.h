// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What opencl_ext.h is made of: OpenCL C text, and where each piece applies.

#ifndef OCLGEN_MODEL_FALLBACK_H
#define OCLGEN_MODEL_FALLBACK_H

#include "model/Condition.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

#include <map>
#include <vector>

namespace oclgen {

struct Overload;
struct Unit;

/// A compiler whose macros cannot be taken at their word.
struct Driver {
  /// The header defines Macro where Signs holds.
  llvm::StringRef Macro, Summary;
  Condition Signs;
};

/// One fallback, or one row of a HeaderFunction.
struct FallbackFunction {
  llvm::StringRef Name, Summary;
  /// The same for neighbours that were made from one body.
  unsigned Family = 0;
  /// Null for a HeaderFunction.
  const Overload *Emulates = nullptr;
  /// False for a helper that never meets another of its name.
  bool Overloaded = true;
  /// A HeaderFunction's prototype.
  std::string Head;
  /// Indented, with a newline after each line.
  std::string Body;
  /// Where the body compiles, where the driver has the builtin, and where the
  /// header defines the function.
  Condition Possible, Native, Guard;
  /// The names that the body calls, and the names of its variables.
  llvm::SmallVector<llvm::StringRef, 4> Calls;
  llvm::ArrayRef<llvm::StringRef> Locals;
};

/// One row of a HeaderText.
struct FallbackText {
  std::string Text;
  Condition Guard;
};

/// What one extension or section adds to the header.
struct FallbackPart {
  const Unit *Owner = nullptr;
  /// Each turns the part on. Empty if it is always on.
  std::vector<llvm::StringRef> Requests;
  /// The macros of the extension and of the features in its file.
  std::set<llvm::StringRef> OwnMacros;
  std::vector<FallbackText> Texts;
  /// The macros that Texts define.
  std::vector<llvm::StringRef> Defines;
  std::vector<FallbackFunction> Functions;
  /// The parts that define what its functions call.
  std::vector<const FallbackPart *> Uses;

  /// What is left of \p Guard on a device that has the extension.
  Condition granted(Condition Guard) const;
};

/// The header defines this prefix and a misreported macro where that is true.
inline constexpr llvm::StringLiteral TruthPrefix = "__OCLEXT_TRULY_";

struct FallbackModel {
  /// The kernel asks for every fallback there is.
  Condition Forced;
  std::vector<Driver> Drivers;
  /// For a macro that some driver misreports, where it is true.
  std::map<llvm::StringRef, Condition> Truth;
  /// Each comes after the ones that it uses.
  std::vector<const FallbackPart *> Parts;
  /// Every overload of each name that a function has or calls.
  llvm::DenseMap<llvm::StringRef, std::vector<const Overload *>> Overloads;

  /// \p Guard with each misreported macro replaced by the header's own.
  Condition corrected(Condition Guard) const;
};

/// \p Guard without what only clang declares.
Condition asSpecified(Condition Guard);

} // namespace oclgen

#endif
