// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "cli/Libraries.h"
#include "model/Spelling.h"
#include "syntax/Scanner.h"

using namespace llvm;
using namespace oclgen;

LibraryOptions::LibraryOptions(Command &Owner)
    : Triple(
          "target", cl::value_desc("TRIPLE"),
          cl::desc("Use this target's symbols, for a library or a JSON dump"),
          cl::sub(Owner), cl::cat(optionCategory())),
      Prefix("prefix", cl::value_desc("TEXT"),
             cl::desc("The library puts TEXT before the builtins' names"),
             cl::sub(Owner), cl::cat(optionCategory())),
      Renames("rename", cl::CommaSeparated, cl::value_desc("NAME=OTHER,..."),
              cl::desc("The library calls the builtin NAME by another name"),
              cl::sub(Owner), cl::cat(optionCategory())) {}

Error LibraryOptions::check() const {
  if (!Prefix.empty() && !isIdentifier(Prefix))
    return createStringError("--prefix takes the start of an identifier");
  for (StringRef Pair : Renames)
    if (!isIdentifier(Pair.split('=').first) ||
        !isIdentifier(Pair.split('=').second))
      return createStringError("--rename takes NAME=OTHER, not '" + Pair + "'");
  return Triple.empty() ? Error::success() : symbolStyleFor(Triple).takeError();
}

Expected<audit::Renaming> LibraryOptions::renaming(const Model &M) const {
  audit::Renaming Result{Prefix, {}};
  if (Renames.empty())
    return Result;
  std::set<StringRef> Known;
  for (const Overload *O : Selection{M}.overloads())
    Known.insert(O->Name);
  for (StringRef Pair : Renames) {
    auto [Name, Other] = Pair.split('=');
    if (!Known.contains(Name))
      return createStringError("--rename: unknown builtin '" + Name + "'" +
                               Suggestion(Name).considerAll(Known).hint());
    Result.Names[Name.str()] = Other;
  }
  return Result;
}
