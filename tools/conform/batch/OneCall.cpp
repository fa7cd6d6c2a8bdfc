// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A failure as one call of the builtin, short enough for a bug report.

#include "batch/Reproducers.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace llvm;

namespace oclconform {
namespace {

using enum Operand::Kind;

std::string literal(Scalar X) {
  ScalarType Type = X.Type;
  if (!Type.isFloat()) {
    std::string Suffix = Type.isSigned() || Type.Bits < 32 ? "" : "u";
    Suffix += Type.Bits == 64 ? "l" : "";
    // The least number is no literal: its magnitude does not fit its type.
    if (Type.isSigned() && Type.Bits >= 32 && X.integer() == Type.min())
      return Scalar::wrap(Type, Type.min() + 1).text() + Suffix + " - 1";
    return X.text() + Suffix;
  }
  if (!std::isfinite(X.real()))
    return formatv("as_{0}({1}{2:x})", Type.name(),
                   Type == HalfType ? "(ushort)" : "", X.Bits);
  std::string Text;
  raw_string_ostream(Text) << (Type == HalfType ? "(half)" : "")
                           << format("%a", X.real())
                           << (Type == DoubleType ? "" : "f");
  return Text;
}

/// Between commas, in lines that a bug tracker does not wrap.
std::string wrapped(ArrayRef<std::string> Parts) {
  constexpr size_t Room = 88, TakenByDeclaration = 28;
  std::string Text;
  size_t Column = TakenByDeclaration;
  for (auto [N, Part] : enumerate(Parts)) {
    bool Breaks = N && Column + Part.size() > Room;
    Text += (!N ? "" : Breaks ? ",\n      " : ", ") + Part;
    Column = (Breaks ? 0 : Column) + Part.size() + 2;
  }
  return Text;
}

std::string literal(const Operand &A, const Value &V) {
  // Halves that a device can only point to are declared as their bits.
  bool AsBits =
      !StringRef(A.Spelling).starts_with("half") && A.Type == HalfType;
  std::vector<std::string> Lanes;
  for (Scalar X : V)
    Lanes.push_back(literal(AsBits ? Scalar{X.Type.asUnsigned(), X.Bits} : X));
  return V.size() == 1 ? Lanes.front()
                       : "(" + A.Spelling + ")(" + wrapped(Lanes) + ")";
}

class CallWriter {
public:
  explicit CallWriter(TestRound &Round)
      : Round(Round), T(Round.T), Item(Round.FailedItem) {}

  /// False if the call needs more than values, memory and images.
  bool write() {
    bool Returns = T.Result.K == PerItem;
    if (!Returns && !StringRef(T.Prototype).starts_with("void "))
      return false;
    if (Returns)
      addParameter("global " + T.Result.Spelling + " *result",
                   BufferArgument{Bytes(Round.Result.stride())});
    if (Round.Culprit && !Round.Culprit->Argument)
      Checked = checkOf(*Round.Culprit, 0,
                        Round.Culprit->Offset % Round.Result.stride());

    SmallVector<StringRef> Types;
    StringRef(T.Signature).split('(').second.drop_back().split(Types, ", ");
    std::vector<std::string> Passed;
    for (auto [N, A] : enumerate(T.Arguments)) {
      std::string Type = join(split(Types[N], "generic "), "");
      std::string Text = argument(N);
      if (Text.empty())
        return false;
      bool Casts = A.K == Pointer || A.K == Literal ||
                   (A.K == PerItem && Type != A.Spelling);
      Passed.push_back(Casts ? (Twine("(") + Type + ")" + Text).str() : Text);
    }
    Call = formatv("  {0}{1}({2});\n",
                   Returns ? "result[get_global_id(0)] = " : "", T.Name,
                   join(Passed, ", "));
    return !Arguments.empty() && (!Round.Culprit || Checked);
  }

  Reproducer finish(const std::string &Prelude) const {
    return {formatv("{0}{1}kernel void reproduce({2}) {{\n{3}{4}{5}}\n",
                    Prelude, Constants, join(Parameters, ", "), Before, Call,
                    After),
            Launch{"reproduce", {1}, {1}, {}, Arguments}, Checked};
  }

private:
  void addParameter(std::string Declaration, Argument Given) {
    Parameters.push_back(std::move(Declaration));
    Arguments.push_back(std::move(Given));
  }

  bool isCulprit(size_t N) const {
    return Round.Culprit && Round.Culprit->Argument == N;
  }

  std::string argument(size_t N) {
    const Operand &A = T.Arguments[N];
    std::string Name = A.Name;
    if (Name == T.Name || Name == "result" || Name == "i")
      Name += "_arg";
    switch (A.K) {
    case Internal:
      return A.Expression;
    case Literal:
      return itostr(A.Constant);
    case PerItem:
      // It keeps the compiler from folding the call.
      Before += formatv("  volatile {0} {1} = {2};\n", A.Spelling, Name,
                        literal(A, Round.input(N, Item)));
      return Name;
    case Image:
      if (isCulprit(N))
        Checked =
            checkOf(*Round.Culprit, Arguments.size(), Round.Culprit->Offset);
      addParameter(A.Access + " " + A.Spelling + " " + Name,
                   Round.Slots[N].Image);
      return Name;
    case Sampler:
      addParameter("sampler_t " + Name, Round.Slots[N].Sampler);
      return Name;
    case Pointer:
      return pointer(N, Name);
    }
    llvm_unreachable("every kind returns");
  }

