// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Examples for the builtins that kernels call most. The execution suite runs
// each one.

//===-- Work-items and synchronization ------------------------------------===//

def : KernelExample<"get_global_id(uint)", [{
  size_t start = get_global_offset(0) + get_group_id(0) * get_local_size(0);
}], "get_global_id(0)", "start + get_local_id(0)">;
def : KernelExample<"get_local_id(uint)", [{
  size_t start = get_global_offset(0) + get_group_id(0) * get_local_size(0);
}], "get_local_id(0)", "get_global_id(0) - start">;
def : KernelExample<"get_group_id(uint)", "", "get_group_id(0)",
                    "(get_global_id(0) - get_global_offset(0)) / get_local_size(0)">;
def : KernelExample<"get_global_size(uint)", "", "get_global_size(0)",
                    "get_num_groups(0) * get_local_size(0)">;
def : KernelExample<"get_local_size(uint)", "", "get_local_size(0)",
                    "get_global_size(0) / get_num_groups(0)">;
def : KernelExample<"get_num_groups(uint)", "", "get_num_groups(0)",
                    "get_global_size(0) / get_local_size(0)">;
def : KernelExample<"get_global_offset(uint)", [{
  size_t place = get_group_id(0) * get_local_size(0) + get_local_id(0);
}], "get_global_offset(0)", "get_global_id(0) - place">;
def : KernelExample<"get_work_dim()", "// In a range of one dimension:", "get_work_dim()", "1">;

