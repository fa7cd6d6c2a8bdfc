// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// An execution suite, as "oclgen emit execution-suite" writes it.
// docs/suites.md gives the format.

#ifndef OCLCONFORM_SUITE_SUITE_H
#define OCLCONFORM_SUITE_SUITE_H

#include "abi/GuardJson.h"
#include "abi/SuiteFormat.h"
#include "suite/Scalar.h"

#include "llvm/Support/Error.h"
#include "llvm/Support/VersionTuple.h"

#include <memory>
#include <set>

namespace oclconform {

/// Where an overload exists.
using Guard = oclgen::abi::GuardTree;
using oclgen::abi::GuardKind;

/// \p Macros has the extensions and features of that OpenCL C version, and
/// __IMAGE_SUPPORT__ and __EMBEDDED_PROFILE__ where they apply.
bool holds(const Guard &G, unsigned Language,
           const std::set<std::string> &Macros);
/// Adds the macros that \p G tests.
void collectMacros(const Guard &G, std::set<std::string> &Macros);

enum class Space : uint8_t { Global, Local, Constant, Private };

/// An argument or the result, and how its kernel gets or leaves it.
struct Operand {
  using Kind = oclgen::abi::OperandKind;

  Kind K = Kind::Internal;
  /// For an image, Spelling is its type without the access qualifier. For a
  /// buffer it is the type of the elements as the kernel declares them.
  std::string Name, Spelling;
  /// Of the value, or of what it points to.
  ScalarType Type;
  unsigned Width = 1;
  /// Literal: the number that the kernel passes.
  int64_t Constant = 0;
  /// PerItem: the only values that it may have, unless this is empty.
  std::vector<int64_t> Choices;

  /// Pointer. One to the generic address space points into global memory.
  Space Memory = Space::Global;
  /// How many elements a work-item needs to itself. Of private memory it has
  /// no more.
  unsigned Extent = 1;

  /// Internal: what the kernel passes, if that is one expression.
  std::string Expression;

  /// Image.
  std::string Access;
};

/// One of a unit's kernels.
struct Kernel {
  std::string Name;
  /// Empty if the test has no such kernel.
  std::string Source;
};

/// Kernels that put a builtin to use, for one that no single call can check.
struct TestProgram {
  std::shared_ptr<const Guard> Exists;
  Kernel Text;
  /// They run in this order, on one buffer of ints and perhaps one pipe.
  std::vector<std::string> Kernels;
  /// The most work-items to run them with, in one work-group.
  unsigned Items = 1;
  /// What the pipe holds at most; 0 for no pipe.
  unsigned Packets = 0;
  bool Enqueues = false;
  /// What they leave in the buffer.
  std::vector<int64_t> Expected;
};

/// One overload.
struct Test {
  /// "fmax", "fmax(float4, float)", and "float4 fmax(float4 x, float y)". The
  /// signature is unique among the tests whose guards hold together.
  std::string Name, Signature, Prototype;
  /// The extension, or the section of the core specification.
  std::string Unit;
  bool IsExtension = false;
  /// Where it is specified, with the address, if the suite says.
  std::string Document;
  /// The extension, and the version of it, that added it. Empty for the first.
  std::string AddedBy;
  llvm::VersionTuple AddedIn;
  /// It comes from oclgen's own specs, so the host references know its name.
  bool Bundled = false;
  /// The compiler implements it, and Call is a kernel to build as it is.
  bool Verbatim = false;
  std::shared_ptr<const Guard> Exists;

  Operand Result;
  std::vector<Operand> Arguments;

  Kernel Call, Fallback, Examples;
  /// The functions that Fallback calls. A unit's tests share them.
  std::shared_ptr<const std::string> Library;
  /// What the fallback needs from the device.
  std::shared_ptr<const Guard> FallbackExists;
  /// oclgen's own SPIR-V lowering makes the builtin from that fallback.
  bool LowersToFallback = false;
  std::shared_ptr<const TestProgram> Program;
  /// Each example's arguments, as the spec writes them.
  std::vector<std::vector<std::string>> ExampleArguments;
  /// Examples also takes local memory and the images.
  bool ExamplesTakeScratch = false;
};

struct Suite {
  /// Reads manifest.json and the kernels in \p Folder.
  static llvm::Expected<Suite> load(llvm::StringRef Folder);

  /// What every program starts with.
  std::string Prelude;
  /// In the order of the specs, so neighbours make cheap batches.
  std::vector<Test> Tests;
  std::vector<oclgen::abi::FeatureQuery> Queries;
};

} // namespace oclconform

#endif
