// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "derive/DeviceVersions.h"
#include "model/Profile.h"

using namespace llvm;
using namespace oclgen;

static constexpr StringLiteral LanguageFeaturePrefix = "__opencl_c_";

/// OpenCL C 3.0 brought feature macros. Compilers also give 2.0 those for what
/// it has, and those of extensions.
static unsigned firstVersionOfFeature(const Model &M, const Option &Feature) {
  const Configuration Two{200, {}};
  bool InTwo = any_of(M.Options, [&](const Option *O) {
    return O->Guard.holds(Two) &&
           (O == &Feature || is_contained(O->Depends, &Feature));
  });
  return InTwo || extensionOf(M, Feature) ? 200 : 300;
}

static unsigned firstVersion(const Model &M, const Option &O) {
  if (!O.Extension && O.Name.starts_with(LanguageFeaturePrefix))
    return firstVersionOfFeature(M, O);
  for (unsigned Version : LanguageVersions)
    if (O.Needs.overlaps(!Condition::since(Version + 1)))
      return Version;
  return LanguageVersions.front();
}

std::map<unsigned, std::vector<StringRef>>
oclgen::macrosByFirstVersion(const Model &M) {
  std::map<unsigned, std::vector<StringRef>> Macros;
  for (const Option *O : M.Options)
    Macros[firstVersion(M, *O)].push_back(O->Name);
  Macros.erase(LanguageVersions.front());
  return Macros;
}

StringRef oclgen::noStandardMacro(const Model &M) {
  for (const Option *O : M.Options)
    if (O->Name.starts_with("__cl_clang_"))
      return O->Name;
  return "";
}
