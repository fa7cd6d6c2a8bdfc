// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "run/BuildLog.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace oclconform {
namespace {

/// A demangled signature in the words of OpenCL C. PoCL gives builtins a prefix
/// and has names for the address spaces, where SPIR has numbers.
std::string respell(std::string Signature) {
  static const std::pair<Regex, StringRef> Rules[] = {
      {Regex("^_cl_"), ""},
      {Regex("unsigned "), "u"},
      {Regex(R"( vector\[([0-9]+)\])"), R"(\1)"},
      {Regex("([a-z]+) _Atomic"), R"(atomic_\1)"},
      {Regex("ocl_(image[a-z0-9_]+)_ro"), R"(read_only \1_t)"},
      {Regex("ocl_(image[a-z0-9_]+)_wo"), R"(write_only \1_t)"},
      {Regex("ocl_(image[a-z0-9_]+)_rw"), R"(read_write \1_t)"},
      {Regex("ocl_sampler"), "sampler_t"},
      {Regex(" CL([a-z])"), R"( \1)"},
      {Regex(" AS1"), " global"},
      {Regex(" AS2"), " constant"},
      {Regex(" AS3"), " local"},
      {Regex(" AS4"), " generic"}};
  for (const auto &[Pattern, Replacement] : Rules)
    while (Pattern.match(Signature))
      Signature = Pattern.sub(Replacement, Signature);
  return Signature;
}

/// The same for every order of the qualifiers in a parameter.
std::string canonical(StringRef Signature) {
  auto [Name, Parameters] = Signature.split('(');
  std::string Key = Name.str();
  for (StringRef Parameter : split(Parameters, ',')) {
    SmallVector<StringRef> Words;
    SplitString(Parameter, Words, " *)");
    erase(Words, "private");
    sort(Words);
    Key += "," + join(Words, " ") + (Parameter.contains('*') ? "*" : "");
  }
  return Key;
}

} // namespace

BuildLog::BuildLog(StringRef Text) : Text(Text) {
  static const Regex Complaint(
      "cannot find|not found|undefined|unresolved|unimplemented",
      Regex::IgnoreCase);
  for (StringRef Line : split(Text, '\n')) {
    if (!Complaint.match(Line))
      continue;
    for (size_t At; (At = Line.find("_Z")) != StringRef::npos;) {
      StringRef Symbol = Line.substr(At).take_while(
          [](char C) { return isAlnum(C) || C == '_'; });
      Missing[canonical(respell(demangle(Symbol)))] = Symbol;
      Line = Line.substr(At + Symbol.size());
    }
  }
}

StringRef BuildLog::missingSymbol(StringRef Signature) const {
  return Missing.lookup(canonical(Signature));
}

size_t BuildLog::mentions(StringRef Name) const {
  return count_if(split(Text, '\n'), [&](StringRef Line) {
    auto [Before, After] = Line.split(Name);
    return Before.size() < Line.size() && !After.starts_with("_") &&
           (Before.empty() || !isAlpha(Before.back()));
  });
}

} // namespace oclconform
