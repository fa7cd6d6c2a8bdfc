// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// run-kernel: builds OpenCL C or a SPIR-V module, runs a kernel on a zeroed
// buffer, and prints the buffer's words in hex, a line for each kernel.

#include "device/Device.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace oclconform;

namespace {

cl::opt<std::string> Input(cl::Positional, cl::Required,
                           cl::desc("<source or SPIR-V>"));
cl::list<std::string> Prepend("prepend",
                              cl::desc("A file to paste before the source"));
cl::opt<std::string> Selector("device", cl::desc("A number or part of a name"));
cl::opt<std::string> Options("options", cl::desc("Build options"));
cl::list<std::string> Specs("spec", cl::value_desc("ID:BYTES=BITS"),
                            cl::desc("A specialization constant"));
cl::list<std::string> Kernels("kernel", cl::CommaSeparated,
                              cl::desc("The kernels to run (default k)"));
cl::list<std::string>
    Constructors("constructor",
                 cl::desc("A kernel with no argument, to run once before"));
cl::list<size_t> Global("global", cl::CommaSeparated,
                        cl::desc("Global sizes (default 4)"));
cl::list<size_t> Local("local", cl::CommaSeparated,
                       cl::desc("Group sizes (default: one group)"));
cl::opt<size_t> Words("words", cl::init(16), cl::desc("Words to print"));
cl::opt<size_t> BufferBytes("bytes", cl::init(4096),
                            cl::desc("The least size of the buffer"));
cl::opt<size_t> Scratch("scratch",
                        cl::desc("Bytes of a second, local, argument"));
cl::opt<bool> DeviceQueue("device-queue",
                          cl::desc("Let the kernel enqueue others"));
cl::opt<unsigned> Repeats("time", cl::value_desc("N"),
                          cl::desc("Run N more times, and end the line with "
                                   "the best time in nanoseconds"));

ExitOnError Check("run-kernel: error: ");

std::string readFile(StringRef Path) {
  auto File = MemoryBuffer::getFileOrSTDIN(Path);
  if (!File)
    Check(createFileError(Path, File.getError()));
  return (*File)->getBuffer().str();
}

SpecConstants specConstants() {
  SpecConstants Constants;
  for (StringRef Spec : Specs) {
    StringRef Rest = Spec;
    uint32_t Id = 0, Size = 0;
    uint64_t Bits = 0;
    if (Rest.consumeInteger(10, Id) || !Rest.consume_front(":") ||
        Rest.consumeInteger(10, Size) || !Rest.consume_front("=") ||
        Rest.getAsInteger(0, Bits) || Size > sizeof(Bits))
      Check(createStringError("'" + Spec + "' is not ID:BYTES=BITS"));
    Bytes &Value = Constants[Id] = Bytes(sizeof(Bits));
    support::endian::write64le(Value.data(), Bits);
    Value.resize(Size);
  }
  return Constants;
}

std::unique_ptr<Program> build(Device &D) {
  std::string Text = readFile(Input);
  if (Text.starts_with("\x03\x02\x23\x07"))
    return Check(D.buildSpirv(Text, Options, specConstants()));
  std::string Source;
  for (StringRef Path : Prepend)
    Source += readFile(Path) + "\n";
  return Check(D.buildSource(Source + Text, Options));
}

Launch launchOf(const std::string &Kernel) {
  Launch L{Kernel, Global, Local};
  if (L.Global.empty())
    L.Global = {4};
  if (L.Local.empty())
    L.Local = L.Global;
  L.Arguments.emplace_back(
      BufferArgument{Bytes(std::max<size_t>(BufferBytes, Words * 4))});
  if (Scratch)
    L.Arguments.emplace_back(LocalArgument{Scratch});
  return L;
}

uint64_t bestNanoseconds(Program &P, const std::string &Kernel) {
  double Best = std::numeric_limits<double>::infinity();
  for (unsigned I = 0; I < Repeats; ++I) {
    Launch L = launchOf(Kernel);
    Best = std::min(Best, Check(P.run(L)));
  }
  return static_cast<uint64_t>(Best * 1e9);
}

} // namespace

int main(int Argc, char **Argv) {
  cl::ParseCommandLineOptions(Argc, Argv);
  if (Kernels.empty())
    Kernels.push_back("k");
  std::unique_ptr<Device> D = Check(Device::open(Selector));
  if (DeviceQueue)
    Check(D->addDeviceQueue());
  std::unique_ptr<Program> P = build(*D);
  for (const std::string &Kernel : Constructors) {
    Launch L{Kernel, {1}, {1}};
    Check(P->run(L));
  }
  for (const std::string &Kernel : Kernels) {
    Launch L = launchOf(Kernel);
    Check(P->run(L));
    const Bytes &Data = std::get<BufferArgument>(L.Arguments.front()).Data;
    ListSeparator Space(" ");
    for (size_t I = 0; I < Words; ++I)
      outs() << Space
             << utohexstr(support::endian::read32le(&Data[I * 4]), true);
    if (Repeats)
      outs() << Space << "ns=" << bestNanoseconds(*P, Kernel);
    outs() << "\n";
  }
}
