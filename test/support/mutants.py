# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Plants one fault at a time in a lowering, and counts those that a comparison notices."""

import itertools
import re
from collections import Counter

from data_flow import type_named
from spirv_grammar import OPERANDS

COMMUTATIVE = re.compile(r"Op(I|FOrd|FUnord)(Not)?Equal|OpOrdered|OpUnordered|OpBitwiseOr|OpIAdd")
OPPOSITES = [("OpS", "OpU"), ("SToU", "UToS"), ("ToS", "ToU"), ("SToF", "UToF"), ("s_", "u_"),
             ("SM", "UM"), ("Min", "Max"), ("min", "max"), ("FOrd", "FUnord"), ("Less", "Greater"),
             ("IAdd", "ISub"), ("And", "Or"), ("Any", "All"), ("OpIEqual", "OpINotEqual")]
ROUNDINGS = ["RTE", "RTZ", "RTP", "RTN"]
NEGATIONS = {"i": "OpSNegate", "f": "OpFNegate", "b": "OpLogicalNot"}


def is_equivalent(step, other, source, bits):
    """Whether the instruction named `other` would give the same bits."""
    truncates = step["name"] in ("OpSConvert", "OpUConvert") and not step.get("saturated") and (
        type_named(step["type"], bits).bits <= source.bits)
    widens_a_size = step["name"] == "OpSConvert" and step["operands"][0][0] == "step"
    return truncates or widens_a_size or "upsample" in other


def step_mutants(step, type_of, bits):
    """(kind of fault, changed members) for one step."""
    name, operands = step.get("name", ""), step["operands"]

    def with_operands(changes):
        return {"operands": [changes.get(at, old) for at, old in enumerate(operands)]}

    for (at, one), (to, other) in itertools.pairwise(enumerate(operands)):
        if (one[:2] != other[:2] and "literal" not in (one[0], other[0])
                and type_of(one) == type_of(other) and not COMMUTATIVE.fullmatch(name)):
            yield "two operands swapped", with_operands({at: other, to: one})
    for at, (source, number, *rest) in enumerate(operands):
        role = (OPERANDS.get(name, []) + [""] * len(operands))[at]
        if source == "constant" and role == "IdMemorySemantics":
            yield "another kind of memory", with_operands({at: [source, number ^ 0x100, *rest]})
        if name == "OpSelect" and source == "constant" and number in (1, -1) and (
                type_of(operands[at]).bits > 8):
            yield "255 for true", with_operands({at: [source, 255, *rest]})
        if source in ("constant", "literal"):
            yield "another constant", with_operands({at: [source, number ^ 1, *rest]})
    for pair in OPPOSITES:
        for old, new in (pair, pair[::-1]):
            other = name.replace(old, new, 1)
            if other != name and other in OPERANDS and not is_equivalent(
                    step, other, operands and type_of(operands[0]), bits):
                yield "a neighbouring instruction", {"name": other}
    if step.get("saturated"):
        yield "another decoration", {"saturated": False}
    if "rounding" in step:
        yield "another decoration", {"rounding": ROUNDINGS[ROUNDINGS.index(step["rounding"]) - 1]}
    if "unless" in step:
        yield "a condition dropped", {"unless": None}


def mutants(call, lowering):
    """(kind of fault, lowering) for each well-typed change."""
    steps = lowering["steps"]

    def type_of(operand):
        source, number, *name = operand
        return call.types[number] if "parameter" in source else type_named(
            steps[number]["type"] if source == "step" else name[0] if name else "int", call.bits)

    for at, step in enumerate(steps):
        # Past its end, a vector's component is not used, whichever one is read in its place.
        is_spare_index = any(later["kind"] == "variable" and ["step", at] in later["operands"]
                             for later in steps)
        for fault, changes in step_mutants(step, type_of, call.bits):
            if not (is_spare_index and fault == "another constant"):
                changed = {key: value for key, value in {**step, **changes}.items()
                           if value is not None}
                yield fault, {**lowering, "steps": [*steps[:at], changed, *steps[at + 1:]]}
    if "result" not in lowering:
        if steps:
            yield "the last step dropped", {**lowering, "steps": steps[:-1]}
        return
    result = call.overload["result"]
    yield "a constant 0", {**lowering, "result": ["constant", 0, result]}
    if call.result.kind in NEGATIONS:
        negation = {"kind": "instruction", "name": NEGATIONS[call.result.kind], "type": result,
                    "operands": [lowering["result"]]}
        yield "a negated result", {**lowering, "steps": [*steps, negation],
                                   "result": ["step", len(steps)]}


class Tally:
    def __init__(self):
        self.planted, self.caught, self.survivors = Counter(), Counter(), []

    def add(self, comparison, lowering):
        """`comparison` finds no difference from `lowering` itself."""
        for fault, mutant in mutants(comparison.call, lowering):
            self.planted[fault] += 1
            stray = set(comparison.stray)
            if comparison.difference(mutant) or comparison.stray > stray:
                self.caught[fault] += 1
            else:
                changed = [step for step in mutant["steps"] if step not in lowering["steps"]]
                self.survivors.append(
                    f"survived: {fault} in {comparison.call.overload['signature']}: {changed}")
            comparison.stray = stray

    def __str__(self):
        return "\n".join([
            *(f"{self.caught[fault]} of {count}: {fault}"
              for fault, count in sorted(self.planted.items())),
            f"{self.caught.total()} of {self.planted.total()} mutants caught",
            *self.survivors[:40]])
