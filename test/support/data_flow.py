# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs an overload's lowering and a module's call of it on the same arguments."""

import functools
import re
import struct
from collections import namedtuple

from dump import model
from spirv_machine import (BOOL, OFFSET_BITS, OPAQUE, VOID, WORD, Machine, Stuck, noise,
                           of_components, pointer, scalar, sequence, splat,
                           to_bytes)

SPACES = ("global", "local", "private", "constant", "generic")
# A kernel's argument N is this far into its buffer, times N. Its result is at the start.
SLOT_SIZE = 128
PRINTED = 7

# The bits of component C of argument N in each trial, given random ones and the top bit.
TRIALS = [
    lambda n, c, bits, top: bits,
    lambda n, c, bits, top: bits | top,
    lambda n, c, bits, top: (top >> 1) + (top >> 2) - 16 * n - c,
    lambda n, c, bits, top: -1 - n - c,
    lambda n, c, bits, top: -n - c,
    lambda n, c, bits, top: top + 1 + c,
    *(lambda n, c, bits, top, first=first: first + n + c for first in range(4))]
# What OpenCL C allows for these. The values are those of clang's header.
ENUMERATED = {"memory_order": (5, 0, 2, 3, 4), "memory_scope": (2, 1, 0, 3, 4),
              "cl_mem_fence_flags": (2, 1, 3, 4, 0, 7, 5, 6)}

Outcome = namedtuple("Outcome", "value trace")


@functools.cache
def named_types():
    return {entry["name"]: entry for entry in model()["types"]}


@functools.cache
def type_named(name, bits):
    """The machine's type for one in the dump, with addresses of that width."""
    if name.endswith("*"):
        return pointer(type_named(name.split()[-2], bits), bits)
    if made := re.fullmatch(r"(bool|size_t)(\d+)|(\w+)\[(\d+)\]", name):
        element, count = filter(None, made.groups())
        return sequence(type_named(element, bits), int(count), not made[3])
    entry = named_types().get(name, {"kind": "opaque"})
    if entry["kind"] in ("integer", "float"):
        return scalar(entry["kind"][0], entry["bits"] or bits)
    if "element" in entry:
        return sequence(type_named(entry["element"], bits), entry["width"]) if (
            "width" in entry) else type_named(entry["element"], bits)
    return {"void": VOID, "bool": BOOL, "enum": WORD}.get(entry["kind"], OPAQUE)


def is_array(kind, style):
    """Whether a kernel of that style passes an array of its own for the parameter."""
    return style in SPACES and kind.endswith("*") and "global" not in kind.split()


def is_kernel_parameter(kind, style):
    return not is_array(kind, style) and bool(re.search(r"\*$|image|sampler|queue", kind))


@functools.cache
def argument(name, index, trial, bits, is_offset):
    kind = type_named(name, bits)
    if kind.kind == "p":
        return index + 1 << OFFSET_BITS
    if name in ENUMERATED:
        return ENUMERATED[name][(trial + index) % len(ENUMERATED[name])]
    if kind == BOOL:
        return (trial + index) % 2
    random = noise(f"{index} {trial}", kind.count)
    numbers = [TRIALS[trial](index, c, number, 1 << kind.bits - 1)
               for c, number in enumerate(random)]
    # An offset stays inside its object.
    return of_components(kind, [numbers[0] % 251] if is_offset else numbers)


def constant(kind, number):
    if kind.kind == "f":
        packed = struct.pack("<" + {16: "e", 32: "f", 64: "d"}[kind.bits], number)
        number = int.from_bytes(packed, "little")
    return kind, splat(kind, number)


def translated(table, number):
    """An OpenCL C scope, order or set of fence flags as SPIR-V's."""
    rows = model()["spirv"][table]
    if table == "fences":
        return sum(row["value"] for row in rows if row["opencl"][1] & number)
    for row in rows:
        if number in dict(row["opencl"] if table == "scopes" else [row["opencl"]]).values():
            return row["value"]
    raise Stuck(f"{number} is none of the {table}")


