// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the test suites need beyond prototypes. docs/suites.md is the manual.

// Kernels pass this OpenCL C expression for every argument of the type.
class TestValue<string type, string expression> {
  string TypeName = type;
  string Expression = expression;
}

// Kernels run this statement on every result of the type, which it finds in
// the variable "value".
class TestCleanup<string type, string statement> {
  string TypeName = type;
  string Statement = statement;
}

// Compilers reject the type itself unless the condition holds, so elsewhere no
// test can ask whether an overload with it is absent.
class TestType<string type, Condition exists> {
  string TypeName = type;
  Condition Exists = exists;
}

// The builtins of this name have a defined result only where the expression,
// which may use their parameters and variables, is not zero.
class TestDomain<string name, string expression> {
  string Name = name;
  string Expression = expression;
}

// Each implementation chooses the value of these macros, so only their presence
// is checked.
class TestAnyValue<list<string> names> { list<string> Names = names; }

// Text for the start of every program that calls builtins.
class TestPrelude<code text> { code Text = text; }

// Producers have several ways to write what these do, so the lowering suite
// does not ask for them.
class TestGlue<list<Instruction> instructions> {
  list<Instruction> Instructions = instructions;
}

// The lowering suite passes 1 for this parameter, because some version of
// SPIR-V wants a constant where OpenCL C does not.
class TestConstant<string name, string parameter> {
  string Name = name;
  string Parameter = parameter;
}

// Below, "overloads" are globs. One with a parenthesis is matched against
// "name(type, type)", or all of a CompilerBuiltin's prototype; any other against
// the name.

// They came with this version of the extension above, so a device with an older one
// need not have them.
class AddedIn<list<string> overloads, string version> {
  list<string> Overloads = overloads;
  string Version = version;
}

// Checks builtins that no single call can. Each of "bodies" becomes a kernel,
// and they run in order on one zeroed "global int *out", which must then start
// with "expected".
class TestProgram<list<string> overloads, list<code> bodies, list<int> expected> {
  list<string> Overloads = overloads;
  list<code> Bodies = bodies;
  list<int> Expected = expected;
  // The most work-items to run them with, in one work-group.
  int Items = 1;
  // If not 0, they share a "pipe int p" of that size. The first writes it, and
  // the others read.
  int Packets = 0;
  // They use get_default_queue().
  bit Enqueues = false;
  // What they need beyond the builtin.
  list<Condition> Requires = [];
}
