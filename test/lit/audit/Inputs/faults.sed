# One overload, a family in one address space, and a whole extension.
/ rotate\(uint3 /d
/ vload_half[0-9]*\(.* generic /d
/ sub_group_(clustered_)?rotate\(/d
# A lost const, another address space, and a 32-bit size_t.
s/ prefetch\(const global int \*/ prefetch(global int */
s/ prefetch\(const global float \*/ prefetch(const local float */
s/ vload4\(size_t (a0, const constant float )/ vload4(uint \1/
# Another result, and another parameter under the right symbol.
s/int2 ilogb\(float2 /long2 ilogb(float2 /
s/.* cbrt\(float a0\).*/float _Z4cbrtf(double x) { return 0; }/
$a __attribute__((overloadable)) float fmax(float x, int y) { return x; }
$a __attribute__((overloadable)) float fmaximum(float x) { return x; }
