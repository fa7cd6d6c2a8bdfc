// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs the three kernels on the first device, and checks them against loops on
// the host. The inputs make every sum exact, so its order does not matter.
//
//   portable-kernels KERNEL-FOLDER '-I FOLDER-OF-opencl_ext.h [-cl-std=CL3.0]'

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <numeric>
#include <random>
#include <string>
#include <vector>

namespace {

void check(cl_int Status, const std::string &What) {
  if (Status == CL_SUCCESS)
    return;
  std::fprintf(stderr, "%s failed with status %d\n", What.c_str(), Status);
  std::exit(1);
}

struct LocalBytes {
  size_t Size;
};

/// Its objects last as long as the process.
class Device {
public:
  Device(std::string Folder, std::string Options)
      : Folder(std::move(Folder)), Options(std::move(Options)) {
    cl_platform_id Platform = nullptr;
    check(clGetPlatformIDs(1, &Platform, nullptr), "finding a platform");
    check(clGetDeviceIDs(Platform, CL_DEVICE_TYPE_ALL, 1, &Id, nullptr),
          "finding a device");
    Context = clCreateContext(nullptr, 1, &Id, nullptr, nullptr, &Status);
    check(Status, "creating a context");
    Queue = clCreateCommandQueue(Context, Id, 0, &Status);
    check(Status, "creating a queue");
  }

  cl_program build(const std::string &File) {
    std::string Source;
    std::ifstream In(Folder + "/" + File);
    check(std::getline(In, Source, '\0') ? CL_SUCCESS : CL_INVALID_VALUE,
          "reading " + Folder + "/" + File);
    const char *Text = Source.c_str();
    cl_program Program =
        clCreateProgramWithSource(Context, 1, &Text, nullptr, &Status);
    check(Status, "loading " + File);
    Status = clBuildProgram(Program, 1, &Id, Options.c_str(), nullptr, nullptr);
    if (Status != CL_SUCCESS) {
      size_t Size = 0;
      clGetProgramBuildInfo(Program, Id, CL_PROGRAM_BUILD_LOG, 0, nullptr,
                            &Size);
      std::string Log(Size, '\0');
      clGetProgramBuildInfo(Program, Id, CL_PROGRAM_BUILD_LOG, Size, Log.data(),
                            nullptr);
      std::fputs(Log.c_str(), stderr);
    }
    check(Status, "building " + File);
    return Program;
  }

  template <typename T> cl_mem upload(std::vector<T> Values) {
    cl_mem Buffer =
        clCreateBuffer(Context, CL_MEM_COPY_HOST_PTR, Values.size() * sizeof(T),
                       Values.data(), &Status);
    check(Status, "creating a buffer");
    return Buffer;
  }

  template <typename... Ts>
  void run(cl_program Program, const char *Name, size_t Groups,
           size_t GroupSize, Ts... Arguments) {
    cl_kernel Kernel = clCreateKernel(Program, Name, &Status);
    check(Status, std::string("creating ") + Name);
    cl_uint Index = 0;
    (check(set(Kernel, Index++, Arguments), "setting an argument"), ...);
    size_t Items = Groups * GroupSize;
    check(clEnqueueNDRangeKernel(Queue, Kernel, 1, nullptr, &Items, &GroupSize,
                                 0, nullptr, nullptr),
          std::string("launching ") + Name);
  }

  /// Prints the sum of what \p Buffer holds, and whether all of it is \p
  /// Expected.
  template <typename T>
  bool report(const char *Name, cl_mem Buffer, const std::vector<T> &Expected) {
    std::vector<T> Actual(Expected.size());
    check(clEnqueueReadBuffer(Queue, Buffer, CL_TRUE, 0,
                              Actual.size() * sizeof(T), Actual.data(), 0,
                              nullptr, nullptr),
          "reading a buffer");
    std::printf("%s: %s, sum %.3f\n", Name,
                Actual == Expected ? "right" : "WRONG",
                std::accumulate(Actual.begin(), Actual.end(), 0.0));
    return Actual == Expected;
  }

private:
  static cl_int set(cl_kernel Kernel, cl_uint Index, cl_mem Buffer) {
    return clSetKernelArg(Kernel, Index, sizeof(cl_mem),
                          static_cast<const void *>(&Buffer));
  }
  static cl_int set(cl_kernel Kernel, cl_uint Index, cl_uint Number) {
    return clSetKernelArg(Kernel, Index, sizeof(Number), &Number);
  }
  static cl_int set(cl_kernel Kernel, cl_uint Index, LocalBytes Memory) {
    return clSetKernelArg(Kernel, Index, Memory.Size, nullptr);
  }

