// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What a spec can declare.

class Guarded { list<Condition> Requires = []; }

class Declaration : Guarded {
  // One line, for "oclgen show" and for comments in the generated files.
  string Summary = "";
}

class Family : Declaration { dag For = (each); }

//===-- Functions ---------------------------------------------------------===//

class Attribute;
def Const : Attribute;
def Pure : Attribute;
def Convergent : Attribute;
// A call never comes back.
def NoReturn : Attribute;
// C linkage and no overloads. The base header declares such functions.
def Unmangled : Attribute;
// The last named parameter is a printf format for the variadic ones.
def PrintfFormat : Attribute;

// Arguments and result are OpenCL C expressions. An example applies to the
// overloads whose variables match a row of "only".
class Example<list<string> arguments, string result, dag only = (each)> {
  list<string> Arguments = arguments;
  string Result = result;
  dag Only = only;
}

// Stands for no lowering, since TableGen takes no ? as a default.
def omitted;

class Builtin<string prototype, dag lowering = (omitted), string summary = "">
    : Family {
  let Summary = summary;
  string Prototype = prototype;
  dag Lowering = !if(!eq(!getdagop(lowering), omitted), ?, lowering);
  list<Attribute> Attrs = [];
  // A function body in OpenCL C that gives exactly the builtin's result.
  code Fallback = "";
  // What that body needs from the device, beyond the types in the prototype.
  list<Condition> FallbackRequires = [];
  // Only the overloads that match one of these rows have the Fallback.
  dag FallbackFor = (each);
  list<Example> Examples = [];
}

// A function that no header can declare, so the compiler implements it. The
// prototype is shown as written; "use" is a kernel that calls the function.
class CompilerBuiltin<string prototype, code use> : Family {
  string Prototype = prototype;
  code Use = use;
}

//===-- Macros ------------------------------------------------------------===//

// "head" is NAME or NAME(parameters).
class Macro<string head, string body> : Family {
  string Head = head;
  string Body = body;
}

// Text for the base header that no other class can state.
class Verbatim<code text> : Declaration { code Text = text; }

//===-- Types -------------------------------------------------------------===//

class NamedType<string name> : Type, Declaration {
  string Name = name;
  // The Itanium mangling of a type that the compiler knows by itself.
  string Mangling = "";
  // The stem of its member of clang's ASTContext: "UnsignedInt", "OCLEvent".
  string ClangName = "";
}

class ScalarType<string name, int size, string mangling, string clangName>
    : NamedType<name> {
  // 0 for a type as wide as an address.
  int Bits = size;
  // What the base header defines the name as, unless it is a keyword.
  string Definition = "";
  let Mangling = mangling;
  let ClangName = clangName;
}
class VoidType<string name> : ScalarType<name, 0, "v", "Void">;
class BoolType<string name> : ScalarType<name, 1, "b", "Bool">;
class FloatType<string name, int size, string mangling, string clangName>
    : ScalarType<name, size, mangling, clangName>;
class IntType<string name, int size, bit signed, string mangling,
              string clangName, string definition = "">
    : ScalarType<name, size, mangling, clangName> {
  bit Signed = signed;
  let Definition = definition;
}

// A type that the compiler provides and that kernels only pass around.
class OpaqueType<string name, string mangled, string clangName>
    : NamedType<name> {
  let Mangling = !size(mangled) # mangled;
  let ClangName = clangName;
}

// "dim" is the name of a SPIR-V Dim.
class ImageType<string stem, string clangName, string dim, bit arrayed = false,
                bit depth = false, bit multisampled = false>
    : NamedType<stem # "_t"> {
  let Mangling = "ocl_" # stem;
  let ClangName = clangName;
  string Dimension = dim;
  bit Arrayed = arrayed;
  bit Depth = depth;
  bit Multisampled = multisampled;
}

class AtomicType<string name, NamedType value> : NamedType<name> {
  NamedType Value = value;
}

// A vector that is wider than OpenCL C's own: "float32" for Float and 32.
class VendorVector<NamedType element, int count> : NamedType<element.Name # count> {
  NamedType Element = element;
  int Components = count;
}

class Alias<string name, string target> : NamedType<name> {
  string Target = target;
}

// A field reads "uint count" or "size_t sizes[3]". A struct with no fields is
// incomplete.
class Struct<string name, list<string> fields> : NamedType<name> {
  list<string> Fields = fields;
}

class Enumerator<string name, int value, list<Condition> requires = []>
    : Guarded {
  string Name = name;
  int Value = value;
  let Requires = requires;
}
class Enum<string name, list<Enumerator> enumerators> : NamedType<name> {
  list<Enumerator> Enumerators = enumerators;
}

// "number" is the address space in SPIR and SPIR-V targets' LLVM IR.
class AddressSpace<string name, int number, string storageClass> : Guarded {
  string Name = name;
  int Number = number;
  string StorageClassName = storageClass;
}

class Access<string name, string suffix> : Guarded {
  string Name = name;
  string Suffix = suffix;
}