def : KernelExample<"barrier(cl_mem_fence_flags)", [{
  if (get_local_id(0) == 0)
    scratch[0] = 42;
  barrier(CLK_LOCAL_MEM_FENCE);
}], "scratch[0]", "42">;
def : KernelExample<"work_group_barrier(cl_mem_fence_flags)", [{
  if (get_local_id(0) == 0)
    scratch[0] = 42;
  work_group_barrier(CLK_LOCAL_MEM_FENCE);
}], "scratch[0]", "42">;
def : KernelExample<"mem_fence(cl_mem_fence_flags)", [{
  if (get_local_id(0) == 0) {
    scratch[0] = 42;
    mem_fence(CLK_LOCAL_MEM_FENCE); // The data is written before the flag.
    scratch[1] = 1;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
}], "scratch[1] ? scratch[0] : 0", "42">;

def : KernelExample<"printf(const constant char *, ...)", "", [{printf("%s", "")}], "0">;

//===-- Collectives -------------------------------------------------------===//

def : ExampleOf<"work_group_reduce_add(int)", ["1"], "get_local_size(0)">;
def : ExampleOf<"work_group_scan_inclusive_add(int)", ["1"], "get_local_id(0) + 1">;
def : ExampleOf<"work_group_scan_exclusive_add(int)", ["1"], "get_local_id(0)">;
def : ExampleOf<"work_group_broadcast(int, size_t)", ["get_local_id(0) + 7", "0"], "7">;
def : KernelExample<"get_sub_group_local_id()", "", "get_sub_group_local_id()",
                    "sub_group_scan_exclusive_add(1)">;
def : ExampleOf<"sub_group_reduce_add(int)", ["1"], "get_sub_group_size()">;
def : ExampleOf<"sub_group_broadcast(int, uint)", ["get_sub_group_local_id() + 7", "0"], "7">;
def : ExampleOf<"intel_sub_group_shuffle(int, uint)", ["get_sub_group_local_id() + 7", "0"], "7">;

//===-- Atomics -----------------------------------------------------------===//

// Every work-item makes "call" on an int that starts as "first".
class SharedIntExample<string overload, string first, string call, string result>
    : KernelExample<overload,
                    "if (get_local_id(0) == 0)\n  scratch[0] = " # first # ";\n"
                    "barrier(CLK_LOCAL_MEM_FENCE);\n" # call # ";\n"
                    "barrier(CLK_LOCAL_MEM_FENCE);",
                    "scratch[0]", result>;

def : SharedIntExample<"atomic_inc(volatile local int *)", "0", "atomic_inc(scratch)",
                       "get_local_size(0)">;
def : SharedIntExample<"atomic_dec(volatile local int *)", "get_local_size(0)",
                       "atomic_dec(scratch)", "0">;
def : SharedIntExample<"atomic_add(volatile local int *, int)", "0", "atomic_add(scratch, 3)",
                       "3 * get_local_size(0)">;
def : SharedIntExample<"atomic_sub(volatile local int *, int)", "3 * get_local_size(0)",
                       "atomic_sub(scratch, 3)", "0">;
def : SharedIntExample<"atomic_or(volatile local int *, int)", "1", "atomic_or(scratch, 4)", "5">;
def : SharedIntExample<"atomic_and(volatile local int *, int)", "7", "atomic_and(scratch, 12)", "4">;
def : SharedIntExample<"atomic_xchg(volatile local int *, int)", "1", "atomic_xchg(scratch, 9)", "9">;
def : SharedIntExample<"atomic_min(volatile local int *, int)", "INT_MAX",
                       "atomic_min(scratch, (int)get_local_id(0))", "0">;
def : SharedIntExample<"atomic_max(volatile local int *, int)", "INT_MIN",
                       "atomic_max(scratch, (int)get_local_id(0))", "get_local_size(0) - 1">;
def : SharedIntExample<"atomic_cmpxchg(volatile local int *, int, int)", "5",
                       "// Only the first to arrive finds 5.\n"
                       "if (atomic_cmpxchg(scratch, 5, 6) == 5)\n  atomic_add(scratch, 10)", "16">;

class FetchExample<string key, string first, string operand, string result>
    : SharedIntExample<"atomic_fetch_" # key # "_explicit(volatile local atomic_int *, int, "
                       "memory_order, memory_scope)", first,
                       "atomic_fetch_" # key # "_explicit((local atomic_int *)scratch, " # operand #
                       ",\n    memory_order_relaxed, memory_scope_work_group)", result>;

def : FetchExample<"add", "0", "3", "3 * get_local_size(0)">;
def : FetchExample<"sub", "3 * get_local_size(0)", "3", "0">;
def : FetchExample<"or", "1", "4", "5">;

//===-- Math --------------------------------------------------------------===//

def : ExampleOf<"acos(float)", ["-1.0f"], "M_PI_F">;
def : ExampleOf<"asin(float)", ["1.0f"], "M_PI_2_F">;
def : ExampleOf<"atan(float)", ["1.0f"], "M_PI_4_F">;
def : ExampleOf<"atan2(float, float)", ["1.0f", "0.0f"], "M_PI_2_F">;
def : ExampleOf<"atanh(float)", ["1.0f"], "INFINITY">;
def : ExampleOf<"cbrt(float)", ["-8.0f"], "-2.0f">;
def : ExampleOf<"ceil(float)", ["-1.5f"], "-1.0f">;
def : ExampleOf<"copysign(float, float)", ["3.0f", "-0.0f"], "-3.0f">;
def : ExampleOf<"cos(float)", ["0.0f"], "1.0f">;
def : ExampleOf<"cosh(float)", ["0.0f"], "1.0f">;
def : ExampleOf<"cospi(float)", ["1.0f"], "-1.0f">;
def : ExampleOf<"exp(float)", ["0.0f"], "1.0f">;
def : ExampleOf<"exp2(float)", ["10.0f"], "1024.0f">;
def : ExampleOf<"fabs(float)", ["-2.5f"], "2.5f">;
def : ExampleOf<"floor(float)", ["-1.5f"], "-2.0f">;
def : ExampleOf<"fma(float, float, float)", ["2.0f", "3.0f", "1.0f"], "7.0f">;
def : ExampleOf<"fmax(float, float)", ["1.0f", "2.0f"], "2.0f">;
def : ExampleOf<"fmax(float, float)", ["1.0f", "NAN"], "1.0f">;
def : ExampleOf<"fmin(float, float)", ["1.0f", "2.0f"], "1.0f">;
def : ExampleOf<"fmin(float, float)", ["NAN", "2.0f"], "2.0f">;
def : ExampleOf<"fmod(float, float)", ["-7.0f", "4.0f"], "-3.0f">;
def : ExampleOf<"hypot(float, float)", ["3.0f", "4.0f"], "5.0f">;
def : ExampleOf<"ldexp(float, int)", ["1.5f", "4"], "24.0f">;
def : ExampleOf<"log(float)", ["1.0f"], "0.0f">;
def : ExampleOf<"log2(float)", ["1024.0f"], "10.0f">;
def : ExampleOf<"log10(float)", ["1000.0f"], "3.0f">;
def : ExampleOf<"mad(float, float, float)", ["2.0f", "3.0f", "1.0f"], "7.0f">;
def : ExampleOf<"pow(float, float)", ["-2.0f", "3.0f"], "-8.0f">;
def : ExampleOf<"pown(float, int)", ["2.0f", "-2"], "0.25f">;
def : ExampleOf<"powr(float, float)", ["4.0f", "0.5f"], "2.0f">;
def : ExampleOf<"remainder(float, float)", ["7.0f", "4.0f"], "-1.0f">;
def : ExampleOf<"rint(float)", ["2.5f"], "2.0f">;
def : ExampleOf<"round(float)", ["2.5f"], "3.0f">;
def : ExampleOf<"rsqrt(float)", ["4.0f"], "0.5f">;
def : ExampleOf<"sin(float)", ["M_PI_2_F"], "1.0f">;
def : ExampleOf<"sinh(float)", ["0.0f"], "0.0f">;
def : ExampleOf<"sinpi(float)", ["0.5f"], "1.0f">;
def : ExampleOf<"sqrt(float)", ["16.0f"], "4.0f">;
def : ExampleOf<"tan(float)", ["0.0f"], "0.0f">;
def : ExampleOf<"tanh(float)", ["20.0f"], "1.0f">;
def : ExampleOf<"trunc(float)", ["-1.75f"], "-1.0f">;

//===-- Integer -----------------------------------------------------------===//

def : ExampleOf<"abs(int)", ["-7"], "7u">;
def : ExampleOf<"abs_diff(int, int)", ["3", "10"], "7u">;
def : ExampleOf<"add_sat(int, int)", ["INT_MAX", "1"], "INT_MAX">;
def : ExampleOf<"sub_sat(uint, uint)", ["3u", "5u"], "0u">;
def : ExampleOf<"mad_sat(uint, uint, uint)", ["0x10000u", "0x10000u", "1u"], "UINT_MAX">;
def : ExampleOf<"clamp(int, int, int)", ["300", "0", "255"], "255">;
def : ExampleOf<"clz(uint)", ["0xffu"], "24u">;
def : ExampleOf<"hadd(int, int)", ["INT_MAX", "INT_MAX"], "INT_MAX">;
def : ExampleOf<"mad24(int, int, int)", ["10", "640", "3"], "6403">;
def : ExampleOf<"mul24(int, int)", ["-10", "640"], "-6400">;
def : ExampleOf<"max(int, int)", ["-3", "2"], "2">;
def : ExampleOf<"min(int, int)", ["-3", "2"], "-3">;
def : ExampleOf<"mul_hi(uint, uint)", ["0x80000000u", "6u"], "3u">;
def : ExampleOf<"popcount(uint)", ["0xf0f0u"], "8u">;
def : ExampleOf<"rotate(uint, uint)", ["0x12345678u", "8u"], "0x34567812u">;
def : ExampleOf<"upsample(ushort, ushort)", ["(ushort)0x1234", "(ushort)0x5678"], "0x12345678u">;
def : ExampleOf<"bitfield_insert(uint, uint, uint, uint)", ["0xffffu", "0x5u", "4u", "4u"], "0xff5fu">;
def : ExampleOf<"amd_bitalign(uint, uint, uint)", ["0x11223344u", "0x55667788u", "8u"],
                "0x44556677u">;

//===-- Common and geometric ----------------------------------------------===//

def : ExampleOf<"clamp(float, float, float)", ["1.5f", "0.0f", "1.0f"], "1.0f">;
def : ExampleOf<"mix(float, float, float)", ["2.0f", "4.0f", "0.25f"], "2.5f">;
def : ExampleOf<"sign(float)", ["-7.0f"], "-1.0f">;
def : ExampleOf<"smoothstep(float, float, float)", ["0.0f", "1.0f", "0.25f"], "0.15625f">;
def : ExampleOf<"step(float, float)", ["2.0f", "2.0f"], "1.0f">;
def : ExampleOf<"cross(float3, float3)", ["(float3)(1, 2, 3)", "(float3)(4, 5, 6)"],
                "(float3)(-3, 6, -3)">;
def : ExampleOf<"distance(float2, float2)", ["(float2)(1, 1)", "(float2)(4, 5)"], "5.0f">;
def : ExampleOf<"dot(float3, float3)", ["(float3)(1, 2, 3)", "(float3)(4, 5, 6)"], "32.0f">;
def : ExampleOf<"length(float2)", ["(float2)(3, 4)"], "5.0f">;
def : ExampleOf<"normalize(float4)", ["(float4)(2, -2, 2, 2)"], "(float4)(0.5f, -0.5f, 0.5f, 0.5f)">;

//===-- Relational and vectors --------------------------------------------===//

def : ExampleOf<"all(int2)", ["(int2)(1, 2) > 0"], "1">;
def : ExampleOf<"all(int2)", ["(int2)(1, 2)"], "0">;
def : ExampleOf<"any(int2)", ["(int2)(1, 2) > 1"], "1">;
def : ExampleOf<"bitselect(uint, uint, uint)", ["0xaaaau", "0xbbbbu", "0x00ffu"], "0xaabbu">;
def : ExampleOf<"isequal(float, float)", ["0.0f", "-0.0f"], "1">;
def : ExampleOf<"isequal(float2, float2)", ["(float2)(1, NAN)", "(float2)(1, NAN)"], "(int2)(-1, 0)">;
def : ExampleOf<"isfinite(float)", ["NAN"], "0">;
def : ExampleOf<"isinf(float)", ["-INFINITY"], "1">;
def : ExampleOf<"isnan(float)", ["NAN"], "1">;
def : ExampleOf<"select(int, int, int)", ["10", "20", "1"], "20">;
def : ExampleOf<"select(int2, int2, int2)", ["(int2)(10, 11)", "(int2)(20, 21)", "(int2)(1, -1)"],
                "(int2)(10, 21)">;
def : ExampleOf<"signbit(float)", ["-0.0f"], "1">;
def : ExampleOf<"shuffle(int4, uint2)", ["(int4)(10, 11, 12, 13)", "(uint2)(3, 0)"], "(int2)(13, 10)">;

//===-- Through a pointer to a variable -----------------------------------===//

foreach space = ["private", "generic"] in {
  def : KernelExample<"sincos(float, " # space # " float *)", [{
    float cosine;
    float sine = sincos(0.0f, &cosine);
  }], "cosine - sine", "1.0f">;
  def : KernelExample<"fract(float, " # space # " float *)",
                      "float whole;", "fract(-1.25f, &whole)", "0.75f">;

  def : KernelExample<"vload2(size_t, const " # space # " int *)",
                      "int p[] = {0, 1, 2, 3, 4, 5};", "vload2(2, p)", "(int2)(4, 5)">;
  def : KernelExample<"vload3(size_t, const " # space # " int *)",
                      "int p[] = {0, 1, 2, 3, 4, 5};", "vload3(1, p)", "(int3)(3, 4, 5)">;
  def : KernelExample<"vload4(size_t, const " # space # " int *)",
                      "int p[] = {0, 1, 2, 3, 4, 5};", "vload4(0, p + 1)", "(int4)(1, 2, 3, 4)">;
  def : KernelExample<"vload8(size_t, const " # space # " int *)",
                      "int p[] = {0, 1, 2, 3, 4, 5, 6, 7, 8};", "vload8(0, p + 1)", "(int8)(1, 2, 3, 4, 5, 6, 7, 8)">;
  def : KernelExample<"vload16(size_t, const " # space # " int *)", [{
    int p[32];
    for (int i = 0; i < 32; ++i)
      p[i] = i / 16;
  }], "vload16(1, p)", "(int16)(1)">;
  def : KernelExample<"vload_half(size_t, const " # space # " half *)",
                      "ushort bits[] = {0x3c00, 0xc100};", "vload_half(1, (half *)bits)", "-2.5f">;

  def : KernelExample<"vstore2(int2, size_t, " # space # " int *)", [{
    int p[4];
    vstore2((int2)(7, 8), 1, p);
  }], "p[3]", "8">;
  def : KernelExample<"vstore3(int3, size_t, " # space # " int *)", [{
    int p[6];
    vstore3((int3)(7, 8, 9), 1, p);
  }], "p[3]", "7">;
  def : KernelExample<"vstore4(int4, size_t, " # space # " int *)", [{
    int p[8];
    vstore4((int4)(6, 7, 8, 9), 1, p);
  }], "p[5]", "7">;
}

