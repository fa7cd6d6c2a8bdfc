// Each Target has its own table, and the rewrites and calls below it.

// RUN: rm -rf %t && oclgen emit target-tables %s -o %t/targets
// RUN: FileCheck %s --check-prefix=ONE --implicit-check-not=acme_two --implicit-check-not=__to_global < %t/targets/one.inc
// RUN: FileCheck %s --check-prefix=TWO --implicit-check-not=acme_one --implicit-check-not=__acme < %t/targets/two.inc
// RUN: oclgen emit target-lowering %s | FileCheck %s --check-prefix=DEFAULT --implicit-check-not=acme_one --implicit-check-not=acme_two

// Above any Target, as in a spec for one target, it is the default's.
def : Rewrite<(CL.cbrt $x), (call "acme_default", $x)>;
// DEFAULT: namespace oclgen::spirv::target {
// DEFAULT: {Step::Call, 0, "acme_default"

def one : Target<"The first"> { let Extensions = ["SPV_KHR_shader_clock"]; }
def : Rewrite<(CL.cbrt $x), (call "acme_one", $x)>;
def : RefusedCall<"to_local", "__acme", "no">;
// ONE: namespace oclgen::spirv::targets::one {
// ONE: {Step::Call, 0, "acme_one"
// ONE: "The first cannot write this OpReadClockKHR"
// ONE: {"to_local", "__acme", "", "no", 0}

def two : Target<"The second"> { let Instructions = [OpReadClockKHR]; }
def : Rewrite<(CL.cbrt $x), (call "acme_two", $x)>;
// TWO: {Step::Call, 0, "acme_two"
// TWO: "The second cannot write SPV_KHR_shader_clock"

// The tables go into one program, after the headers that they carry a copy of.
// RUN: clang++ -std=c++17 -Wall -Wextra -Werror -fsyntax-only -xc++ /dev/null \
// RUN:   -include %{source}/generator/abi/LoweringFormat.h -include %{source}/generator/abi/ScopesFormat.h \
// RUN:   -include %{generated}/spirv/LoweringFormat.inc -include %{generated}/spirv/Scopes.inc \
// RUN:   -include %{generated}/spirv/Target.inc -include %t/targets/one.inc -include %t/targets/two.inc

// RUN: echo 'def : Target<"x">; let IsDefault = true in def mine : Target<"y">;' > %t/bad.td
// RUN: %{exits} 1 oclgen check %t/bad.td 2>&1 | FileCheck %s --check-prefix=BAD
// BAD: bad.td:1:1: error: a Target is named by an identifier
// BAD: bad.td:1:{{[0-9]+}}: error: the specs already have a default Target, llvm22
