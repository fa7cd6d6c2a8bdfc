# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Reads a SPIR-V binary, and runs its functions on a spirv_machine.Machine."""

import functools
import struct
from collections import defaultdict, namedtuple

from spirv_grammar import EXTENDED_NAMES, KINDS, OPCODES, OPERANDS
from spirv_machine import (BOOL, JUNK, OPAQUE, VOID, WORD, Stuck, pointer, scalar, sequence,
                           splat, to_bytes)

# An instruction is (name, type, result id, operands). An extended one has its own name.
Function = namedtuple("Function", "number parameters instructions labels")
WITHOUT_EFFECT = {"OpLine", "OpNoLine", "OpLifetimeStart", "OpLifetimeStop", "OpSelectionMerge",
                  "OpLoopMerge", "OpNop"}
MOST_INSTRUCTIONS = 20000


def text(words):
    return struct.pack(f"<{len(words)}I", *words).split(b"\0")[0].decode()


@functools.cache
def are_ids(name, count):
    """Which operands are ids. The last kind repeats, but ids follow the mask of image operands."""
    kinds = OPERANDS[name]
    rest = "Id" if kinds[-1:] == ["ImageOperands"] else kinds[-1] if kinds else ""
    return [kind.startswith("Id") for kind in (kinds + [rest] * count)[:count]]


def decode(binary):
    """(name, type's id, result's id, operands) for each instruction."""
    words = struct.unpack(f"<{len(binary) // 4}I", binary)
    at = 5
    while at < len(words):
        name, skipped = OPCODES[words[at] & 0xFFFF]
        end = at + (words[at] >> 16)
        kind, result = (None, None, *words[at + 1:at + 1 + skipped])[-2:]
        yield name, kind, result, words[at + 1 + skipped:end]
        at = end


