// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What opencl_ext.h is made of: OpenCL C text, and where each piece applies.

#ifndef OCLGEN_MODEL_FALLBACK_H
#define OCLGEN_MODEL_FALLBACK_H

#include "model/Model.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

#include <map>
#include <vector>

namespace oclgen {

/// A compiler whose macros cannot be taken at their word.
struct Driver {
  /// The header defines Macro where Signs holds.
  llvm::StringRef Macro, Summary;
  Condition Signs;
  /// Its headers define builtins as macros for this and their names.
  llvm::StringRef RenamePrefix;
  /// Its build log shows the text of errors, and no line of the source.
  bool QuotesNoLines = false;
};

/// One row of a Fallback, an Implementation or a HeaderFunction.
struct FallbackFunction {
  llvm::StringRef Name, Summary;
  /// The same for neighbours that were made from one body.
  unsigned Family = 0;
  /// The builtin that it stands in for, if any.
  const Overload *Emulates = nullptr;
  /// Its own prototype. Null for one that the parser could not read.
  const Overload *Declared = nullptr;
  /// From an Implementation: only the header has it.
  bool Alternative = false;
  /// False for a helper that never meets another of its name.
  bool Overloaded = true;
  /// The prototype, unless it emulates a builtin.
  std::string Head;
  /// Indented, with a newline after each line.
  std::string Body;
  /// Where the body compiles, where the driver has the builtin, and where the
  /// header defines the function.
  Condition Possible, Native, Guard;
  /// The names that the body calls, and the names of its variables.
  llvm::ArrayRef<llvm::StringRef> Calls, Locals;
};

/// One row of a HeaderText or a HeaderMacro.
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
  /// What kernels can use that no specification has. These guards leave out
  /// the requests, and hold whether or not the device has the extension.
  std::vector<const Builtin *> OwnFunctions;
  std::vector<Macro> OwnDefinitions;
  /// The parts that define what its functions call or its guards test.
  std::vector<const FallbackPart *> Uses;

  /// What is left of \p Guard on a device that has the extension.
  Condition granted(Condition Guard) const;
};

/// With one of a part's Requests, a macro that turns it on.
inline constexpr llvm::StringLiteral RequestPrefix = "OPENCL_EXT_WANT_";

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
  llvm::DenseMap<llvm::StringRef, llvm::ArrayRef<const Overload *>> Overloads;

  /// \p Guard with each misreported macro replaced by the header's own.
  Condition corrected(Condition Guard) const;
};

/// \p Guard without what only clang declares.
Condition asSpecified(Condition Guard);

} // namespace oclgen

#endif