  /// The work-item's own elements, in the address space that they were in.
  std::string pointer(size_t N, const std::string &Name) {
    const Operand &A = T.Arguments[N];
    const Column &Memory = Round.argument(N);
    size_t Index = Round.index(N, Item), First = Index - Index % A.Extent;
    if (First + A.Extent > Memory.size())
      return "";
    std::vector<std::string> Elements;
    Elements.reserve(A.Extent);
    for (size_t At = First; At < First + A.Extent; ++At)
      Elements.push_back(literal(A, Memory.get(At)));
    size_t Size = A.Extent * Memory.stride(), Start = First * Memory.stride();
    std::string Array = formatv("{0} {1}[{2}] __attribute__((aligned({3})))",
                                A.Spelling, Name, A.Extent, bit_ceil(Size / 2));
    std::string Values = "{" + wrapped(Elements) + "}";
    // Only bytes may alias whatever type the builtin uses.
    auto Copy = [&](const std::string &To, const std::string &From) {
      return formatv("  for (int i = 0; i < {0}; ++i) {1}[i] = {2}[i];\n", Size,
                     To, From)
          .str();
    };
    std::string Result =
        Index == First ? Name
                       : formatv("({0} + {1})", Name, Index - First).str();
    if (A.Memory == Space::Constant) {
      Constants += "constant " + Array + " = " + Values + ";\n";
      return Result;
    }

    static constexpr const char *Keywords[] = {"global", "local", "constant",
                                               "private"};
    std::string Own =
        formatv("(({0} uchar *){1})", Keywords[to_underlying(A.Memory)], Name);
    if (A.Memory != Space::Global)
      Before += (A.Memory == Space::Local ? "  local " : "  ") + Array + ";\n";
    Before +=
        formatv("  {0} {1}_before[] = {2};\n", A.Spelling, Name, Values).str() +
        Copy(Own, "((private uchar *)" + Name + "_before)");
    if (isCulprit(N) && Round.Culprit->Offset - Start < Size)
      Checked = checkOf(*Round.Culprit, Arguments.size(),
                        Round.Culprit->Offset - Start);
    if (A.Memory == Space::Global) {
      addParameter("global " + A.Spelling + " *" + Name,
                   BufferArgument{Bytes(Size)});
    } else {
      addParameter("global uchar *" + Name + "_after",
                   BufferArgument{Bytes(Size)});
      After += Copy(Name + "_after", Own);
    }
    return Result;
  }

  TestRound &Round;
  const Test &T;
  size_t Item;
  std::vector<std::string> Parameters;
  std::vector<Argument> Arguments;
  std::string Constants, Before, Call, After;
  std::optional<CheckedNumber> Checked;
};

} // namespace

std::string preludeFor(const Test &T, const Suite &S,
                       const CheckOptions &Options) {
  std::set<std::string> Macros;
  collectMacros(*T.Exists, Macros);
  std::string Text;
  for (const std::string &Macro : Macros)
    if (std::string Pragma = "#pragma OPENCL EXTENSION " + Macro + " : enable";
        Options.Macros.contains(Macro) && StringRef(S.Prelude).contains(Pragma))
      Text += Pragma + "\n";
  // A user's TestPrelude follows the bundled one, which defines TEST_ITEM.
  if (!T.Bundled)
    Text += StringRef(S.Prelude)
                .split("#define TEST_ITEM")
                .second.split("#endif")
                .second.ltrim();
  return Text;
}

std::vector<Reproducer> oneCall(OverloadCheck &Check, const Suite &S,
                                const CheckOptions &Options, bool Launches) {
  TestRound &Round = Check.round();
  CallWriter Writer(Round);
  if (Check.How == OverloadCheck::Method::Examples ||
      (Launches && (!Round.Independent || Check.usesSubGroups() ||
                    (Round.Failure && !Round.Culprit))) ||
      !Writer.write())
    return {};
  std::vector<Reproducer> Found = {
      Writer.finish(preludeFor(Check.T, S, Options))};
  if (!Launches)
    Found.front().Launched.reset();

  // A compiler may have other code for work-items that run side by side.
  size_t Items = Round.Items.Local[0];
  if (Round.Culprit && mapsValues(Check.T) && Items > 1) {
    Reproducer Many = Found.front();
    Many.Launched->Global = Many.Launched->Local = {Items};
    Many.Launched->Arguments = {
        BufferArgument{Bytes(Items * Round.Result.stride())}};
    Many.Checked->Offset += Round.FailedItem % Items * Round.Result.stride();
    Found.push_back(std::move(Many));
  }
  return Found;
}

} // namespace oclconform
