# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs SPIR-V instructions on concrete values, so that two pieces of code can be compared.

What two right producers may write differently is computed, as the SPIR-V specification defines it:
integer arithmetic, comparisons, selects, composites, integer conversions and memory. Any other
instruction is opaque. It adds a line to a trace, such as "OpAtomicIAdd i32 &1+0:4 1 16/2 7", and
its result is a hash of that line. So two runs give one value and one trace only if the same
operands reach the same instructions, and their results reach the end the same way.

A value is a pair of a Type and its bits: an int, or a tuple of them for a vector or an array.
"""

import functools
import hashlib
import operator
import re
import struct
from collections import namedtuple

from spirv_grammar import KINDS, MASKS, OPERANDS

# "kind" is i, f, b for bool, p for pointer, o for any opaque type, or v for void. "size" is in
# bytes, as in an array. "parts" is a pointer's pointee, or the types of a composite's members.
Type = namedtuple("Type", "kind bits count size parts", defaults=[None])
VOID, BOOL, OPAQUE = Type("v", 0, 1, 1), Type("b", 1, 1, 1), Type("o", 30, 1, 8)
WORD = Type("i", 32, 1, 4)

# An address is an object's number, and this many bits of offset. Lower numbers are the caller's.
OFFSET_BITS, FIRST_OWN, OBJECT_SIZE = 20, 64, 4352
JUNK = 0x5A5A5A5A5A5A5A5A
# The storage classes that a generic pointer may have, with their memory semantics.
MEMORY_OF = {"CrossWorkgroup": 0x200, "Workgroup": 0x100, "Function": 0}


class Stuck(Exception):
    """The code does what no lowering of a builtin should."""


def scalar(kind, bits):
    return Type(kind, bits, 1, (bits + 7) // 8)


def sequence(element, count, is_vector=True):
    room = 4 if is_vector and count == 3 else count
    return element if is_vector and count == 1 else Type(
        element.kind, element.bits, count, element.size * room, element)


def element_of(kind):
    return kind.parts if kind.count > 1 else kind


def pointer(pointee, bits):
    return Type("p", bits, 1, bits // 8, pointee)


def components(bits):
    return bits if type(bits) is tuple else (bits,)


def of_components(kind, numbers):
    mask = (1 << kind.bits) - 1
    if kind.count == 1:
        return next(iter(numbers)) & mask
    return tuple([number & mask for number in numbers])


def splat(kind, number):
    return of_components(kind, [number] * kind.count)


def signed(number, bits):
    return number - (number >> bits - 1 << bits)


def real(number, bits):
    return struct.unpack("<" + {16: "e", 32: "f", 64: "d"}[bits],
                         number.to_bytes(bits // 8, "little"))[0]


@functools.lru_cache(maxsize=4096)
def noise(text, count):
    return struct.unpack(f"<{count}Q", hashlib.shake_128(text.encode()).digest(8 * count))


def to_bytes(kind, bits):
    size = element_of(kind).size
    return b"".join([part.to_bytes(size, "little") for part in components(bits)])


def from_bytes(kind, data):
    size = element_of(kind).size
    return of_components(kind, [int.from_bytes(data[at:at + size], "little")
                                for at in range(0, size * kind.count, size)])


# Each takes the width of its first operand, and a component of each operand.
COMPONENTWISE = {
    "OpIAdd": lambda _, a, b: a + b,
    "OpISub": lambda _, a, b: a - b,
    "OpIMul": lambda _, a, b: a * b,
    "OpSNegate": lambda _, a: -a,
    "OpFNegate": lambda bits, a: a ^ 1 << bits - 1,
    "OpShiftLeftLogical": lambda bits, a, b: a << b if b < bits else JUNK,
    "OpShiftRightLogical": lambda bits, a, b: a >> b if b < bits else JUNK,
    "OpShiftRightArithmetic": lambda bits, a, b: signed(a, bits) >> b if b < bits else JUNK,
    **dict.fromkeys(("OpNot", "OpLogicalNot"), lambda _, a: ~a),
    **dict.fromkeys(("OpBitwiseOr", "OpLogicalOr"), lambda _, a, b: a | b),
    **dict.fromkeys(("OpBitwiseAnd", "OpLogicalAnd"), lambda _, a, b: a & b),
    "OpBitwiseXor": lambda _, a, b: a ^ b,
    **dict.fromkeys(("OpIEqual", "OpLogicalEqual", "OpPtrEqual"), lambda _, a, b: a == b),
    **dict.fromkeys(("OpINotEqual", "OpLogicalNotEqual", "OpPtrNotEqual"), lambda _, a, b: a != b),
    **dict.fromkeys(("OpBitCount", "popcount"), lambda _, a: a.bit_count()),
    **dict.fromkeys(("s_upsample", "u_upsample"), lambda bits, high, low: high << bits | low),
    **dict.fromkeys(("OpCopyObject", "OpConvertPtrToU", "OpConvertUToPtr", "OpPtrCastToGeneric",
                     "OpGenericCastToPtr"), lambda _, a: a)}


def unordered(bits, a, b):
    return real(a, bits) != real(a, bits) or real(b, bits) != real(b, bits)


def add_comparisons(name, holds):
    COMPONENTWISE["OpU" + name] = lambda _, a, b: holds(a, b)
    COMPONENTWISE["OpS" + name] = lambda bits, a, b: holds(signed(a, bits), signed(b, bits))
    COMPONENTWISE["OpFOrd" + name] = lambda bits, a, b: (
        not unordered(bits, a, b) and holds(real(a, bits), real(b, bits)))
    COMPONENTWISE["OpFUnord" + name] = lambda bits, a, b: (
        unordered(bits, a, b) or holds(real(a, bits), real(b, bits)))


for relation in {"Equal": operator.eq, "NotEqual": operator.ne, "LessThan": operator.lt,
                 "LessThanEqual": operator.le, "GreaterThan": operator.gt,
                 "GreaterThanEqual": operator.ge}.items():
    add_comparisons(*relation)
COMPONENTWISE["OpUnordered"] = unordered
COMPONENTWISE["OpOrdered"] = lambda *operands: not unordered(*operands)

# Whether the operand and the result are signed.
RESIZES = {"OpSConvert": (True, True), "OpUConvert": (False, False),
           "OpSatConvertSToU": (True, False), "OpSatConvertUToS": (False, True)}
SIGNIFICAND_BITS = {16: 11, 32: 24, 64: 53}
VECTOR_ACCESS = re.compile(r"v(load|store)(a?)(_half)?n?(_r)?")
# The specification defines these by another instruction, and a further operand.
SHORTHANDS = {"OpAtomicIIncrement": "OpAtomicIAdd", "OpAtomicIDecrement": "OpAtomicISub"}


class Machine:
    """One run. "trial" numbers it, and "edits" are (pattern, replacement) for the trace's lines."""

    def __init__(self, trial, edits=()):
        self.trial = trial
        self.edits = edits
        self.fired = set()
        self.trace = []
        # Those on conversions, whether or not they change a value.
        self.decorations = set()
        self._objects = {}
        self._next_own = FIRST_OWN

    def allocate(self):
        self._next_own += 1
        return self._next_own << OFFSET_BITS

    def built_in(self, number, kind):
        return of_components(kind, noise(f"BuiltIn {number}", kind.count))

    def _locate(self, address, size):
        number, offset = divmod(address, 1 << OFFSET_BITS)
        if not 0 < number <= self._next_own or offset + size > OBJECT_SIZE:
            raise Stuck(f"accesses {address:#x}")
        if number not in self._objects:
            self._objects[number] = bytearray(
                OBJECT_SIZE if number >= FIRST_OWN
                else hashlib.shake_128(bytes([number, self.trial])).digest(OBJECT_SIZE))
        return self._objects[number], slice(offset, offset + size)

    def read(self, address, size):
        memory, where = self._locate(address, size)
        return memory[where]

    def write(self, address, data):
        memory, where = self._locate(address, len(data))
        if address >> OFFSET_BITS < FIRST_OWN:
            self.note(f"OpStore {self._place(address)} "
                      + ("unchanged" if memory[where] == data else data.hex()))
        memory[where] = data

    def load(self, kind, address):
        return from_bytes(kind, self.read(address, element_of(kind).size * kind.count))

    def note(self, line):
        """Adds a line to the trace, and gives it as the edits left it."""
        for edit in self.edits:
            line, count = re.subn(*edit, line)
            if count:
                self.fired.add(edit)
        # To ask for an image's size twice is to ask once.
        if line and not (line.startswith("OpImageQuery") and line in self.trace):
            self.trace.append(line)
        return line

    @staticmethod
    def _place(address):
        number, offset = divmod(address, 1 << OFFSET_BITS)
        return f"&{'own' if number >= FIRST_OWN else number}+{offset}"

    def _word(self, value, role=""):
        kind, bits = value
        if kind.kind == "p":
            return f"{self._place(bits)}:{kind.parts.size}"
        if role == "IdMemorySemantics":
            return f"{bits & 0xFF}/{bits >> 8}"
        if role == "ImageOperands":
            return "|".join(name for bit, name in MASKS[role].items() if bit & bits) or str(bits)
        return "f" * (kind.kind == "f") + ",".join(map(str, components(bits)))

    def _opaque(self, name, kind, words):
        result = kind.kind if kind.kind in "ov" else f"{kind.kind}{kind.bits}"
        line = self.note(" ".join([name, result + f"x{kind.count}" * (kind.count > 1), *words]))
        if kind.kind == "b" and self.trial < 2:
            return splat(kind, self.trial)
        if name.startswith("OpImageQuerySize"):
            # A size is a positive int, whatever type it is asked in.
            return of_components(kind, [number >> 33 for number in noise(line, kind.count)])
        return of_components(kind, noise(line, kind.count))

    def execute(self, name, kind, operands, saturated=False, rounding=None):
        """The bits of the result. An extended instruction goes by its own name."""
        if saturated or rounding:
            self.decorations.add((name, saturated, rounding))
        if name in COMPONENTWISE:
            compute, bits = COMPONENTWISE[name], operands[0][0].bits
            columns = zip(*[components(value) for _, value in operands], strict=True)
            return of_components(kind, [compute(bits, *column) for column in columns])
        if name in RESIZES:
            return self._resize(name, kind, *operands[0], saturated)
        if method := getattr(self, name, None) if name.startswith("Op") else None:
            return method(kind, *operands)
        if name.startswith(("OpConvertFTo", "OpConvertSToF", "OpConvertUToF", "OpFConvert")):
            return self._convert(name, kind, operands[0], saturated, rounding)
        if access := VECTOR_ACCESS.fullmatch(name):
            return self._access(kind, operands, *access.groups())
        if name in SHORTHANDS:
            name, operands = SHORTHANDS[name], [*operands, (kind, 1)]
        name = name.removesuffix("Weak")
        roles = OPERANDS.get(name, []) + [""] * len(operands)
        result = self._opaque(name, kind, list(map(self._word, operands, roles)))
        # Every other trial, an exchange succeeds.
        return operands[-1][1] if name == "OpAtomicCompareExchange" and self.trial % 2 else result

    @staticmethod
    def _resize(name, kind, source, bits, saturated):
        from_signed, to_signed = RESIZES[name]
        numbers = [signed(part, source.bits) if from_signed else part for part in components(bits)]
        if saturated or from_signed != to_signed:
            least = -(1 << kind.bits - 1) if to_signed else 0
            numbers = [max(least, min(number, least + (1 << kind.bits) - 1)) for number in numbers]
        return of_components(kind, numbers)

    def _convert(self, name, kind, operand, saturated, rounding):
        """A rounding mode counts only where something may be rounded."""
        source, bits = operand
        if kind.kind == "i":
            words = [self._word(operand), "sat" if saturated else "wraps", rounding or "RTZ"]
        elif source.kind == "f":
            words = [self._word(operand), (rounding or "RTE") * (kind.bits < source.bits)]
        else:
            numbers = [signed(part, source.bits) if name == "OpConvertSToF" else part
                       for part in components(bits)]
            exact = max(map(abs, numbers)) >> SIGNIFICAND_BITS[kind.bits] == 0
            name, words = "OpConvertIToF", [str(numbers), "" if exact else rounding or "RTE"]
        return self._opaque(name, kind, words)

    def _access(self, kind, operands, direction, aligned, half, rounded):
        """vloadn and its kin, by the address that they reach."""
        stored = operands[:direction == "store"]
        (_, offset), (to, address), *rest = operands[len(stored):]
        count = (stored[0][0] if stored else kind).count
        if rest and not stored and rest[0][1] != count:
            raise Stuck(f"loads {rest[0][1]} components for {count}")
        address += offset * to.parts.size * (4 if aligned and count == 3 else count)
        words = [self._word((to, address)), *map(self._word, stored)]
        if half and stored:
            words.append(KINDS["FPRoundingMode"][rest[0][1]] if rounded else "RTE")
        return self._opaque(f"v{direction}{half or ''}", kind, words)

    def OpUndef(self, kind):
        return splat(kind, JUNK)

    def OpSelect(self, kind, condition, yes, no):
        if condition[0].count == 1:
            return yes[1] if condition[1] else no[1]
        return tuple([a if holds else b for holds, a, b in zip(condition[1], yes[1], no[1])])

    def OpAny(self, _, vector):
        return int(any(vector[1]))

    def OpAll(self, _, vector):
        return int(all(vector[1]))

    def OpBitcast(self, kind, value):
        return value[1] if kind.kind in "po" else from_bytes(kind, to_bytes(*value))

    def OpCompositeConstruct(self, _, *parts):
        return tuple([number for _, bits in parts for number in components(bits)])

    def OpCompositeExtract(self, kind, whole, index):
        if index[1] < whole[0].count:
            return whole[1][index[1]]
        self.note("undefined: a component past the end")
        return self.OpUndef(kind)

    OpVectorExtractDynamic = OpCompositeExtract

    def OpCompositeInsert(self, _, part, whole, index):
        return (*whole[1][:index[1]], part[1], *whole[1][index[1] + 1:])

    def OpVectorInsertDynamic(self, kind, whole, part, index):
        return self.OpCompositeInsert(kind, part, whole, index)

    def OpVectorShuffle(self, kind, first, second, *indices):
        both = first[1] + second[1]
        return of_components(kind, [both[at] if at < len(both) else JUNK for _, at in indices])

    def OpLoad(self, kind, source, *_):
        return self.load(kind, source[1])

    def OpStore(self, _, target, value, *__):
        self.write(target[1], to_bytes(*value))

    def OpCopyMemorySized(self, _, target, source, size, *__):
        self.write(target[1], self.read(source[1], size[1]))

    def OpCopyMemory(self, kind, target, source, *_):
        self.OpCopyMemorySized(kind, target, source, (WORD, target[0].parts.size))

    def OpPtrAccessChain(self, kind, base, first, *indices):
        address = base[1] + signed(first[1], first[0].bits) * base[0].parts.size
        return self.OpAccessChain(kind, (base[0], address), *indices)

    def OpAccessChain(self, kind, base, *indices):
        inner, address = base[0].parts, base[1]
        for _, index in indices:
            if type(inner.parts) is list:
                address += sum(member.size for member in inner.parts[:index])
                inner = inner.parts[index]
            else:
                inner = inner.parts
                address += index * inner.size
        return address % (1 << kind.bits)

    OpInBoundsPtrAccessChain = OpPtrAccessChain
    OpInBoundsAccessChain = OpAccessChain

    def _storage_class(self):
        """Where every generic pointer points in this trial."""
        return list(MEMORY_OF)[self.trial % len(MEMORY_OF)]

    def OpGenericPtrMemSemantics(self, *_):
        return MEMORY_OF[self._storage_class()]

    def OpGenericCastToPtrExplicit(self, _, source, storage):
        return source[1] if KINDS["StorageClass"][storage[1]] == self._storage_class() else 0
