// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A reproducer as a C program, for a reader who has nothing of ours.

#include "reproducer/Reproducer.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace oclconform {
namespace {

constexpr StringLiteral Head = R"(// Build: cc THIS.c -lOpenCL
// Run:   ./a.out [PLATFORM [DEVICE [MODULE.spv]]], with numbers from 0.
// It exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static cl_int error;
#define CHECK(call) do { call; if (error) { printf("error %d from %s\n", error, #call); return 1; } } while (0)

)";

constexpr StringLiteral Start = R"(
int main(int argc, char **argv) {
  cl_platform_id platforms[64];
  cl_device_id devices[64];
  cl_uint count = 0, p = argc > 1 ? atoi(argv[1]) : 0, d = argc > 2 ? atoi(argv[2]) : 0;
  if (p >= 64 || clGetPlatformIDs(64, platforms, &count) || p >= count || d >= 64 ||
      clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, 64, devices, &count) || d >= count)
    return puts("there is no such device"), 2;
  cl_device_id device = devices[d];
  cl_context context;
  cl_program program;
  CHECK(context = clCreateContext(NULL, 1, &device, NULL, NULL, &error));
)";

constexpr StringLiteral FromSource = R"(  const char *text = source;
  CHECK(program = clCreateProgramWithSource(context, 1, &text, NULL, &error));
)";

constexpr StringLiteral FromModule = R"(  static char module[1 << 24];
  FILE *file = argc > 3 ? fopen(argv[3], "rb") : NULL;
  if (!file)
    return printf("Compile this as its comment says, and name the module:\n\n%s", source), 2;
  CHECK(program = clCreateProgramWithIL(context, module, fread(module, 1, sizeof module, file), &error));
)";

constexpr StringLiteral Build =
    R"(  if (clBuildProgram(program, 1, &device, options, NULL, NULL)) {
    static char log[1 << 20];
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
    return printf("the build failed:\n%s\n", log), 1;
  }
  CHECK(error = clCreateKernelsInProgram(program, 64, (cl_kernel[64]){0}, NULL));
)";

constexpr StringLiteral DeviceQueue =
    R"(  cl_queue_properties on_device[] = {CL_QUEUE_PROPERTIES, CL_QUEUE_ON_DEVICE | CL_QUEUE_ON_DEVICE_DEFAULT |
      CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | CL_QUEUE_PROFILING_ENABLE, 0};
  CHECK(clCreateCommandQueueWithProperties(context, device, on_device, &error));
)";

std::string literal(StringRef Text) {
  std::string Quoted;
  raw_string_ostream OS(Quoted);
  OS << '"';
  // Two question marks may start a trigraph.
  interleave(
      split(Text, "??"), OS, [&](StringRef Part) { OS.write_escaped(Part); },
      "?\\?\" \"");
  OS << '"';
  return Quoted;
}

template <typename Range> std::string list(const Range &Numbers) {
  return "{" +
         join(map_range(Numbers, [](uint64_t N) { return utostr(N); }), ", ") +
         "}";
}

void printImage(raw_ostream &OS, const ImageArgument &I, size_t N) {
  constexpr uint32_t InBuffer = 0x10F6;
  static constexpr const char *Flags[] = {"READ_ONLY", "WRITE_ONLY",
                                          "READ_WRITE"};
  ArrayRef<uint8_t> Pixels = I.Data;
  while (Pixels.size() > 1 && !Pixels.back())
    Pixels = Pixels.drop_back();
  OS << formatv("  static unsigned char data{0}[{1}] = {2};\n", N,
                I.Data.size(), list(Pixels))
     << formatv("  cl_image_format format{0} = {{{1:x}, {2:x}};\n", N,
                I.ChannelOrder, I.ChannelType)
     << formatv("  cl_image_desc shape{0} = {{{1:x}, {2}, {3}, {4}, {5}};\n", N,
                I.ObjectType, I.Width, I.Height, I.Depth, I.Layers);
  std::string Contents = formatv("data{0}", N),
              Copy = " | CL_MEM_COPY_HOST_PTR";
  if (I.ObjectType == InBuffer) {
    OS << formatv("  CHECK(shape{0}.buffer = clCreateBuffer(context, "
                  "CL_MEM_COPY_HOST_PTR, sizeof data{0}, data{0}, &error));\n",
                  N);
    Contents = "NULL";
    Copy = "";
  }
  OS << formatv(
      "  CHECK(arguments[{0}] = clCreateImage(context, CL_MEM_{1}{2}, "
      "&format{0}, &shape{0}, {3}, &error));\n",
      N, Flags[to_underlying(I.Access)], Copy, Contents);
}

