// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What opencl_ext.h needs beyond a Builtin's Fallback. docs/opencl-ext.md is
// the manual.

def Forced : Defined<"OPENCL_EXT_FORCE_FALLBACK">;
// The compile goes through oclgen's SPIR-V lowering pass.
def Lowered : Defined<"OCLGEN_LOWERING">;

// The extension above is emulated only if OPENCL_EXT_WANT_<its name> is
// defined, or OPENCL_EXT_WANT_<group>.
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
}

// Macros and other lines for opencl_ext.h, once for each row.
class HeaderText<code text> : Family { code Text = text; }

// A compiler whose macros cannot be taken at their word. As a Condition it
// holds in opencl_ext.h wherever "signs" does.
class Driver<string name, Condition signs> : Defined<"__OCLEXT_ON_" # name> {
  Condition Signs = signs;
  string Summary = "";
  // Extensions and features whose macros it defines, but that do not work.
  list<string> Lacks = [];
  // Those that work, though it does not define their macros.
  list<string> Provides = [];
}

include "schema/drivers.td"
