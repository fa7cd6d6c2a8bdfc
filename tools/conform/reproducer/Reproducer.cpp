// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "reproducer/Reproducer.h"

#include "support/Json.h"
#include "support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace oclconform {
namespace {

constexpr int Format = 1;
constexpr StringLiteral ReplayMark = "// replay: ",
                        IncludedMark = "// The included text ends here.";
/// Far beyond any test, and small enough to allocate.
constexpr size_t MostBytes = 1 << 26, LargestPixel = 16;

using Numbers = std::vector<uint64_t>;

const Bytes *contentsOf(const Argument &A) {
  if (const auto *Buffer = std::get_if<BufferArgument>(&A))
    return &Buffer->Data;
  const auto *Image = std::get_if<ImageArgument>(&A);
  return Image ? &Image->Data : nullptr;
}

json::Value write(const Argument &A) {
  if (const auto *I = std::get_if<ImageArgument>(&A))
    return json::Object{
        {"image",
         Numbers{I->ObjectType, I->ChannelOrder, I->ChannelType, I->Width,
                 I->Height, I->Depth, I->Layers, to_underlying(I->Access)}},
        {"pixels", toHex(I->Data, /*LowerCase=*/true)}};
  if (const auto *S = std::get_if<SamplerArgument>(&A))
    return json::Object{
        {"sampler", Numbers{S->Normalized, S->Addressing, S->Filter}}};
  if (const auto *P = std::get_if<PipeArgument>(&A))
    return json::Object{{"pipe", Numbers{P->PacketSize, P->Packets}}};
  return std::get<BufferArgument>(A).Data.size();
}

bool readImage(const Numbers &N, StringRef Hex, Argument &A) {
  std::string Data;
  size_t Pixels = 1;
  for (uint64_t Size : ArrayRef(N).slice(3, 4))
    Pixels = SaturatingMultiply<size_t>(Pixels, Size);
  if (!tryGetFromHex(Hex, Data) || Pixels > Data.size() ||
      N[7] > to_underlying(ImageAccess::ReadWrite))
    return false;
  // The driver must find room for its format, whichever that is.
  Data.resize(Pixels * LargestPixel);
  A = ImageArgument{uint32_t(N[0]),
                    uint32_t(N[1]),
                    uint32_t(N[2]),
                    N[3],
                    N[4],
                    N[5],
                    N[6],
                    Bytes(Data.begin(), Data.end()),
                    ImageAccess(N[7])};
  return true;
}

bool read(const json::Value &V, Argument &A, json::Path P) {
  constexpr StringLiteral Why =
      "expected a buffer's size, an image, a sampler or a pipe";
  if (std::optional<uint64_t> Size = V.getAsUINT64()) {
    A = BufferArgument{Bytes(std::min<size_t>(*Size, MostBytes))};
    return (*Size > 0 && *Size <= MostBytes) || reject(P, Why);
  }
  json::ObjectMapper O(V, P);
  Numbers Image, Sampler, Pipe;
  std::string Pixels;
  if (!O || !O.mapOptional("image", Image) ||
      !O.mapOptional("pixels", Pixels) || !O.mapOptional("sampler", Sampler) ||
      !O.mapOptional("pipe", Pipe))
    return false;
  if (Sampler.size() == 3)
    A = SamplerArgument{Sampler[0] != 0, uint32_t(Sampler[1]),
                        uint32_t(Sampler[2])};
  else if (Pipe.size() == 2)
    A = PipeArgument{uint32_t(Pipe[0]), uint32_t(Pipe[1])};
  else if (Image.size() != 8 || !readImage(Image, Pixels, A))
    return reject(P, Why);
  return true;
}

json::Value write(const Launch &L) {
  std::vector<std::string> Kernels = L.Before;
  Kernels.push_back(L.Kernel);
  json::Array Arguments;
  for (const Argument &A : L.Arguments)
    Arguments.push_back(write(A));
  json::Object Fields{{"kernels", Kernels},
                      {"global", L.Global},
                      {"local", L.Local},
                      {"arguments", std::move(Arguments)}};
  if (!all_of(L.Offset, std::logical_not<>()))
    Fields["offset"] = L.Offset;
  if (L.Enqueues)
    Fields["enqueues"] = true;
  return Fields;
}

bool read(const json::Value &V, Launch &L, json::Path P) {
  json::ObjectMapper O(V, P);
  if (!O || !O.map("kernels", L.Before) || !O.map("global", L.Global) ||
      !O.map("local", L.Local) || !O.mapOptional("offset", L.Offset) ||
      !O.mapOptional("enqueues", L.Enqueues))
    return false;
  const json::Array *Arguments = V.getAsObject()->getArray("arguments");
  if (!Arguments || L.Before.empty() || L.Global.empty() ||
      L.Local.size() != L.Global.size())
    return reject(P, "expected kernels, arguments, and sizes that agree");
  L.Offset.resize(L.Global.size());
  L.Kernel = L.Before.back();
  L.Before.pop_back();
  json::Path List = P.field("arguments");
  return all_of(enumerate(*Arguments), [&](auto Item) {
    return read(Item.value(), L.Arguments.emplace_back(),
                List.index(Item.index()));
  });
}

json::Value write(const CheckedNumber &N) {
  json::Array Right;
  for (auto [First, Last] : N.Right)
    Right.push_back(Numbers{First, Last});
  json::Object Fields{{"argument", N.Argument},
                      {"byte", N.Offset},
                      {"size", N.Size},
                      {"right", std::move(Right)},
                      {"was", N.Was}};
  if (N.Mask != UINT64_MAX)
    Fields["mask"] = N.Mask;
  return Fields;
}

bool read(const json::Value &V, CheckedNumber &N, const Launch &L,
          json::Path P) {
  json::ObjectMapper O(V, P);
  std::vector<Numbers> Right;
  if (!O || !O.map("argument", N.Argument) || !O.map("byte", N.Offset) ||
      !O.map("size", N.Size) || !O.map("right", Right) ||
      !O.map("was", N.Was) || !O.mapOptional("mask", N.Mask))
    return false;
  for (const Numbers &Range : Right) {
    if (Range.size() != 2)
      return reject(P.field("right"), "expected pairs of numbers");
    N.Right.emplace_back(Range[0], Range[1]);
  }
  const Bytes *In = N.Argument < L.Arguments.size()
                        ? contentsOf(L.Arguments[N.Argument])
                        : nullptr;
  return (In && N.Size <= sizeof(uint64_t) && N.Offset < In->size() &&
          N.Offset + N.Size <= In->size()) ||
         reject(P, "the number is in no buffer or image");
}

std::string sizesText(ArrayRef<size_t> Sizes) {
  return join(map_range(Sizes, [](size_t N) { return utostr(N); }), ",");
}

} // namespace

