// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What opencl_ext.h needs beyond a Builtin's Fallback. docs/opencl-ext.md is
// the manual.

def Forced : Defined<"OPENCL_EXT_FORCE_FALLBACK">;
// The compile goes through oclgen's SPIR-V lowering pass.
def Lowered : Defined<"OCLGEN_LOWERING">;
// The kernel accepts routes that no real device has run.
def VendorPaths : Defined<"OPENCL_EXT_VENDOR_PATHS">;

// The extension above is emulated only if OPENCL_EXT_WANT_<its name> is
// defined, or OPENCL_EXT_WANT_<group>. A section needs a group.
class OnRequest<string group = ""> { string Group = group; }

// A function that only opencl_ext.h has. One whose name starts with "__" is a
// helper for the bodies below it.
class HeaderFunction<string prototype, code body> : Family {
  string Prototype = prototype;
  code Body = body;
  // Where the driver has this overload, written "name(type, type)", NativeBody
  // replaces Body.
  string Wraps = "";
  code NativeBody = "";
  // What else NativeBody needs.
  list<Condition> NativeRequires = [];
}

// Another body, in opencl_ext.h alone, for the builtin or the HeaderFunction
// with this prototype. The best comes first: the first whose Requires hold is
// used, and the Fallback or the HeaderFunction's body only if none does.
class Implementation<string prototype, code body> : Family {
  string Prototype = prototype;
  code Body = body;
  // Where it is used although the driver has the builtin.
  Condition Replaces = Never;
}

// Macros and other lines for opencl_ext.h, once for each row.
class HeaderText<code text> : Family { code Text = text; }

// "head" is NAME or NAME(parameters). Of those with one name, the first whose
// Requires hold is defined. A Summary makes it part of the interface.
class HeaderMacro<string head, code body> : HeaderText<body> { string Head = head; }

// A Condition that opencl_ext.h works out once: "when" holds, and so does
// "test", which is an expression for #if.
class HeaderSwitch<string name, Condition when, string test = "">
    : Defined<"__OCLEXT_" # name>,
      HeaderText<!if(!empty(test), "#define __OCLEXT_" # name,
                     "#if " # test # "\n#define __OCLEXT_" # name # "\n#endif")> {
  let Requires = [when];
}

// A compiler whose macros cannot be taken at their word. As a Condition it
// holds in opencl_ext.h wherever "signs" does.
class Driver<string name, Condition signs> : Defined<"__OCLEXT_ON_" # name> {
  Condition Signs = signs;
  string Summary = "";
  // Extensions and features whose macros it defines, but that do not work.
  list<string> Lacks = [];
  // Those that work, though it does not define their macros.
  list<string> Provides = [];
  // Its headers define each builtin as a macro for this prefix and its name.
  string RenamePrefix = "";
  // Its build log quotes no line of the source.
  bit QuotesNoLines = false;
}
