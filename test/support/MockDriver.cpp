// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Preloaded over a real driver, this makes it misbehave as the environment
// says:
//
//   MOCK_AT_START=HOW        while the platforms are listed
//   MOCK_AT_BUILD=HOW:TEXT   while a source with TEXT in it is built
//   MOCK_AT_LAUNCH=HOW:TEXT  when a kernel from such a source is launched
//   MOCK_NAME=TEXT           the device's name
//   MOCK_EXTENSIONS=TEXT     the extensions that it advertises
//   MOCK_BUILDS=FILE         gets a line for each program that is built
//
// HOW is crash, exit, hang, refuse, or poison: crash in the next build.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <unistd.h>

// The C++ library stays out of this file, so that a driver can load its own.

#define REAL(Name) reinterpret_cast<decltype(&(Name))>(dlsym(RTLD_NEXT, #Name))

namespace {

char *LastSource = nullptr;
bool Poisoned = false;

/// Whether the call is to be refused.
bool misbehave(const char *Variable) {
  const char *How = getenv(Variable);
  if (!How)
    return false;
  const char *Colon = strchr(How, ':');
  if (Colon && !(LastSource && strstr(LastSource, Colon + 1)))
    return false;
  auto Is = [&](const char *Word) { return !strncmp(How, Word, strlen(Word)); };

  fprintf(stderr, "mock driver: %s\n", How);
  if (Is("crash"))
    abort();
  if (Is("exit"))
    _exit(0);
  while (Is("hang"))
    pause();
  Poisoned = Is("poison");
  return Is("refuse");
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are those of cl.h.

cl_int clGetPlatformIDs(cl_uint Room, cl_platform_id *Platforms,
                        cl_uint *Count) {
  misbehave("MOCK_AT_START");
  return REAL(clGetPlatformIDs)(Room, Platforms, Count);
}

cl_int clGetDeviceInfo(cl_device_id Device, cl_device_info Query, size_t Room,
                       void *Value, size_t *Size) {
  const char *Text = Query == CL_DEVICE_NAME         ? getenv("MOCK_NAME")
                     : Query == CL_DEVICE_EXTENSIONS ? getenv("MOCK_EXTENSIONS")
                                                     : nullptr;
  if (!Text)
    return REAL(clGetDeviceInfo)(Device, Query, Room, Value, Size);
  if (Size)
    *Size = strlen(Text) + 1;
  if (Value)
    snprintf(static_cast<char *>(Value), Room, "%s", Text);
  return CL_SUCCESS;
}

cl_program clCreateProgramWithSource(cl_context Context, cl_uint Count,
                                     const char **Texts, const size_t *Lengths,
                                     cl_int *Status) {
  if (Poisoned)
    abort();
  free(LastSource);
  LastSource = strdup(Texts[0]);
  const char *Path = getenv("MOCK_BUILDS");
  if (FILE *Builds = Path ? fopen(Path, "a") : nullptr) {
    fprintf(Builds, "%d\n", getpid());
    fclose(Builds);
  }
  if (misbehave("MOCK_AT_BUILD")) {
    *Status = CL_OUT_OF_HOST_MEMORY;
    return nullptr;
  }
  return REAL(clCreateProgramWithSource)(Context, Count, Texts, Lengths,
                                         Status);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue Queue, cl_kernel Kernel,
                              cl_uint Dimensions, const size_t *Offset,
                              const size_t *Global, const size_t *Local,
                              cl_uint Waits, const cl_event *WaitFor,
                              cl_event *Done) {
  if (misbehave("MOCK_AT_LAUNCH"))
    return CL_OUT_OF_RESOURCES;
  return REAL(clEnqueueNDRangeKernel)(Queue, Kernel, Dimensions, Offset, Global,
                                      Local, Waits, WaitFor, Done);
}

// NOLINTEND(readability-identifier-naming)