  std::string Folder, Options;
  cl_int Status = CL_SUCCESS;
  cl_device_id Id = nullptr;
  cl_context Context = nullptr;
  cl_command_queue Queue = nullptr;
};

/// Multiples of \p Unit, from \p Least to \p Most times it.
template <typename T>
std::vector<T> draw(size_t Count, int Least, int Most, double Unit = 1) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): every run has these inputs.
  static std::mt19937 Random;
  std::vector<T> Values(Count);
  for (T &Value : Values)
    Value = T((Least + int(Random() % (Most - Least + 1))) * Unit);
  return Values;
}

bool matvec(Device &D) {
  constexpr cl_uint Rows = 50, Blocks = 21, BlockSize = 32,
                    Columns = Blocks * BlockSize;
  auto Weights = draw<cl_char>(size_t(Rows) * Columns, -128, 127);
  auto Vector = draw<cl_char>(Columns, -16, 15);
  auto WeightScales = draw<float>(size_t(Rows) * Blocks, 1, 4, 0.25);
  auto VectorScales = draw<float>(Blocks, 1, 2, 0.5);
  std::vector<float> Expected(Rows);
  for (size_t I = 0; I < Weights.size(); ++I)
    Expected[I / Columns] += float(Weights[I] * Vector[I % Columns]) *
                             WeightScales[I / BlockSize] *
                             VectorScales[I % Columns / BlockSize];

  cl_mem Out = D.upload(std::vector<float>(Rows));
  D.run(D.build("matvec.cl"), "matvec", 3, 64, Out, D.upload(Weights),
        D.upload(WeightScales), D.upload(Vector), D.upload(VectorScales), Rows,
        Blocks);
  return D.report("matvec", Out, Expected);
}

bool prefixSum(Device &D) {
  constexpr cl_uint Count = 2000, GroupSize = 60,
                    Groups = (Count + GroupSize - 1) / GroupSize;
  auto Values = draw<cl_uint>(Count, 0, 1000);
  std::vector<cl_uint> Expected(Count);
  std::exclusive_scan(Values.begin(), Values.end(), Expected.begin(), 0U);

  cl_program Program = D.build("prefix_sum.cl");
  cl_mem Sums = D.upload(Values),
         Totals = D.upload(std::vector<cl_uint>(Groups));
  LocalBytes Scratch{GroupSize * sizeof(cl_uint)};
  D.run(Program, "scan", Groups, GroupSize, Sums, Totals, Count, Scratch);
  D.run(Program, "scan", 1, GroupSize, Totals,
        D.upload(std::vector<cl_uint>(1)), Groups, Scratch);
  D.run(Program, "add_totals", Groups, GroupSize, Sums, Totals, Count);
  return D.report("prefix sum", Sums, Expected);
}

bool histogram(Device &D) {
  constexpr cl_uint Count = 5000, Bins = 32;
  auto Samples = draw<float>(Count, -20, 1050, 1.0 / 1024);
  auto Weights = draw<float>(Count, 1, 64, 0.125);
  std::vector<float> Expected(Bins);
  for (size_t I = 0; I < Count; ++I)
    if (Samples[I] >= 0 && Samples[I] < 1)
      Expected[size_t(Samples[I] * Bins)] += Weights[I];

  cl_mem Out = D.upload(std::vector<float>(Bins));
  D.run(D.build("histogram.cl"), "histogram", 5, 24, Out, D.upload(Samples),
        D.upload(Weights), Count, Bins, LocalBytes{Bins * sizeof(float)});
  return D.report("histogram", Out, Expected);
}

} // namespace

int main(int Count, char **Arguments) {
  if (Count != 3) {
    std::fputs("usage: portable-kernels KERNEL-FOLDER BUILD-OPTIONS\n", stderr);
    return 2;
  }
  Device D(Arguments[1], Arguments[2]);
  bool Right = true;
  for (auto *Example : {matvec, prefixSum, histogram})
    Right &= Example(D);
  return Right ? 0 : 1;
}
