// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The types of OpenCL C. Each exists once, so pointers to them compare.

#ifndef OCLGEN_MODEL_TYPE_H
#define OCLGEN_MODEL_TYPE_H

#include "model/Condition.h"

#include <vector>

namespace oclgen {

struct Type;
struct Unit;

/// A place in a spec. A bundled spec's file reads "defs/core/math.td".
struct Location {
  llvm::StringRef File;
  unsigned Line = 0;
};

struct AddressSpace {
  /// "global".
  llvm::StringRef Name;
  /// In the LLVM IR of SPIR and SPIR-V targets.
  unsigned Number = 0;
  /// The name of its SPIR-V storage class.
  llvm::StringRef StorageClass;
  Condition Guard;
};

struct Access {
  /// "read_only" and "ro".
  llvm::StringRef Name, Suffix;
  Condition Guard;
};

struct ImageShape {
  /// The name of a SPIR-V Dim.
  llvm::StringRef Dimension;
  bool Arrayed = false, Depth = false, Multisampled = false;
};

struct Enumerator {
  llvm::StringRef Name;
  int64_t Value = 0;
  /// Beyond the enum's own.
  Condition Guard;
};

struct Field {
  llvm::StringRef Name;
  const Type *Ty = nullptr;
  /// 0 unless it is an array.
  unsigned Length = 0;
};

struct Type {
  enum class Kind : uint8_t {
    Void,
    Bool,
    Integer,
    Float,
    Vector,
    Pointer,
    Atomic,
    Image,
    Opaque,
    Enum,
    Struct,
    Alias
  };

  Kind K = Kind::Void;
  /// As OpenCL C writes it: "uint4", "const global float *",
  /// "read_only image2d_t".
  llvm::StringRef Name;
  /// The same with reserved keywords, for headers: "const __global float *".
  llvm::StringRef Spelling;
  /// Includes the guards of everything that it is made of.
  Condition Guard;
  /// The section or extension that defines it or its element.
  const Unit *Owner = nullptr;
  /// The same type with no Alias anywhere in it, and half for storage_half.
  /// size_t and its kin stay themselves.
  const Type *Canonical = this;

  /// Vector: its scalar. Pointer: its pointee. Atomic: its value. Alias: its
  /// target. Image with an access qualifier: the image without.
  const Type *Element = nullptr;
  /// Components: 1 for all but a Vector.
  unsigned Width = 1;
  /// Bool, Integer, Float. 0 for an Integer as wide as an address.
  unsigned Bits = 0;
  bool Signed = false;

  /// Pointer. Const and Volatile qualify the pointee.
  const AddressSpace *Space = nullptr;
  bool Const = false, Volatile = false;

  /// Image. Every image in a prototype has its access.
  const Access *ImageAccess = nullptr;
  ImageShape Shape;

  std::vector<Enumerator> Enumerators;
  std::vector<Field> Fields;

  /// For a scalar that is no keyword, what the base header defines it as.
  llvm::StringRef Definition;
  /// For a type that the compiler knows: its Itanium mangling, and the stem of
  /// its member of clang's ASTContext ("UnsignedInt", "OCLImage2dRO").
  llvm::StringRef Mangling, ClangName;
  llvm::StringRef Summary;
  Location Where;

  bool is(Kind Other) const { return K == Other; }
  /// A vector's element; any other type itself.
  const Type &scalar() const { return is(Kind::Vector) ? *Element : *this; }
};

} // namespace oclgen

#endif