class Call:
    """A function that calls the overload. "fixed" has its constant arguments by index. A style
    that is an address space makes it a kernel, which passes arrays and stores the result."""

    def __init__(self, overload, fixed, bits, style="values"):
        self.overload, self.fixed, self.bits, self.style = overload, fixed, bits, style
        self.names = [kind for kind, *_ in overload["parameters"]]
        self.types = [type_named(name, bits) for name in self.names]
        self.result = type_named(overload["result"], bits)
        self.has_pointer = any(kind.kind == "p" for kind in self.types)
        self.prints = "format" in overload["attributes"]
        self.keeps_result = self.result != VOID and not (
            style in SPACES and overload["result"].endswith("_t"))

    def trials(self, lowering):
        """Two are enough for one instruction that the machine does not look into."""
        steps = lowering["steps"]
        plain = len(steps) == 1 and (steps[0].get("extended") or steps[0].get(
            "name", "").startswith(("OpGroup", "OpSubgroup", "OpImage", "OpConvertF")))
        return range(2 if plain else len(TRIALS))

    def arguments(self, trial):
        return [splat(kind, self.fixed[index]) if index in self.fixed
                else 0 if self.style in SPACES and name == "event_t"
                else argument(name, index, trial, self.bits, self.has_pointer and name == "size_t")
                for index, (name, kind) in enumerate(zip(self.names, self.types))]

    def run_table(self, lowering, machine):
        arguments = [
            (kind, machine.allocate() if is_array(name, self.style) or self.prints else bits)
            for name, kind, bits in zip(self.names, self.types, self.arguments(machine.trial))]
        results = []

        def value(source, number, name=None):
            if source == "constant":
                return constant(type_named(name, self.bits), number)
            if source == "literal":
                return WORD, number & 0xFFFFFFFF
            return results[number] if source == "step" else arguments[number]

        for step in lowering["steps"]:
            kind = type_named(step["type"], self.bits)
            operands = [value(*operand) for operand in step["operands"]]
            if "unless" in step and results[step["unless"]][1]:
                bits = None
            elif step["kind"] == "instruction":
                operands += [(WORD, PRINTED)] * self.prints
                bits = machine.execute(step["name"], kind, operands,
                                       step.get("saturated", False), step.get("rounding"))
            elif step["kind"] != "variable":
                bits = translated(step["kind"], operands[0][1])
            elif operands[1:]:
                whole = sequence(kind, 3)
                bits = machine.OpCompositeExtract(
                    kind, (whole, machine.built_in(operands[0][1], whole)), operands[1])
            else:
                bits = machine.built_in(operands[0][1], kind)
            results.append((kind, bits))
        return Outcome(value(*lowering["result"])[1] if self.keeps_result else None,
                       sorted(machine.trace))

    def run_module(self, module, name, machine):
        arguments = self.arguments(machine.trial)
        # Where a kernel, or a function that returns a struct, puts its result.
        buffer = machine.allocate()
        if self.style in SPACES:
            for index, (kind, bits) in enumerate(zip(self.types, arguments)):
                machine.write(buffer + index * SLOT_SIZE, to_bytes(kind, bits))
            arguments = [bits for kind, bits in zip(self.names, arguments)
                         if is_kernel_parameter(kind, self.style)]
        in_buffer = len(module.functions[name].parameters) > len(arguments)
        value = module.run(name, machine, [buffer] * in_buffer + arguments)
        if in_buffer and self.keeps_result:
            value = machine.load(self.result, buffer)
        return Outcome(value if self.keeps_result else None, sorted(machine.trace))


class Comparison:
    """Holds one function of a module against lowerings. The edits apply to the module's trace, and
    with "both" to the table's too."""

    def __init__(self, call, module, name, edits=(), both=False):
        self.call, self.module, self.name = call, module, name
        self.edits, self.table_edits = edits, edits if both else ()
        self.fired = set()
        # The decorations of the module that the last lowering does not have.
        self.stray = set()
        self._runs = {}

    def _module_run(self, trial):
        if trial not in self._runs:
            machine = Machine(trial, self.edits)
            self._runs[trial] = self.call.run_module(self.module, self.name, machine), machine
            self.fired |= machine.fired
        return self._runs[trial]

    def difference(self, lowering):
        """The first that a trial shows; empty if there is none."""
        for trial in self.call.trials(lowering):
            table = Machine(trial, self.table_edits)
            try:
                found, machine = self._module_run(trial)
                wanted = self.call.run_table(lowering, table)
            except Stuck as error:
                return f"in trial {trial} it {error}"
            if found.trace != wanted.trace:
                return f"does {'; '.join(found.trace)} | not {'; '.join(wanted.trace)}"
            if found.value != wanted.value:
                return f"gives {found.value} | not {wanted.value}, for {self.call.arguments(trial)}"
            self.stray = ({marks[1:] for marks in machine.decorations}
                          - {marks[1:] for marks in table.decorations})
        return ""