//===-- Conversions -------------------------------------------------------===//

def : ExampleOf<"convert_char(float)", ["-3.75f"], "-3">;
def : ExampleOf<"convert_int(float)", ["2.75f"], "2">;
def : ExampleOf<"convert_int_rte(float)", ["3.5f"], "4">;
def : ExampleOf<"convert_int_rtz(float)", ["-3.5f"], "-3">;
def : ExampleOf<"convert_int_sat(float)", ["NAN"], "0">;
def : ExampleOf<"convert_int2(float2)", ["(float2)(1.75f, -1.75f)"], "(int2)(1, -1)">;
def : ExampleOf<"convert_int4(uchar4)", ["(uchar4)(0, 1, 128, 255)"], "(int4)(0, 1, 128, 255)">;
def : ExampleOf<"convert_uint_rte(float)", ["2.5f"], "2u">;
def : ExampleOf<"convert_uint2(float2)", ["(float2)(1.75f, 8.0f)"], "(uint2)(1, 8)">;
def : ExampleOf<"convert_long_rte(float)", ["-2.5f"], "-2L">;
def : ExampleOf<"convert_ulong_rte(float)", ["1.5f"], "2UL">;
def : ExampleOf<"convert_uchar_sat(int)", ["300"], "255">;
def : ExampleOf<"convert_uchar_sat_rte(float)", ["127.5f"], "128">;
def : ExampleOf<"convert_uchar3_sat_rte(float3)", ["(float3)(-4, 0.5f, 300)"], "(uchar3)(0, 0, 255)">;
def : ExampleOf<"convert_uchar4_sat_rte(float4)", ["(float4)(-4, 0.5f, 1.5f, 300)"],
                "(uchar4)(0, 0, 2, 255)">;
