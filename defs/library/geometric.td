// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The geometric functions. The specification fixes no result for them, only an
// error bound, which it works out from these formulas.

def : Derivation<["dot"], [{
  sV sum = p0[0] * p1[0];
  for (int i = 1; i < width; ++i)
    sum += p0[i] * p1[i];
  return sum;
}]>;

def : Derivation<["cross"], [{
  V result = 0;
  result.xyz = p0.yzx * p1.zxy - p0.zxy * p1.yzx;
  return result;
}]>;

// Scaling by a power of two is exact, and keeps the squares in range.
defvar Scaling = ["fabs(sV)", "fmax(sV, sV)", "ilogb(sV)", "ldexp(sV, int)"];

def : Derivation<["length"], [{
  sV largest = 0, sum = 0;
  for (int i = 0; i < width; ++i)
    largest = fmax(largest, fabs(p[i]));
  int scale = largest > 0 && largest < (sV)INFINITY ? ilogb(largest) : 0;
  for (int i = 0; i < width; ++i) {
    sV scaled = ldexp(p[i], -scale);
    sum += scaled * scaled;
  }
  return ldexp(sqrt(sum), scale);
}], Scaling # ["sqrt(sV)"]>;

def : Derivation<["distance"], [{ return length(p0 - p1); }], ["length(V)"]>;

def : Derivation<["normalize"], [{
  sV largest = 0, sum = 0;
  for (int i = 0; i < width; ++i)
    largest = fmax(largest, fabs(p[i]));
  for (int i = 0; i < width; ++i) {
    // Beside an infinity, only infinities count.
    if (largest == (sV)INFINITY)
      p[i] = p[i] == largest ? (sV)1 : p[i] == -largest ? (sV)-1 : 0 * p[i];
    else if (largest > 0)
      p[i] = ldexp(p[i], -ilogb(largest));
    sum += p[i] * p[i];
  }
  return sum == 0 ? p : p * rsqrt(sum);
}], Scaling # ["rsqrt(sV)"]>;

def : Derivation<["fast_length"], [{ return length(p); }], ["length(V)"]>;
def : Derivation<["fast_distance"], [{ return length(p0 - p1); }], ["length(V)"]>;
def : Derivation<["fast_normalize"], [{ return normalize(p); }], ["normalize(V)"]>;
