// PoCL crashes on an address inside a struct, from source too.
// DEFINE: %{compile} = %{spirv64} -cl-std=CL3.0 -c %s -o %t.spv
// DEFINE: %{words} = %{intel} run-kernel %t.spv --global 1 --words 10 | FileCheck %s
// RUN: %{compile} -O0 && spirv-val %t.spv
// RUN: %if intel %{ %{words} %}
// RUN: %{compile} -O2 && spirv-val %t.spv
// RUN: %if intel %{ %{words} %}

// Addresses in structs and arrays, with offsets, in other spaces and as integers.
typedef struct __attribute__((packed)) { uchar tag; global uint *at; } Packed;
typedef struct { constant char *text; global uint *ends[2]; uint *any; } Record;

global uint table[2][4] = {{1, 2, 3, 4}, {5, 6, 7, 8}};
global uchar byte = 9;
global uchar *global to_byte = &byte;
global Packed packed = {10, &table[1][1]};
global Record records[2] = {{&"text"[2], {table[0], &table[1][3]}, &table[0][2]}};
global size_t number = (size_t)&table[1][0];
global union { uchar bytes[3]; ulong all; } mixed = {{1, 2, 3}};
global unsigned _BitInt(24) odd[2] = {0x123456, 0xfedcba};
// More elements than one instruction can list.
constant uchar large[70000] = {[0 ... 69997] = 7, 11, 7};

// CHECK: {{^}}9 10 78 9 3 1 5 3 fedcba 12{{$}}
kernel void k(global uint *o) {
  uint zero = o[15];
  o[0] = *to_byte;
  o[1] = packed.tag + *packed.at;
  o[2] = *records[zero].text;
  o[3] = *records[zero].ends[0] + *records[zero].ends[1];
  o[4] = *records[zero].any;
  o[5] = !records[zero + 1].any;
  o[6] = *(global uint *)number;
  o[7] = mixed.bytes[zero + 2];
  o[8] = odd[zero + 1];
  o[9] = large[zero + 69998] + large[zero + 69999];
}
