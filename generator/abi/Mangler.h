// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The Itanium C++ ABI's symbols for overloadable functions, as clang writes
// them. A parameter is described from its scalar outwards:
//
//   Mangler M("vload4");
//   M.parameter("m");
//   M.parameter("f").qualified({1, "AS1"}, /*Const=*/true).pointer();
//   M.finish(); // "_Z6vload4mPU3AS1Kf"

#ifndef OCLGEN_ABI_MANGLER_H
#define OCLGEN_ABI_MANGLER_H

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace oclgen::abi {

struct MangledSpace {
  /// Tells apart two spaces that a target spells alike.
  unsigned Number;
  /// "AS1", "CLglobal", or nothing.
  std::string_view Qualifier;
};

class Mangler {
public:
  explicit Mangler(std::string_view Name) : Symbol("_Z" + sourceName(Name)) {}

  /// "9ndrange_t": a name, or the code of a named type.
  static std::string sourceName(std::string_view Name) {
    return std::to_string(Name.size()).append(Name);
  }

  /// Starts the next parameter with the code of a scalar, such as "Dh", or with
  /// a sourceName.
  Mangler &parameter(std::string_view Code) {
    Start = Symbol.size();
    Symbol += Code;
    Identity = Code;
    bool IsNamed = !Code.empty() && Code.front() >= '0' && Code.front() <= '9';
    return IsNamed ? wrap("") : *this;
  }

  /// A width of 1 changes nothing.
  Mangler &vector(unsigned Width) {
    return Width > 1 ? wrap("Dv" + std::to_string(Width) + "_") : *this;
  }
  Mangler &array(unsigned Length) {
    return wrap("A" + std::to_string(Length) + "_");
  }
  Mangler &atomic() { return wrap("U7_Atomic"); }

  /// In OpenCL C every pointee is qualified, and counts as a type of its own
  /// even if nothing is printed. In C++ a plain pointee is not.
  Mangler &qualified(MangledSpace Space, bool Const = false,
                     bool Volatile = false) {
    std::string Prefix;
    if (!Space.Qualifier.empty())
      Prefix = "U" + sourceName(Space.Qualifier);
    Prefix.append(Volatile, 'V').append(Const, 'K');
    Identity += " " + std::to_string(Space.Number);
    return wrap(Prefix);
  }
  Mangler &pointer() { return wrap("P"); }

  std::string finish(bool Variadic = false) {
    if (Variadic || Identity.empty())
      Symbol += Variadic ? 'z' : 'v';
    return std::move(Symbol);
  }

private:
  /// Adds a layer, or abbreviates the type if it has been mentioned.
  Mangler &wrap(std::string_view Prefix) {
    Identity.insert(0, Prefix);
    size_t Index = std::find(Seen.begin(), Seen.end(), Identity) - Seen.begin();
    if (Index == Seen.size()) {
      Seen.push_back(Identity);
      Symbol.insert(Start, Prefix);
      return *this;
    }
    Symbol.resize(Start);
    Symbol += "S_";
    if (Index--) {
      do
        Symbol.insert(Start + 1, 1,
                      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[Index % 36]);
      while (Index /= 36);
    }
    return *this;
  }

  std::string Symbol;
  /// Where the current parameter starts in Symbol, and that parameter with
  /// nothing abbreviated.
  size_t Start = 0;
  std::string Identity;
  std::vector<std::string> Seen;
};

} // namespace oclgen::abi

#endif