def : ExampleOf<"convert_float(int)", ["-7"], "-7.0f">;
def : ExampleOf<"convert_float_rte(int)", ["16777217"], "16777216.0f">;
def : ExampleOf<"convert_float2(int2)", ["(int2)(1, -2)"], "(float2)(1.0f, -2.0f)">;
def : ExampleOf<"convert_float3(int3)", ["(int3)(1, -2, 3)"], "(float3)(1.0f, -2.0f, 3.0f)">;
def : ExampleOf<"convert_float4(uchar4)", ["(uchar4)(0, 1, 128, 255)"],
                "(float4)(0.0f, 1.0f, 128.0f, 255.0f)">;
def : ExampleOf<"convert_double_rte(int)", ["16777217"], "16777217.0">;
def : ExampleOf<"convert_double2(float2)", ["(float2)(0.5f, -2.0f)"], "(double2)(0.5, -2.0)">;

//===-- Images ------------------------------------------------------------===//

def : KernelExample<"read_imageui(read_only image2d_t, sampler_t, int2)", [{
  const sampler_t edge =
      CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
}], "read_imageui(image, edge, (int2)(-5, 0))", "read_imageui(image, edge, (int2)(0, 0))">;
def : KernelExample<"read_imagef(read_only image2d_t, sampler_t, int2)", [{
  // Outside an RGBA image, this sampler gives the border's colour.
  const sampler_t border = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
}], "read_imagef(image, border, (int2)(-1, -1))", "(float4)(0)">;
def : KernelExample<"get_image_width(read_only image2d_t)", "", "get_image_width(image)",
                    "get_image_dim(image).x">;
def : KernelExample<"get_image_height(read_only image2d_t)", "", "get_image_height(image)",
                    "get_image_dim(image).y">;
