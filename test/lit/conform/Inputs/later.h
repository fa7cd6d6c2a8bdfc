// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What a driver with cl_acme_later has. FAULT is 0 or 1.
#define cl_acme_later 1
void acme_split(uint X, global uint *High) { *High = X >> (16 + FAULT); }
uint acme_swap(uint *P, uint X) {
  uint Old = *P;
  *P = X + FAULT;
  return Old;
}
uint acme_at(const global uint *P, uint I) { return P[I]; }
uint acme_near(const global uint *P, uchar I) { return P[I]; }
uint acme_new(uint X) { return ~X; }
void acme_count(global int *P) { *P += 1 + FAULT; }
