// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What people read about a name: in the editor, on the site and from "oclgen
// show". None of it reaches a compiler's headers.

// "names" are names or globs, with spaces between them. Every Doc that matches
// a name adds to it; a later summary or parameter replaces an earlier one.
// Text is plain, but for `code` and a blank line between paragraphs.
class Doc<string names, string summary = ""> {
  string Names = names;
  string Summary = summary;
  code Details = "";
  // Each reads "x: what it means" or "x, y: what they mean".
  list<string> Parameters = [];
  // Where there is no defined result.
  code Undefined = "";
  // For a macro of opencl_ext.h: how it is called.
  string Prototype = "";
}

// The most that a result may be off by, for each type and profile.
//   "4", "2.5 + 2n"   in ULP, for n components; "0" is correctly rounded
//   "absolute 1e-3"
//   "max * max * (2n - 1) * FLT_EPSILON"   absolute; max is the largest operand
//   "open"            the specification sets no bound
//   "open, tested to 8192"   the same, with the one that oclconform applies
//   ""                there is no such overload
class Accuracy<string names, string float, string embeddedFloat = float,
               string double = "", string half = "", string embeddedHalf = half> {
  string Names = names;
  list<string> Bounds = [float, embeddedFloat, double, half, embeddedHalf];
}

// An Example for the overload that is written "name(type, type)".
class ExampleOf<string overload, list<string> arguments, string result> {
  string Overload = overload;
  list<string> Arguments = arguments;
  string Result = result;
}

// Every work-item of one work-group runs "statements", and "value" is then
// "result", as the builtin's type or else as an int. They may use "local int
// *scratch", which has 64 elements, and the image of a bundled builtin.
class KernelExample<string overload, code statements, string value, string result>
    : ExampleOf<overload, [], result> {
  code Statements = statements;
  string Value = value;
}
