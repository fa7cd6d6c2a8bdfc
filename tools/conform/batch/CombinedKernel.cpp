// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "batch/CombinedKernel.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclconform {

/// Drivers pay for each kernel, but their optimizers are not linear in its
/// size.
constexpr size_t MaxChecks = 64;
/// What every device has, in the full and in the embedded profile.
constexpr size_t MaxImages[] = {8, 1};
/// Each work-item reports its sub-group, its id in it, and their largest size.
constexpr unsigned SubGroupReportWidth = 4;

static size_t reserve(size_t &Used, size_t Size) {
  return std::exchange(Used, Used + alignTo(Size, Alignment));
}

static Column subGroupReport(const Range &Items) {
  return {UIntType, SubGroupReportWidth, Items.items()};
}

MemoryLayout::MemoryLayout(ArrayRef<OverloadCheck *> Checks) {
  for (OverloadCheck *Check : Checks)
    for (Invocation &Given : Check->invocations()) {
      Call &Next = Calls.emplace_back(Call{Given.Callee, {}});
      for (Binding &B : Given.Bindings)
        Next.Arguments.push_back({std::move(B), 0});
    }

  auto Place = [&](Space Memory, size_t &Used) {
    for (Call &C : Calls)
      for (auto &[B, Offset] : C.Arguments)
        if (B.Before && B.Memory == Memory)
          Offset = reserve(Used, B.Before->Data.size());
  };
  Place(Space::Constant, ConstantBytes);
  Place(Space::Local, LocalBytes);
  GlobalBytes = LocalBytes;
  if (Checks.front()->usesSubGroups())
    SubGroupOffset = reserve(
        GlobalBytes, subGroupReport(Checks.front()->round().Items).Data.size());
  Place(Space::Global, GlobalBytes);
  GlobalBytes = std::max(GlobalBytes, Alignment);

  for (const Call &C : Calls)
    for (const auto &[B, Offset] : C.Arguments) {
      Images += B.K == Operand::Kind::Image;
      if (B.Memory == Space::Local && B.Before->stride() == Alignment)
        LocalType = B.Spelling;
    }
}

Bytes MemoryLayout::block(Space Memory) const {
  bool Constant = Memory == Space::Constant;
  Bytes Block(Constant ? ConstantBytes : GlobalBytes);
  for (const Call &C : Calls)
    for (const auto &[B, Offset] : C.Arguments)
      if (B.Before && (B.Memory == Space::Constant) == Constant)
        copy(B.Before->Data, Block.begin() + Offset);
  return Block;
}

bool CombinedKernel::add(OverloadCheck &Check, const DeviceInfo &Device) {
  auto Kind = [](OverloadCheck &Of) {
    return std::tuple(Of.round().Items, Of.How == OverloadCheck::Method::Build,
                      Of.usesSubGroups());
  };
  if (!Checks.empty() &&
      (Checks.size() == MaxChecks || Kind(Check) != Kind(*Checks[0])))
    return false;
  MemoryLayout Own(&Check);
  if (!Checks.empty() &&
      (LocalBytes + Own.LocalBytes > usableLocalMemory(Device) ||
       ConstantBytes + Own.ConstantBytes > Device.ConstantMemory ||
       Images + Own.Images > MaxImages[Device.Embedded]))
    return false;
  LocalBytes += Own.LocalBytes;
  ConstantBytes += Own.ConstantBytes;
  Images += Own.Images;
  Checks.push_back(&Check);
  return true;
}

void printProgramStart(raw_ostream &OS, const Suite &S,
                       const CheckOptions &Options,
                       ArrayRef<CombinedKernel> Kernels) {
  OS << "#define TEST_KERNEL " << (Options.Language >= 120 ? "static " : "")
     << "void\n"
     << S.Prelude;
  std::set<const std::string *> Libraries;
  for (const CombinedKernel &Kernel : Kernels)
    for (const OverloadCheck *Check : Kernel.checks())
      if (Check->How == OverloadCheck::Method::Fallback &&
          Libraries.insert(Check->T.Library.get()).second)
        OS << *Check->T.Library;
}

void CombinedKernel::printCallees(raw_ostream &OS,
                                  const MemoryLayout &L) const {
  const Range &Items = range();
  OS << "\n#undef TEST_ITEM\n#define TEST_ITEM ";
  if (Items.Dimensions == 1)
    OS << "get_global_id(0)\n";
  else
    OS << "(get_global_id(0) - " << Items.Offset[0] << " + " << Items.Global[0]
       << " * (get_global_id(1) - " << Items.Offset[1] << " + "
       << Items.Global[1] << " * (get_global_id(2) - " << Items.Offset[2]
       << ")))\n";
  for (const MemoryLayout::Call &C : L.Calls)
    OS << C.Callee->Source;
}

void CombinedKernel::printObjectParameters(raw_ostream &OS,
                                           const MemoryLayout &L) {
  unsigned Objects = 0;
  for (const MemoryLayout::Call &C : L.Calls)
    for (const auto &[B, Offset] : C.Arguments)
      if (!B.Before)
        OS << ", " << B.Spelling << " object" << Objects++;
}

static void printArgument(raw_ostream &OS,
                          const MemoryLayout::Placed &Argument) {
  static constexpr std::pair<StringLiteral, StringLiteral> Blocks[] = {
      {"global", "memory"}, {"local", "scratch"}, {"constant", "constants"}};
  auto [Keyword, Block] = Blocks[to_underlying(Argument.What.Memory)];
  OS << '(' << Keyword << ' ' << Argument.What.Spelling << " *)((" << Keyword
     << " uint *)" << Block << " + " << Argument.Offset / 4 << ')';
}

