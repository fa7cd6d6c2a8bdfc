// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The classes that defs/spirv is written in. A spec can use them too, for an
// instruction that the grammar does not have yet.

// What a node of a lowering starts with.
class Operator;

// Lists are words in a string, which TableGen parses several times faster.
// Any one of "capabilities" enables the entry. It is in core SPIR-V from
// "version" (130 for 1.3, 0 for never), and otherwise in one of "extensions".
class GrammarEntry<int value, string operands, string capabilities,
                   int version, string extensions> {
  int Value = value;
  // Operand kinds. "?" follows an optional one and "*" a repeated one.
  string OperandKinds = operands;
  string Capabilities = capabilities;
  int SpirvVersion = version;
  string Extensions = extensions;
}

// An instruction of the record's name. Its operands leave out the result type
// and the result id; "result" says whether it has them.
class Instruction<int opcode, bit result, string operands,
                  string capabilities = "", int version = 100,
                  string extensions = "">
    : Operator,
      GrammarEntry<opcode, operands, capabilities, version, extensions> {
  bit HasResult = result;
  bit HasResultType = result;
}

// An instruction of the OpenCL.std set.
class ExtInstruction<string name, int opcode, string operands> : Operator {
  string Name = name;
  int Value = opcode;
  string OperandKinds = operands;
}

// "name" is Kind.Name. Its operands follow it in an instruction.
class Enumerant<string name, int value, string operands = "",
                string capabilities = "", int version = 100,
                string extensions = "">
    : GrammarEntry<value, operands, capabilities, version, extensions> {
  string Name = name;
}

// A record with a field for each enumerant of the operand kind of its name.
class ValueKind;
// The same for a kind whose enumerants are bits of a mask.
class MaskKind;

// The rest of a module: types, control flow, decorations. No lowering can use
// these, so they take no name from the specs. "results" is 0 for none, 1 for a
// result id, and 2 for a result type too.
class ModuleInstruction<string name, int opcode, int results, string operands,
                        string capabilities = "", int version = 100,
                        string extensions = "">
    : GrammarEntry<opcode, operands, capabilities, version, extensions> {
  string Name = name;
  int Results = results;
}
class ModuleEnumerant<string name, int value, bit mask, string operands = "",
                      string capabilities = "", int version = 100,
                      string extensions = "">
    : GrammarEntry<value, operands, capabilities, version, extensions> {
  string Name = name;
  bit IsMaskBit = mask;
}
