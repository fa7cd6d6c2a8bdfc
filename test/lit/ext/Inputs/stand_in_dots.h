// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Arm's or Qualcomm's dot products, for a driver that has neither. SKEW plants
// a fault, which shows that the header calls them.

#define SUM(A, B)                                                              \
  (as_##A(a).x * as_##B(b).x + as_##A(a).y * as_##B(b).y +                     \
   as_##A(a).z * as_##B(b).z + as_##A(a).w * as_##B(b).w + SKEW)
__attribute__((overloadable)) int arm_dot(char4 a, char4 b) {
  return SUM(char4, char4);
}
__attribute__((overloadable)) uint arm_dot(uchar4 a, uchar4 b) {
  return SUM(uchar4, uchar4);
}
int qcom_dot8_acc(uint a, uint b, int acc) { return SUM(char4, uchar4) + acc; }
