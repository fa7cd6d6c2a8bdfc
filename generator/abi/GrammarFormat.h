// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The types of Grammar.inc, which carries a copy of this file.

#ifndef OCLGEN_SPIRV_GRAMMAR_FORMAT
#define OCLGEN_SPIRV_GRAMMAR_FORMAT 1

#include <array>
#include <cstdint>

namespace oclgen::spirv::grammar {

/// Count neighbouring entries of an array.
struct Range {
  uint32_t First = 0, Count = 0;
};

struct Operand {
  enum Layout : uint8_t {
    Id,       ///< One id.
    Word,     ///< One literal word.
    String,   ///< Words up to the first whose highest byte is 0.
    Number,   ///< A literal as wide as the result type.
    Opcode,   ///< An opcode, then the operands of that instruction.
    NumberId, ///< A literal as wide as the first operand's type, and an id.
    IdWord,   ///< An id and a literal word.
    IdId,     ///< Two ids.
    Value,    ///< An enumerant, then its operands.
    Mask      ///< Bits, then the operands of each, from the lowest.
  };
  enum Quantity : uint8_t { One, Optional, Any };

  /// The grammar's name for its kind, such as "IdScope" or "ImageOperands".
  const char *Kind;
  Layout Words;
  Quantity Count = One;
  /// For a Value or a Mask: its kind's part of Enumerants.
  Range Enumerants = {};
};

/// Each list is names with a space between them.
struct Availability {
  /// Any one enables the entry. A capability implies all of its own.
  const char *Capabilities = "";
  /// It is in core SPIR-V from Version (130 for 1.3, 0 for never), and
  /// otherwise in any one of Extensions. With neither, its capability decides.
  uint16_t Version = 100;
  const char *Extensions = "";
};

/// Instructions is sorted by opcode.
struct Instruction {
  const char *Name;
  uint32_t Opcode;
  bool HasResultType, HasResultId;
  /// Those after the result type and id.
  Range Operands;
  Availability Needs = {};
};

/// Enumerants is sorted by kind, then by value.
struct Enumerant {
  const char *Name;
  uint32_t Value;
  Range Operands = {};
  Availability Needs = {};
};

} // namespace oclgen::spirv::grammar

#endif
