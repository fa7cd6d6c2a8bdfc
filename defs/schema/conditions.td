// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Conditions say where a declaration exists.

class Condition;

class AllOf<list<Condition> operands> : Condition {
  list<Condition> Operands = operands;
}
class AnyOf<list<Condition> operands> : Condition {
  list<Condition> Operands = operands;
}
class Not<Condition operand> : Condition { Condition Operand = operand; }

// An OpenCL C version: 100, 110, 120, 200, 300 or 310. C++ for OpenCL 1.0
// counts as 200, and C++ for OpenCL 2021 as 300.
class Since<int version> : Condition { int Version = version; }
class Before<int version> : Not<Since<version>>;

// A preprocessor macro is defined.
class Defined<string macro> : Condition { string Macro = macro; }

// An Extension or Feature from another file, which may be read later.
class Has<string name> : Condition { string Name = name; }

def Always : AllOf<[]>;
def Never : AnyOf<[]>;
def OpenCL20 : AllOf<[Since<200>, Before<300>]>;
def CPlusPlus : Defined<"__OPENCL_CPP_VERSION__">;

// Marks what clang declares and no specification does.
def ClangOnly : Not<Defined<"OCLGEN_STRICT">>;
