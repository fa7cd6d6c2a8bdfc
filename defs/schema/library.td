// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Which overloads follow from others, for "oclgen emit library". docs/audit.md
// is the manual.

// "names" are globs, such as "vload{2,3}" or "convert_*".
class Derivable<list<string> names> {
  list<string> Names = names;
  // Every builtin of these sections and extensions, too.
  list<Unit> Units = [];
  code Body = "";
  list<string> Needs = [];
  bit ForScalars = false;
  bit TrueIsAllOnes = false;
}

// A vector form is the scalar form on each component. A scalar argument of a
// vector form counts for every component, and a pointer is a second result.
class Componentwise<list<string> names = []> : Derivable<names>;

// The same, but a scalar's 1 is -1 in a vector.
class ComponentwiseTest<list<string> names> : Derivable<names> {
  let TrueIsAllOnes = true;
}

// A body for the overloads with a vector in them, and the signatures that it
// calls. Both may use the builtin's parameters and variables, and these: V is
// the first vector type among its parameters and result, width is V's number of
// components, and room is the same with 4 for 3.
class Derivation<list<string> names, code body, list<string> needs = []>
    : Derivable<names> {
  let Body = body;
  let Needs = needs;
}

// The same for the overloads with no vector.
class ScalarDerivation<list<string> names, code body, list<string> needs = []>
    : Derivation<names, body, needs> {
  let ForScalars = true;
}
