// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Every declaration belongs to the Section or Extension above it in its file.

class Unit {
  string Summary = "";
  // The document that the declarations were written from.
  string Source = "";
  // Its address on the web, unless Source is that.
  string Link = "";
}

// A section of the OpenCL C specification.
class Section<string title> : Unit { string Title = title; }

// The declarations below belong to a unit from an earlier file.
class PartOf<Unit unit> { Unit Continued = unit; }

// Something optional that the macro of the record's name announces. As a
// Condition it holds where that macro is defined, or where AlsoWhen holds.
class Option : Condition {
  Condition AlsoWhen = Never;
  // Where every device defines the macro, so a profile need not list it.
  Condition ImpliedWhen = Never;
  // The extensions and features that a device with this one also has.
  list<string> Depends = [];
  // Whatever else it needs, such as a version or one of several extensions.
  Condition Needs = Always;
}

class Feature : Option { string Summary = ""; }

// A bit field of clGetDeviceInfo, which a device with all of these extensions answers.
class DeviceQuery<int number, list<string> extensions> {
  int Number = number;
  list<string> Extensions = extensions;
}
// A feature that a driver may state only as a bit of such a query; the lowest is 0.
class QueriedFeature<DeviceQuery query, int position> : Feature {
  DeviceQuery Query = query;
  int Position = position;
}

class ExtensionKind;
def OpenCLC : ExtensionKind;
def MacrosOnly : ExtensionKind;
def SPIRVOnly : ExtensionKind;

class Extension : Unit, Option {
  string Version = "1.0.0";
  ExtensionKind Kind = OpenCLC;
  // The OpenCL C version that made it core, or 0.
  int CoreIn = 0;
  let AlsoWhen = !if(CoreIn, Since<CoreIn>, Never);
  // Some compilers need "#pragma OPENCL EXTENSION" before its types are used.
  bit NeedsPragma = false;
  // The SPIR-V extensions that a device with this extension takes.
  list<string> SpirvExtensions = ?;
  // A SPIRVOnly extension gives one of these: how OpenCL C reaches it, or why
  // it cannot.
  string Spelling = "";
  string NoSpelling = "";
}