class Module:
    def __init__(self, binary):
        self.extensions = set()
        self.capabilities = set()
        # The names of the functions that have no body, by id.
        self.imports = {}
        # By name and by id.
        self.functions = {}
        self.decorations = defaultdict(dict)
        # The variables in local and constant memory that are no arrays.
        self.plain_variables = set()
        self._types = {None: VOID}
        self._constants = {}
        self._variables = {}
        self._names = {}
        self._bits = 64
        self._function = None

        for name, kind, result, operands in decode(binary):
            read = self._read_in_function if self._function else self._read
            read(name, self._types.get(kind, OPAQUE), result, operands)

    def _read(self, name, kind, result, operands):
        if name.startswith("OpType"):
            self._types[result] = self._type(name, operands)
        elif name.startswith("OpConstant") or name == "OpUndef":
            self._constants[result] = kind, self._constant(name, kind, operands)
        elif name == "OpVariable":
            self._variables[result] = kind
            # clang makes a struct of an array that ends in zeros.
            if not kind.parts.parts and KINDS["StorageClass"][operands[0]] != "Input":
                self.plain_variables.add(result)
        elif name == "OpSpecConstantOp":
            self._variables[result] = kind
        elif name == "OpMemoryModel":
            self._bits = int(KINDS["AddressingModel"][operands[0]].removeprefix("Physical"))
        elif name == "OpExtension":
            self.extensions.add(text(operands))
        elif name == "OpCapability":
            self.capabilities.add(KINDS["Capability"][operands[0]])
        elif name == "OpName":
            self._names[operands[0]] = text(operands[1:])
        elif name == "OpEntryPoint":
            self._names[operands[1]] = text(operands[2:])
        elif name == "OpDecorate":
            self._decorate(operands[0], KINDS["Decoration"][operands[1]], operands[2:])
        elif name == "OpFunction":
            self._function = Function(result, [], [], {})
            self.functions[result] = self.functions[self._names.get(result)] = self._function

    def _type(self, name, operands):
        if name in ("OpTypeInt", "OpTypeFloat"):
            return scalar("i" if name == "OpTypeInt" else "f", operands[0])
        if name == "OpTypeVector":
            return sequence(self._types[operands[0]], operands[1])
        if name == "OpTypeArray":
            return sequence(self._types[operands[0]], self._constants[operands[1]][1], False)
        if name == "OpTypePointer":
            return pointer(self._types.get(operands[1], OPAQUE), self._bits)
        if name == "OpTypeStruct":
            members = [self._types.get(member, OPAQUE) for member in operands]
            return OPAQUE._replace(size=max(8, sum(one.size for one in members)), parts=members)
        return {"OpTypeVoid": VOID, "OpTypeBool": BOOL}.get(name, OPAQUE)

    def _constant(self, name, kind, operands):
        if name == "OpConstantComposite":
            return tuple(self._constants.get(part, (None, JUNK))[1] for part in operands)
        if name == "OpConstant":
            return splat(kind, sum(word << 32 * at for at, word in enumerate(operands)))
        return splat(kind, {"OpConstantTrue": 1, "OpUndef": JUNK}.get(name, 0))

    def _decorate(self, target, decoration, operands):
        self.decorations[target][decoration] = operands
        if decoration == "LinkageAttributes":
            self._names[target] = text(operands)

    def _read_in_function(self, name, kind, result, operands):
        if name == "OpFunctionEnd":
            if not self._function.instructions:
                number = self._function.number
                self.imports[number] = self._names.get(number) or f"%{number}"
            self._function = None
        elif name == "OpFunctionParameter":
            self._function.parameters.append((result, kind))
        elif name == "OpExtInst":
            self._function.instructions.append(
                (EXTENDED_NAMES[operands[1]], kind, result, operands[2:]))
        elif name not in WITHOUT_EFFECT:
            if name == "OpLabel":
                self._function.labels[result] = len(self._function.instructions)
            self._function.instructions.append((name, kind, result, operands))

    def import_of(self, function):
        """The name of an import that a call of the function reaches, or None."""
        for name, _, _, operands in self.functions[function].instructions:
            if name == "OpFunctionCall" and (
                    found := self.imports.get(operands[0]) or self.import_of(operands[0])):
                return found
        return None

    def _global(self, machine, values, number):
        if number in self._constants:
            return self._constants[number]
        if number not in self._variables:
            raise Stuck(f"uses %{number}, which has no value")
        kind, address = self._variables[number], machine.allocate()
        for built_in in self.decorations.get(number, {}).get("BuiltIn", ()):
            machine.write(address, to_bytes(kind.parts, machine.built_in(built_in, kind.parts)))
        return values.setdefault(number, (kind, address))

    def run(self, function, machine, arguments):
        """The bits that the function returns for the bits of its arguments."""
        _, parameters, instructions, labels = self.functions[function]
        values = {number: (kind, bits)
                  for (number, kind), bits in zip(parameters, arguments, strict=True)}

        def value(number):
            return values.get(number) or self._global(machine, values, number)

        at = block = previous = 0
        for _ in range(MOST_INSTRUCTIONS):
            name, kind, result, operands = instructions[at]
            at += 1
            if name == "OpLabel":
                previous, block = block, result
            elif name == "OpVariable":
                values[result] = kind, machine.allocate()
                for initial in operands[1:]:
                    machine.OpStore(VOID, values[result], value(initial))
            elif name in ("OpReturn", "OpReturnValue"):
                return value(operands[0])[1] if operands else None
            elif name == "OpUnreachable":
                raise Stuck("reaches OpUnreachable")
            elif name == "OpBranch":
                at = labels[operands[0]]
            elif name == "OpBranchConditional":
                at = labels[operands[1 if value(operands[0])[1] else 2]]
            elif name == "OpSwitch":
                cases = dict(zip(operands[2::2], operands[3::2]))
                at = labels[cases.get(value(operands[0])[1], operands[1])]
            elif name == "OpPhi":
                values[result] = value(operands[2 * operands[1::2].index(previous)])
            elif name == "OpFunctionCall":
                values[result] = kind, self.run(operands[0], machine,
                                                [value(one)[1] for one in operands[1:]])
            else:
                marks = self.decorations.get(result, ())
                values[result] = kind, machine.execute(
                    name, kind, [value(word) if is_id else (WORD, word)
                                 for word, is_id in zip(operands, are_ids(name, len(operands)))],
                    "SaturatedConversion" in marks, "FPRoundingMode" in marks
                    and KINDS["FPRoundingMode"][marks["FPRoundingMode"][0]] or None)
        raise Stuck("does not end")