uint64_t CheckedNumber::readFrom(const Launch &Done) const {
  const Bytes &Data = *contentsOf(Done.Arguments[Argument]);
  uint64_t Bits = 0;
  for (size_t N = 0; N < Size; ++N)
    Bits |= uint64_t(Data[Offset + N]) << 8 * N;
  return Bits;
}

bool CheckedNumber::isRight(uint64_t Bits) const {
  return any_of(Right, [&](auto Range) {
    return Range.first <= (Bits & Mask) && (Bits & Mask) <= Range.second;
  });
}

StringRef Reproducer::code() const {
  return StringRef(Source).rsplit(ReplayMark).first.rtrim();
}

std::string Reproducer::instructions() const {
  if (!Launched)
    return "";
  std::string Text = "Launch ";
  for (const std::string &Kernel : Launched->Before)
    Text += "'" + Kernel + "' and then ";
  Text +=
      formatv("'{0}' with global size {1}, local size {2}", Launched->Kernel,
              sizesText(Launched->Global), sizesText(Launched->Local));
  if (!all_of(Launched->Offset, std::logical_not<>()))
    Text += ", offset " + sizesText(Launched->Offset);
  if (Checked)
    Text += formatv(".\nThe wrong number is at byte {0} of argument {1}",
                    Checked->Offset, Checked->Argument);
  return Text + ".";
}

json::Value toJSON(const Reproducer &R) {
  json::Object Fields{{"source", printable(R.Source)}};
  if (R.Launched)
    Fields["launch"] = write(*R.Launched);
  if (R.Checked)
    Fields["check"] = write(*R.Checked);
  return Fields;
}

bool fromJSON(const json::Value &V, Reproducer &R, json::Path P) {
  json::ObjectMapper O(V, P);
  if (!O || !O.mapOptional("source", R.Source))
    return false;
  const json::Value *Launched = V.getAsObject()->get("launch"),
                    *Checked = V.getAsObject()->get("check");
  return !Launched ||
         (read(*Launched, R.Launched.emplace(), P.field("launch")) &&
          (!Checked ||
           read(*Checked, R.Checked.emplace(), *R.Launched, P.field("check"))));
}

std::string ReproducerFile::text(StringRef Comment) const {
  json::Value Whole = toJSON(Program);
  json::Object &Fields = *Whole.getAsObject();
  Fields.erase("source");
  Fields["format"] = Format;
  Fields["opencl_c"] = Language;
  if (!BuildOptions.empty())
    Fields["build_options"] = printable(BuildOptions);
  if (!SpirvCompiler.empty())
    Fields["spirv_compiler"] = printable(SpirvCompiler);
  if (needsReference()) {
    Fields["overload"] = printable(Overload);
    Fields["seed"] = Seed;
    Fields["group_size"] = GroupSize;
  }
  return formatv(
      "{0}\n{1}{2}\n{3}{4}\n",
      asComment(Comment.rtrim().str() + "\n" + Program.instructions()),
      Included.empty() ? "" : Included + IncludedMark.str() + "\n",
      Program.Source, ReplayMark, Whole);
}

// Found by argument-dependent lookup.
static bool fromJSON(const json::Value &V, ReproducerFile &File, json::Path P) {
  json::ObjectMapper O(V, P);
  int Stated = 0;
  if (!O || !O.map("format", Stated))
    return false;
  if (Stated != Format)
    return reject(P.field("format"), "this oclconform reads only format 1");
  if (!fromJSON(V, File.Program, P) || !O.map("opencl_c", File.Language) ||
      !O.mapOptional("build_options", File.BuildOptions) ||
      !O.mapOptional("spirv_compiler", File.SpirvCompiler) ||
      !O.mapOptional("overload", File.Overload) ||
      !O.mapOptional("seed", File.Seed) ||
      !O.mapOptional("group_size", File.GroupSize))
    return false;
  File.Wrong = File.Program.Checked || !File.Overload.empty();
  return true;
}

Expected<ReproducerFile> ReproducerFile::parse(StringRef Text) {
  size_t At = Text.rfind(ReplayMark);
  if (At == StringRef::npos)
    return createStringError(
        "it has no line that starts with '" + ReplayMark +
        "'; only a reproducer that this oclconform wrote can be replayed");
  Expected<ReproducerFile> File = parseJson<ReproducerFile>(
      Text.substr(At + ReplayMark.size()).split('\n').first, "replay");
  if (!File)
    return createStringError("line " +
                             Twine(Text.take_front(At).count('\n') + 1) + ": " +
                             toString(File.takeError()));
  File->Program.Source = Text;
  if (size_t End = Text.rfind(IncludedMark); End != StringRef::npos)
    File->Included = Text.take_front(End);
  return File;
}

} // namespace oclconform
