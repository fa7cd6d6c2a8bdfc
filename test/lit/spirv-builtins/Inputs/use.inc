#include <spirv_builtins.h>
#include <spirv_builtins.h>

using namespace __spirv;

#ifdef __HIP__
#define ENTRY __attribute__((device))
#elif defined(__SYCL_DEVICE_ONLY__)
#define ENTRY [[clang::sycl_external]]
#else
#define ENTRY
#endif

typedef __attribute__((opencl_global)) unsigned GlobalWord;

ENTRY long use(GlobalWord *p, float x) {
  __spirv_AtomicIAdd(p, Scope::Subgroup, MemorySemantics::Relaxed, 11u);
  __spirv_AtomicIAdd(p, Scope::hip::agent, MemorySemantics::Relaxed, 12u);
  __spirv_ControlBarrier(Scope::Workgroup, Scope::sycl::system,
                         MemorySemantics::AcquireRelease | MemorySemantics::WorkgroupMemory);
  *p = __spirv_BuiltInGlobalInvocationId(1) + __spirv_SpecConstant(7, 42);
  return __spirv_ConvertFToS_Rlong_sat(__spirv_ocl_sqrt(x)) + __spirv_ConvertFToS_Rlong_rtp(x);
}
