// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A failed round as a program that carries its own inputs.

#include "batch/CombinedKernel.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclconform {

/// One line of comment, whatever is in \p Text.
static void printComment(raw_ostream &OS, const Twine &Text) {
  std::string Line = Text.str();
  for (char &C : Line)
    C = isPrint(C) ? C : ' ';
  // A backslash, or the trigraph for one, would join the next line to it.
  OS << "// " << StringRef(Line).rtrim("\\/ ") << '\n';
}

static void printTable(raw_ostream &OS, StringRef Name, const Bytes &Data) {
  constexpr size_t BytesPerLine = 32;
  OS << "constant uint " << Name << "[] __attribute__((aligned(128))) = {";
  for (size_t At = 0; At < Data.size(); At += 4)
    OS << (At % BytesPerLine ? "" : "\n ") << ' '
       << format_hex(support::endian::read32le(&Data[At]), 10) << ',';
  OS << "\n};\n";
}

static void printInstructions(raw_ostream &OS, OverloadCheck &Check,
                              const MemoryLayout &L, bool OneGroup) {
  const TestRound &T = Check.round();
  auto Sizes = [&](const std::array<size_t, 3> &Numbers) {
    auto Used = ArrayRef(Numbers).take_front(T.Items.Dimensions);
    return join(map_range(Used, [](size_t N) { return utostr(N); }), ",");
  };
  printComment(OS, Twine(OneGroup ? "Launch" : "Launch 'prepare' and then") +
                       " 'reproduce' with global size " +
                       Sizes(T.Items.Global) + ", local size " +
                       Sizes(T.Items.Local) + ", offset " +
                       Sizes(T.Items.Offset));
  printComment(OS, "and a buffer of " + Twine(L.GlobalBytes / 4) + " words.");
  for (const auto &[B, Offset] : L.Calls.front().Arguments) {
    if (B.After == &T.Result && T.Failure)
      printComment(OS, "That work-item's result is at byte " +
                           Twine(Offset + T.FailedItem * T.Result.stride()) +
                           ".");
    else if (B.K == Operand::Kind::Pointer && B.Memory != Space::Constant)
      printComment(OS, "The memory behind '" + B.Name + "' starts at byte " +
                           Twine(Offset) + ".");
    else if (B.K == Operand::Kind::Image)
      printComment(OS, "The bytes of '" + B.Name + "' are " +
                           toHex(B.Owner->Image.Data, /*LowerCase=*/true));
  }
}

std::string reproducerOf(OverloadCheck &Check, const Suite &S,
                         const DeviceInfo &Device,
                         const CheckOptions &Options) {
  const TestRound &T = Check.round();
  CombinedKernel Alone;
  Alone.add(Check, Device);
  MemoryLayout L(Alone.checks());
  bool OneGroup = T.Items.Global == T.Items.Local;

  std::string Text;
  raw_string_ostream OS(Text);
  printComment(OS, Check.T.Prototype);
  if (T.Failure) {
    for (const std::string &Input : T.Failure->Inputs)
      printComment(OS, "  " + Input);
    printComment(OS, "expected: " + T.Failure->Expected);
    printComment(OS, "actual:   " + T.Failure->Actual);
  }
  printComment(OS,
               "Build with -cl-std=CL" + versionText(Options.Language) + ".");
  printInstructions(OS, Check, L, OneGroup);
  OS << '\n';
  printProgramStart(OS, S, Options, Alone);
  Alone.printCallees(OS, L);

  // The results must not be there before the kernel has made them.
  Bytes Initial = L.block(Space::Global);
  for (const MemoryLayout::Call &C : L.Calls)
    for (const auto &[B, Offset] : C.Arguments)
      if (B.Before && B.Before == B.After)
        std::fill_n(Initial.begin() + Offset, B.Before->Data.size(), 0);
  printTable(OS, "initial", Initial);
  if (L.ConstantBytes)
    printTable(OS, "constants", L.block(Space::Constant));

  OS << (OneGroup ? "" : "kernel ") << "void prepare(global uint *memory) {\n"
     << "  for (size_t k = TEST_ITEM; k < " << L.GlobalBytes
     << "; k += " << T.items()
     << ")\n    ((global uchar *)memory)[k] = ((constant uchar "
        "*)initial)[k];\n}\n"
     << "kernel void reproduce(global uint *memory";
  CombinedKernel::printObjectParameters(OS, L);
  OS << ") {\n";
  if (L.LocalBytes)
    OS << "  local uint scratch[" << L.LocalBytes / 4
       << "] __attribute__((aligned(128)));\n";
  if (OneGroup)
    OS << "  prepare(memory);\n  barrier(CLK_GLOBAL_MEM_FENCE);\n";
  Alone.printBody(OS, L);
  OS << "}\n";
  return Text;
}

} // namespace oclconform
