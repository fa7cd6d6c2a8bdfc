// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A failed round as a program that carries its own inputs.

#include "batch/CombinedKernel.h"
#include "batch/Reproducers.h"

#include "llvm/Support/Endian.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclconform {

static void printTable(raw_ostream &OS, StringRef Name, const Bytes &Data) {
  constexpr size_t BytesPerLine = 32;
  OS << "constant uint " << Name << "[] __attribute__((aligned(128))) = {";
  for (size_t At = 0; At < Data.size(); At += 4)
    OS << (At % BytesPerLine ? "" : "\n ") << ' '
       << format_hex(support::endian::read32le(&Data[At]), 10) << ',';
  OS << "\n};\n";
}

static CheckedNumber locate(const TestRound &T, const MemoryLayout &L) {
  const WrongNumber &Wrong = *T.Culprit;
  const Slot *Owner = Wrong.Argument ? &T.Slots[*Wrong.Argument] : nullptr;
  size_t Object = 0;
  for (const auto &[B, Offset] : L.Calls.front().Arguments) {
    Object += !B.Before;
    if (Owner && B.Owner == Owner)
      return checkOf(Wrong, Object, Wrong.Offset);
    if (B.After == (Owner ? &Owner->After : &T.Result))
      return checkOf(Wrong, 0, Offset + Wrong.Offset);
  }
  llvm_unreachable("a wrong number is in something that the kernel was given");
}

Reproducer wholeRound(OverloadCheck &Check, const Suite &S,
                      const DeviceInfo &Device, const CheckOptions &Options) {
  const TestRound &T = Check.round();
  CombinedKernel Alone;
  Alone.add(Check, Device);
  MemoryLayout L(Alone.checks());
  bool OneGroup = T.Items.Global == T.Items.Local;

  Reproducer R;
  R.Launched =
      Alone.launchOf("reproduce", L, {BufferArgument{Bytes(L.GlobalBytes)}});
  if (!OneGroup)
    R.Launched->Before = {"prepare"};
  if (T.Culprit)
    R.Checked = locate(T, L);

  raw_string_ostream OS(R.Source);
  printProgramStart(OS, S, Options, Alone);
  Alone.printCallees(OS, L);

  // The results must not be there before the kernel has made them.
  Bytes Initial = L.block(Space::Global);
  for (const MemoryLayout::Call &C : L.Calls)
    for (const auto &[B, Offset] : C.Arguments)
      if (B.Before && B.Before == B.After)
        std::fill_n(Initial.begin() + Offset, B.Before->Data.size(), Unwritten);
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
  return R;
}

} // namespace oclconform
