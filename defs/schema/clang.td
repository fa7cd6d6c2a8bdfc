// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What one release of clang expects of the files that replace its own.

// Neighbouring rows of OpenCLExtensions.def that differ only in their names.
class ClangRows<int available, bit pragma, list<string> names,
                list<int> core = [], list<int> optional = []> {
  list<string> Names = names;
  // The first OpenCL C version in which clang defines the macro.
  int Available = available;
  // "#pragma OPENCL EXTENSION" takes the name.
  bit Pragma = pragma;
  // The versions in which it is core, and those in which it is optional core.
  list<int> Core = core;
  list<int> Optional = optional;
}

// Extensions and features that a header of clang's announces where all of
// "requires" holds.
class ClangHeaderNames<list<Condition> requires, list<string> names> : Guarded {
  let Requires = requires;
  list<string> Names = names;
}

class ClangRelease<int major> {
  int Major = major;
  // In clang's order, which is that of its warnings.
  list<ClangRows> Rows = [];
  // Macros that the base header defines.
  list<ClangHeaderNames> BaseMacros = [];
  // Macros that the base header takes back, given -D__undef_NAME.
  list<ClangHeaderNames> RetractableMacros = [];
  // Extensions whose pragma opencl-c.h makes known.
  list<ClangHeaderNames> HeaderPragmas = [];
}

// The macro by which OpenCLBuiltins.td tests a condition. The base header defines
// it where the condition holds. If clang predefines it, the base header takes it
// away where the condition does not hold.
class TableMacro<string name, Condition meaning, bit predefined = false> : Guarded {
  string Name = name;
  let Requires = [meaning];
  bit Predefined = predefined;
}

def TargetsSpir : AnyOf<[Defined<"__SPIR__">, Defined<"__SPIRV__">]>;