void printArgument(raw_ostream &OS, const Argument &A, size_t N) {
  if (const auto *I = std::get_if<ImageArgument>(&A))
    printImage(OS, *I, N);
  else if (const auto *S = std::get_if<SamplerArgument>(&A))
    OS << formatv("  CHECK(arguments[{0}] = clCreateSampler(context, {1}, "
                  "{2:x}, {3:x}, &error));\n",
                  N, int(S->Normalized), S->Addressing, S->Filter);
  else if (const auto *P = std::get_if<PipeArgument>(&A))
    OS << formatv("  CHECK(arguments[{0}] = clCreatePipe(context, 0, {1}, {2}, "
                  "NULL, &error));\n",
                  N, P->PacketSize, P->Packets);
  else
    OS << formatv("  static unsigned char data{0}[{1}];\n"
                  "  CHECK(arguments[{0}] = clCreateBuffer(context, "
                  "CL_MEM_COPY_HOST_PTR, sizeof data{0}, data{0}, &error));\n",
                  N, std::get<BufferArgument>(A).Data.size());
}

void printLaunch(raw_ostream &OS, const Launch &L) {
  OS << "\n  cl_command_queue queue;\n"
     << "  CHECK(queue = clCreateCommandQueue(context, device, "
        "CL_QUEUE_PROFILING_ENABLE, &error));\n"
     << (L.Enqueues ? StringRef(DeviceQueue) : "") << "  void *arguments["
     << L.Arguments.size() << "];\n";
  for (auto [N, A] : enumerate(L.Arguments))
    printArgument(OS, A, N);
  bool HasOffset = !all_of(L.Offset, std::logical_not<>());
  OS << "  size_t global[] = " << list(L.Global)
     << ", local[] = " << list(L.Local)
     << (HasOffset ? ", offset[] = " + list(L.Offset) : "")
     << ";\n  cl_kernel kernel;\n";
  for (const std::string &Name :
       concat<const std::string>(L.Before, ArrayRef(L.Kernel)))
    OS << formatv(
        "  CHECK(kernel = clCreateKernel(program, {0}, &error));\n"
        "  for (cl_uint i = 0; i < {1}; ++i)\n"
        "    CHECK(error = clSetKernelArg(kernel, i, sizeof arguments[i], "
        "&arguments[i]));\n"
        "  CHECK(error = clEnqueueNDRangeKernel(queue, kernel, {2}, {3}, "
        "global, local, 0, NULL, NULL));\n"
        "  CHECK(error = clFinish(queue));\n",
        literal(Name), L.Arguments.size(), L.Global.size(),
        HasOffset ? "offset" : "NULL");
}

void printReadBack(raw_ostream &OS, const Launch &L, size_t N) {
  if (const auto *I = std::get_if<ImageArgument>(&L.Arguments[N]))
    OS << formatv("\n  size_t origin[3] = {{0}, region[] = {1};\n"
                  "  CHECK(error = clEnqueueReadImage(queue, arguments[{0}], "
                  "CL_TRUE, origin, region, 0, 0, data{0}, 0, NULL, NULL));\n",
                  N, list(regionOf(*I)));
  else
    OS << formatv(
        "\n  CHECK(error = clEnqueueReadBuffer(queue, arguments[{0}], "
        "CL_TRUE, 0, sizeof data{0}, data{0}, 0, NULL, NULL));\n",
        N);
}

void printCheck(raw_ostream &OS, const CheckedNumber &N) {
  std::string Bits = N.Mask == UINT64_MAX
                         ? std::string("bits")
                         : formatv("(bits & {0:x}u)", N.Mask).str();
  OS << formatv("  unsigned long long bits = 0;\n"
                "  memcpy(&bits, data{0} + {1}, {2});\n  int right = 0;\n",
                N.Argument, N.Offset, N.Size);
  for (auto [First, Last] : N.Right)
    if (First == Last)
      OS << formatv("  right |= {0} == {1:x}u;\n", Bits, First);
    else
      OS << formatv("  right |= {0} >= {1:x}u && {0} <= {2:x}u;\n", Bits, First,
                    Last);
  OS << "  printf(\"the number's bits are 0x%llx, which is %s\\n\", bits, "
        "right ? \"right\" : \"wrong\");\n  return !right;\n";
}

} // namespace

std::string hostProgram(const ReproducerFile &File, StringRef Options) {
  const Reproducer &R = File.Program;
  std::string Text;
  raw_string_ostream OS(Text);
  OS << Head << "static const char options[] = " << literal(Options)
     << ";\nstatic const char source[] =";
  for (StringRef Line : split(R.code(), '\n'))
    OS << "\n  " << literal(Line.rtrim('\r').str() + "\n");
  OS << ";\n"
     << Start << (File.SpirvCompiler.empty() ? FromSource : FromModule)
     << Build;
  if (R.Launched)
    printLaunch(OS, *R.Launched);
  if (R.Checked) {
    printReadBack(OS, *R.Launched, R.Checked->Argument);
    printCheck(OS, *R.Checked);
  } else if (File.Wrong && R.Launched && !R.Launched->Arguments.empty()) {
    printReadBack(OS, *R.Launched, 0);
    OS << "  // No one number is wrong. The source's comment says what to look "
          "for.\n  for (size_t i = 0; i < sizeof data0; ++i)\n"
          "    printf(\"%02x%c\", data0[i], i % 32 == 31 ? '\\n' : ' ');\n"
          "  return 2;\n";
  } else {
    OS << "  return puts(\"it works\"), 0;\n";
  }
  OS << "}\n";
  return Text;
}

} // namespace oclconform