void CombinedKernel::printBody(raw_ostream &OS, const MemoryLayout &L) const {
  // Bytes may alias whatever the tests keep there.
  auto PrintCopy = [&](StringRef Assignment) {
    OS << "  for (size_t k = TEST_ITEM; k < " << L.LocalBytes
       << "; k += " << range().items() << ")\n    " << Assignment << ";\n";
  };
  constexpr StringLiteral Barrier = "  barrier(CLK_LOCAL_MEM_FENCE);\n";
  if (L.LocalBytes) {
    PrintCopy("((local uchar *)scratch)[k] = ((global uchar *)memory)[k]");
    OS << Barrier;
  }
  if (L.SubGroupOffset)
    OS << "  global uint *report = memory + " << *L.SubGroupOffset / 4 << " + "
       << SubGroupReportWidth << " * TEST_ITEM;\n"
       << "  report[0] = get_sub_group_id();\n"
       << "  report[1] = get_sub_group_local_id();\n"
       << "  report[2] = get_max_sub_group_size();\n";

  unsigned Objects = 0;
  for (const MemoryLayout::Call &C : L.Calls) {
    OS << "  " << C.Callee->Name << '(';
    interleaveComma(C.Arguments, OS, [&](const MemoryLayout::Placed &Argument) {
      if (Argument.What.Before)
        printArgument(OS, Argument);
      else
        OS << "object" << Objects++;
    });
    OS << ");\n";
  }

  if (L.LocalBytes) {
    OS << Barrier;
    PrintCopy("((global uchar *)memory)[k] = ((local uchar *)scratch)[k]");
  }
}

void CombinedKernel::print(raw_ostream &OS, StringRef Name) const {
  MemoryLayout L(Checks);
  printCallees(OS, L);
  OS << "kernel void " << Name << "(global uint *memory";
  if (L.ConstantBytes)
    OS << ", constant uint *constants";
  if (L.LocalBytes)
    OS << ", local " << L.LocalType << " *scratch";
  printObjectParameters(OS, L);
  OS << ") {\n";
  printBody(OS, L);
  OS << "}\n";
}

/// Fails the round unless the reports make sub-groups that are numbered from 0,
/// as their work-items are, and that are all full but for the last.
static void readSubGroups(TestRound &T, const Column &Report) {
  T.MaxSubGroupSize = Report.at(0, 2).Bits;
  size_t Max = std::max<size_t>(T.MaxSubGroupSize, 1), Unclaimed = T.items();
  T.SubGroups.clear();
  for (size_t First = 0; First < T.items(); First += Max)
    T.SubGroups.emplace_back(std::min(Max, T.items() - First), Unclaimed);
  for (size_t Item = 0; Item < T.items(); ++Item) {
    size_t Id = Report.at(Item, 0).Bits, Place = Report.at(Item, 1).Bits;
    if (Id >= T.SubGroups.size() || Place >= T.SubGroups[Id].size() ||
        std::exchange(T.SubGroups[Id][Place], Item) != Unclaimed)
      return T.fail(Item, "a place of its own in a sub-group",
                    ("id " + Twine(Place) + " in sub-group " + Twine(Id) +
                     ", of at most " + Twine(T.MaxSubGroupSize) + " work-items")
                        .str());
  }
}

Launch CombinedKernel::launchOf(StringRef Name, const MemoryLayout &L,
                                std::vector<Argument> Blocks) const {
  const Range &Items = range();
  auto Dimensions = [&](const std::array<size_t, 3> &Sizes) {
    return ArrayRef(Sizes).take_front(Items.Dimensions).vec();
  };
  Launch Now{Name.str(), Dimensions(Items.Global), Dimensions(Items.Local),
             Dimensions(Items.Offset), std::move(Blocks)};
  for (const MemoryLayout::Call &C : L.Calls)
    for (const auto &[B, Offset] : C.Arguments) {
      if (B.K == Operand::Kind::Image)
        Now.Arguments.emplace_back(B.Owner->Image);
      if (B.K == Operand::Kind::Sampler)
        Now.Arguments.emplace_back(B.Owner->Sampler);
    }
  return Now;
}

Error CombinedKernel::launch(StringRef Name,
                             function_ref<Error(Launch &)> Run) const {
  MemoryLayout L(Checks);
  std::vector<Argument> Blocks = {BufferArgument{L.block(Space::Global)}};
  if (L.ConstantBytes)
    Blocks.emplace_back(BufferArgument{L.block(Space::Constant)});
  if (L.LocalBytes)
    Blocks.emplace_back(LocalArgument{L.LocalBytes});
  size_t Object = Blocks.size();
  Launch Now = launchOf(Name, L, std::move(Blocks));
  if (Error E = Run(Now))
    return E;

  const Bytes &Memory = std::get<BufferArgument>(Now.Arguments[0]).Data;
  auto Read = [&](Column &Into, size_t Offset) {
    std::copy_n(Memory.begin() + Offset, Into.Data.size(), Into.Data.begin());
  };
  for (const MemoryLayout::Call &C : L.Calls)
    for (const auto &[B, Offset] : C.Arguments) {
      if (B.After && B.Memory != Space::Constant)
        Read(*B.After, Offset);
      if (B.K == Operand::Kind::Image)
        B.Owner->ImageAfter = std::get<ImageArgument>(Now.Arguments[Object]);
      Object += !B.Before;
    }
  if (L.SubGroupOffset) {
    Column Report = subGroupReport(range());
    Read(Report, *L.SubGroupOffset);
    for (OverloadCheck *Check : Checks)
      readSubGroups(Check->round(), Report);
  }
  return Error::success();
}

} // namespace oclconform
