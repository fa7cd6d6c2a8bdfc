#undef CLK_RGBA
#define CLK_RGBA 0x1234
#undef M_PI_F
#define M_PI_F 3.0f
#undef FLT_DIG
__attribute__((overloadable)) float fmax(float, int);
__attribute__((overloadable, const)) long2 ilogb(float2);
__attribute__((overloadable, pure)) float cbrt(float);
__attribute__((overloadable, const)) float sincos(float, generic float *);
__attribute__((overloadable)) void barrier(cl_mem_fence_flags);
