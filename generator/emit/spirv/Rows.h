// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A constant C++ array, built row by row.

#ifndef OCLGEN_EMIT_SPIRV_ROWS_H
#define OCLGEN_EMIT_SPIRV_ROWS_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/raw_ostream.h"

namespace oclgen {

class Rows {
public:
  Rows(llvm::StringRef Element, llvm::StringRef Name)
      : Element(Element), Name(Name) {
    Stream.reserveExtraSpace(1 << 19);
    Stream.SetBufferSize(1 << 14);
  }
  ~Rows() { Stream.flush(); }

  unsigned size() const { return Count; }
  /// The text of a new row, which the caller writes. It continues the current
  /// line if \p Packed and there is room.
  llvm::raw_ostream &add(bool Packed = false) {
    if (Count++)
      Stream << ',';
    if (!Packed || !LineStart || Stream.tell() - LineStart > 88)
      startLine();
    else
      Stream << ' ';
    return Stream;
  }

  void print(llvm::raw_ostream &OS) const {
    OS << "\ninline constexpr std::array<" << Element << ", " << Count << "> "
       << Name << " = {";
    Stream.flush();
    if (Count)
      OS << '{' << Text << "\n}";
    OS << "};\n";
  }

private:
  void startLine() {
    Stream << "\n  ";
    LineStart = Stream.tell();
  }

  llvm::StringRef Element, Name;
  std::string Text;
  mutable llvm::raw_string_ostream Stream{Text};
  size_t LineStart = 0;
  unsigned Count = 0;
};

} // namespace oclgen

#endif
