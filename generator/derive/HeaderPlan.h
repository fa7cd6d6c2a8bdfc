// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What a selection keeps of opencl_ext.h, in which order, and what has to be
// declared around it.

#ifndef OCLGEN_DERIVE_HEADERPLAN_H
#define OCLGEN_DERIVE_HEADERPLAN_H

#include "model/Fallback.h"
#include "model/Selection.h"
#include "llvm/ADT/DenseSet.h"

namespace oclgen {

/// The header defines it where builtins come from clang's table, which
/// in C declares nothing until a call finds no function of its name.
inline constexpr llvm::StringLiteral UsesTableMacro = "__OCLEXT_TABLE";

/// Where the compiler may declare builtins from that table or one like it.
Condition usesBuiltinTable();
/// Where the compiler's declarations are known to follow its macros.
Condition hasClangsHeaders();

/// \p Guard without what a profile decides. The kernel's switches stay open.
Condition resolveForHeader(const Selection &S, Condition Guard);

/// "OPENCL_EXT_cl_khr_subgroups".
std::string statusMacro(const FallbackPart &Part);

/// Defined once the header has been read with \p Part turned on.
std::string includedMacro(const FallbackPart &Part);

/// Copies of \p Part's types and macros, guarded for a compiler that lacks
/// them.
struct MissingTypes {
  std::vector<Type> Types;
  std::vector<Macro> Macros;
};
MissingTypes missingTypes(const Selection &S, const FallbackPart &Part);

/// A copy of \p O, guarded by where the device truly has it and clang would
/// declare it.
Overload asDeclaredNatively(const Model &M, const Overload &O);

struct PlannedFunction {
  const FallbackFunction *F;
  Condition Guard;
  /// Another part may have declared it, since it defines others of its name.
  bool SharesName = false;
};

struct PartPlan {
  const FallbackPart *Part = nullptr;
  /// Where the kernel has asked for it, or for a part that uses it.
  Condition Requested = Condition::never();
  /// Whether more than its status is kept, and whether that is.
  bool Texts = false, Status = false;
  /// The extension is emulated where one of these holds; else native here.
  std::vector<Condition> Emulated;
  Condition Native;

  /// Where no other part has declared a builtin that it defines.
  Condition Unshared;
  /// The names of which a kernel may have no function of its own at all, and
  /// where: some of its calls would go to the header's overloads instead.
  std::vector<std::pair<Condition, llvm::StringRef>> Reserved;
  /// The names that are defined under another, which says how to keep a
  /// kernel's own, and where: the driver's log would not say so otherwise.
  std::vector<std::pair<Condition, llvm::StringRef>> Claimed;
  /// The builtins that its definitions would hide, or the compiler not know,
  /// and where that is so.
  std::vector<Overload> Declarations;
  Condition Declare;

  /// Those that are called before their definitions.
  std::vector<PlannedFunction> Early;
  /// Within a run no function calls another, and equal guards are neighbours.
  std::vector<std::vector<PlannedFunction>> Runs;
  /// The builtins that it defines, and the others that it calls.
  std::vector<llvm::StringRef> Defined, Called;
};

std::vector<PartPlan> planHeader(const Selection &S);

/// What the guards of \p Run have in common.
Condition sharedGuard(llvm::ArrayRef<PlannedFunction> Run);

/// What has to be worked out before some guards can be tested.
struct Misreports {
  /// Every macro that the guards or the Truths test.
  std::set<llvm::StringRef> Tested;
  /// The header's own macros for what drivers misreport, and where each holds.
  std::vector<std::pair<std::string, Condition>> Truths;
};
Misreports misreportsIn(const Selection &S, llvm::ArrayRef<Condition> Guards);

/// The builtins that the \p Needed functions of \p Part call, and that clang's
/// table may lack or a definition of one of \p Defined hide.
std::vector<Overload>
calledBuiltins(const Model &M, const FallbackPart &Part,
               const llvm::DenseSet<const FallbackFunction *> &Needed,
               const llvm::DenseSet<const Overload *> &Defined);

/// The fallbacks of \p Overloads and all the helpers that they call.
llvm::DenseSet<const FallbackFunction *>
neededFunctions(const Model &M, llvm::ArrayRef<const Overload *> Overloads);

} // namespace oclgen

#endif
