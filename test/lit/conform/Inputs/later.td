// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_acme_later : Extension { let Version = "1.1.0"; }

def : Builtin<"void acme_split(uint x, global uint *high)"> { let Fallback = "*high = x >> 16;"; }
def : Builtin<"uint acme_swap(private uint *p, uint x)"> {
  let Fallback = "uint old = p[0]; p[0] = x; return old;";
}
// Random offsets would leave the memory.
def : Builtin<"uint acme_at(const global uint *p, uint i)"> { let Fallback = "return p[i];"; }
def : Builtin<"uint acme_near(const global uint *p, uchar i)"> { let Fallback = "return p[i];"; }
def : TestDomain<"acme_near", "i < 2">;

def : Builtin<"uint acme_new(uint x)"> { let Fallback = "return ~x;"; }
def : AddedIn<["acme_new"], "1.1.0">;

def : Builtin<"void acme_count(global int *p)">;
def : TestProgram<["acme_count"], ["acme_count(out);", "acme_count(out);"], [2]>;
