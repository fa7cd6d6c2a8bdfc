// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Hardware that has a dot product and not Khronos' name for it. The saturating
// and the packed forms call these.

def : PartOf<cl_khr_integer_dot_product>;

defvar SameSigns = (oneof (each UChar:$T, UInt:$R), (each Char:$T, Int:$R));
defvar ArmDots = [VendorPaths, Has<"cl_arm_integer_dot_product_int8">];
defvar QualcommDots = [VendorPaths, Has<"cl_qcom_dot_product8">];

let Requires = ArmDots in {
  def : HeaderText<"#pragma OPENCL EXTENSION cl_arm_integer_dot_product_int8 : enable">;
  let For = SameSigns in
  def : Implementation<"R dot({T}4 a, {T}4 b)", "return arm_dot(a, b);">;
}

// Flipping a byte's top bit moves it by 128 into the other range.
let Requires = QualcommDots in {
  def : HeaderText<"#pragma OPENCL EXTENSION cl_qcom_dot_product8 : enable">;
  def : Implementation<"int dot(char4 a, uchar4 b)", "return qcom_dot8_acc(as_uint(a), as_uint(b), 0);">;
  def : Implementation<"int dot(uchar4 a, char4 b)", "return qcom_dot8_acc(as_uint(b), as_uint(a), 0);">;
  def : Implementation<"int dot(char4 a, char4 b)", [{
    return qcom_dot8_acc(as_uint(a), as_uint(b) ^ 0x80808080, -qcom_dot8_acc(as_uint(a), 0x80808080, 0));
  }]>;
  def : Implementation<"uint dot(uchar4 a, uchar4 b)", [{
    return qcom_dot8_acc(as_uint(a) ^ 0x80808080, as_uint(b), -qcom_dot8_acc(0x80808080, as_uint(b), 0));
  }]>;
}

def HasDp4a : HeaderSwitch<"DP4A", NvidiaPaths, "defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 610">;
let Requires = [HasDp4a],
    For = (oneof (each UInt:$R, UChar:$A, UChar:$B, "u32.u32":$types),
                 (each Int:$R, Char:$A, Char:$B, "s32.s32":$types),
                 (each Int:$R, UChar:$A, Char:$B, "u32.s32":$types),
                 (each Int:$R, Char:$A, UChar:$B, "s32.u32":$types)) in
def : Implementation<"R dot({A}4 a, {B}4 b)", [{
  R sum;
  __asm__("dp4a.types %0, %1, %2, 0;" : "=r"(sum) : "r"(as_uint(a)), "r"(as_uint(b)));
  return sum;
}]>;

// clang answers __has_builtin for the processor that it compiles for.
def HasAmdUnsignedDot : HeaderSwitch<"AMD_UDOT", AmdPaths, "__has_builtin(__builtin_amdgcn_udot4)">;
def HasAmdSignedDot : HeaderSwitch<"AMD_SDOT", AmdPaths, "__has_builtin(__builtin_amdgcn_sdot4)">;
def HasAmdMixedDot : HeaderSwitch<"AMD_SUDOT", AmdPaths, "__has_builtin(__builtin_amdgcn_sudot4)">;

let Requires = [HasAmdUnsignedDot] in
def : Implementation<"uint dot(uchar4 a, uchar4 b)",
                     "return __builtin_amdgcn_udot4(as_uint(a), as_uint(b), 0, false);">;
let Requires = [HasAmdSignedDot] in
def : Implementation<"int dot(char4 a, char4 b)",
                     "return __builtin_amdgcn_sdot4(as_int(a), as_int(b), 0, false);">;
let Requires = [HasAmdMixedDot],
    For = (oneof (each Char:$A, Char:$B, "true":$signedA, "true":$signedB),
                 (each UChar:$A, Char:$B, "false":$signedA, "true":$signedB),
                 (each Char:$A, UChar:$B, "true":$signedA, "false":$signedB)) in
def : Implementation<"int dot({A}4 a, {B}4 b)",
                     "return __builtin_amdgcn_sudot4(signedA, as_int(a), signedB, as_int(b), 0, false);">;
