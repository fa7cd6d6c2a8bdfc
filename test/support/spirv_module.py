# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Reads a SPIR-V binary, as far as the lowering tests look into it."""

import json
import struct
from collections import defaultdict

from toolchain import SPIRV_GRAMMAR


def grammar(name):
    """Empty without SPIRV-Headers, so that a benchmark can still say what it lacks."""
    path = SPIRV_GRAMMAR / f"{name}.grammar.json"
    return json.loads(path.read_bytes()) if path.exists() else defaultdict(list)


GRAMMAR = grammar("spirv.core")
EXTENDED = grammar("extinst.opencl.std.100")
EXTENDED_NAMES = {entry["opcode"]: entry["opname"] for entry in EXTENDED["instructions"]}
# By opcode: the name, and how many words the result type and id take.
OPCODES = {entry["opcode"]: (entry["opname"], sum(operand["kind"].startswith("IdResult")
                                                  for operand in entry.get("operands", [])))
           for entry in GRAMMAR["instructions"]}
KINDS = {kind["kind"]: {entry["value"]: entry["enumerant"] for entry in kind["enumerants"]}
         for kind in GRAMMAR["operand_kinds"] if kind["category"] == "ValueEnum"}


def text(words):
    return struct.pack(f"<{len(words)}I", *words).split(b"\0")[0].decode()


class Function:
    def __init__(self):
        self.parameters = []
        # (name, result id or None, operands). An extended instruction has its own name.
        self.instructions = []


class Module:
    def __init__(self, binary):
        self.extensions = set()
        self.imports = {}
        self.functions = {}
        # The low word of each constant; of a vector, that of its first component.
        self.constants = {}
        self.decorations = defaultdict(dict)
        # For a value that only passes another on, as at -O0: that other.
        self.copies = {}
        # The variables in local and constant memory that are no arrays.
        self.plain_variables = set()
        self._array_types = set()
        self._names = {}
        self._stored = {}
        self._function = None

        words = struct.unpack(f"<{len(binary) // 4}I", binary)
        at = 5
        while at < len(words):
            name, skipped = OPCODES[words[at] & 0xFFFF]
            end = at + (words[at] >> 16)
            kind, result = (None, None, *words[at + 1:at + 1 + skipped])[-2:]
            self._read(name, kind, result, words[at + 1 + skipped:end])
            at = end

    def source(self, value):
        return self.copies.get(value, value)

    def _read(self, name, kind, result, operands):
        # clang makes a struct of an array that ends in zeros.
        if name in ("OpTypeArray", "OpTypeStruct") or (
                name == "OpTypePointer" and operands[1] in self._array_types):
            self._array_types.add(result)
        elif name == "OpVariable" and not self._function:
            if kind not in self._array_types and KINDS["StorageClass"][operands[0]] != "Input":
                self.plain_variables.add(result)
        elif name == "OpExtension":
            self.extensions.add(text(operands))
        elif name == "OpName":
            self._names[operands[0]] = text(operands[1:])
        elif name == "OpDecorate":
            self._decorate(operands[0], KINDS["Decoration"][operands[1]], operands[2:])
        elif name in ("OpConstant", "OpConstantNull"):
            self.constants[result] = operands[0] if operands else 0
        elif name == "OpConstantComposite":
            self.constants[result] = self.constants.get(operands[0])
        elif name == "OpFunction":
            self._function = self.functions[self._names.get(result)] = Function()
        elif name == "OpFunctionParameter":
            self._function.parameters.append(result)
        elif self._function:
            self._read_in_function(name, result, operands)

    def _decorate(self, target, decoration, operands):
        self.decorations[target][decoration] = operands
        if decoration == "LinkageAttributes" and KINDS["LinkageType"][operands[-1]] == "Import":
            if not text(operands).startswith("__spirv_BuiltIn"):
                self.imports[target] = text(operands)

    def _read_in_function(self, name, result, operands):
        if name == "OpExtInst":
            name, operands = EXTENDED_NAMES[operands[1]], operands[2:]
        # The pass places a variable of 128 bytes within a larger one.
        elif name == "OpVariable" or (
                name == "OpPtrAccessChain" and self.source(operands[0]) in self._stored):
            self._stored[result] = None
        elif name == "OpStore" and self.source(operands[0]) in self._stored:
            self._stored[self.source(operands[0])] = self.source(operands[1])
        elif name == "OpLoad" and self._stored.get(self.source(operands[0])):
            self.copies[result] = self._stored[self.source(operands[0])]
        # Three components are loaded and stored as four.
        elif name in ("OpBitcast", "OpCopyObject") or (
                name == "OpVectorShuffle" and operands[2:5] == (0, 1, 2)):
            self.copies[result] = self.source(operands[0])
        self._function.instructions.append((name, result, operands))
