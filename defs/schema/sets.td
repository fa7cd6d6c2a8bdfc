// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A family's variables range over sets, which oclgen expands.

// (each A:$a, B:$b): every combination of its operands.
def each;
// (oneof A, B): the rows of A, then the rows of B.
def oneof;
// (where A, B): the rows of A whose variables have the values of a row of B.
def where;

// A width of 1 pastes as nothing, so "int{n}" covers int too.
defvar VectorWidths = [2, 3, 4, 8, 16];
defvar Widths = [1] # VectorWidths;

class Type;

class Vectors<list<Type> elements, list<int> widths = VectorWidths> {
  list<Type> Elements = elements;
  list<int> ElementCounts = widths;
}
class ScalarsAndVectors<list<Type> elements, list<int> widths = VectorWidths>
    : Vectors<elements, [1] # widths>;

// TableGen reads "(each [" as a subscript, so a literal list that comes first
// goes in one of these. Elsewhere a bare list means the same.
class AddressSpace;
class Listed;
class Types<list<Type> values> : Listed { list<Type> Values = values; }
class Words<list<string> values> : Listed { list<string> Values = values; }
class Counts<list<int> values> : Listed { list<int> Values = values; }
// Like Counts, but 1 pastes as itself.
class Numerals<list<int> values> { list<int> Values = values; }
class Spaces<list<AddressSpace> values> : Listed {
  list<AddressSpace> Values = values;
}
