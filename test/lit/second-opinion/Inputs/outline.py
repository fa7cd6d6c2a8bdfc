# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Reduces a lowering, ours or the translator's, to the instructions that decide its meaning.

An outline reads "OpAtomicIAdd a0 1 16/2 a1". An operand is its value if it is constant, and
otherwise the arguments that it depends on. Memory semantics are the order, a slash and the storage
bits. Instructions that only move, test or repack values are left out, since two right lowerings
differ in those.
"""

import json
import re

from toolchain import SPIRV_GRAMMAR

GLUE = re.compile(r"Op(Load|Store|Variable|Bitcast|Select|I(Not)?Equal|ULessThan|Composite\w+|"
                  r"Vector\w+|PtrCastToGeneric|\w*AccessChain|CopyObject|CopyMemory\w*|Lifetime\w+|"
                  r"Bitwise(And|Or)|Shift\w+|Label|FunctionParameter|Return\w*|"
                  r"Branch\w*|Phi|Logical\w+)$")
LITERAL_KINDS = ("BuiltIn", "FPRoundingMode", "GroupOperation", "ImageOperands",
                 "PackedVectorFormat")
GRAMMAR = json.loads((SPIRV_GRAMMAR / "spirv.core.grammar.json").read_text())
WORDS = {enumerant["enumerant"]: int(str(enumerant["value"]), 0)
         for kind in GRAMMAR["operand_kinds"] if kind["kind"] in LITERAL_KINDS
         for enumerant in kind["enumerants"] if not enumerant["enumerant"].endswith("Extend")}
OPERAND_KINDS = {each["opname"]: [operand["kind"] for operand in each.get("operands", [])
                                  if not operand["kind"].startswith("IdResult")]
                 for each in GRAMMAR["instructions"]}


def describe(op, operands, decorations):
    """An operand is a constant, or the set of the arguments that it depends on."""
    words = [op]
    for kind, value in zip(OPERAND_KINDS.get(op, []) + [""] * len(operands), operands):
        if isinstance(value, set):
            words.append("+".join(sorted(value)) or "?")
        else:
            words.append(f"{value & 255}/{value >> 8}" if kind == "IdMemorySemantics" else value)
    return " ".join(map(str, words + decorations))


def union(values):
    return set().union(*(value for value in values if isinstance(value, set)))


def look_up(tables, kind, value):
    """An OpenCL C scope, order or set of fence flags as SPIR-V's number."""
    if kind == "scopes":
        return next(row["value"] for row in tables[kind] if value in dict(row["opencl"]).values())
    if kind == "orders":
        return next(row["value"] for row in tables[kind] if value == row["opencl"][1])
    return sum(row["value"] for row in tables[kind] if value & row["opencl"][1])


def of_table(lowering, constants, tables):
    """The outline of a lowering in the JSON dump, given {argument index: constant}."""
    lines, results = set(), []
    for step in lowering["steps"]:
        operands = [constants.get(value, {f"a{value}"}) if "parameter" in kind
                    else results[value] if kind == "step" else value
                    for kind, value, *_ in step["operands"]]
        results.append(union(operands))
        if step["kind"] == "variable":
            lines.add(f"BuiltIn {operands[0]}")
        elif step["kind"] != "instruction":
            results[-1] = look_up(tables, step["kind"], operands[0])
        elif step["name"] == "OpBitwiseOr" and not results[-1]:
            results[-1] = operands[0] | operands[1]
        elif not GLUE.match(step["name"]):
            decorations = ["sat" * step.get("saturated", False), step.get("rounding")]
            lines.add(describe(step["name"], operands, [*filter(None, decorations)]))
    return "; ".join(sorted(lines))


def literal(word):
    return "|".join(str(WORDS.get(bit, bit)) for bit in word.split("|"))


def of_module(assembly):
    """{function name: outline} for the output of spirv-dis --raw-id."""
    names, values, variables, decorations, outlines = {}, {}, {}, {}, {}
    imports, returned = set(), set()
    lines, arguments = None, 0
    for line in assembly.splitlines():
        result, _, text = line.strip().rpartition(" = ")
        op, *words = text.split()
        if op == "OpName":
            names[words[0]] = words[1].strip('"')
        elif op == "OpDecorate":
            if words[1] == "BuiltIn":
                variables[words[0]] = WORDS[words[2]]
            elif words[-1] == "Sret":
                returned.add(words[0])
            elif words[-1] == "Import":
                imports.add(words[0])
            elif words[1] in ("SaturatedConversion", "FPRoundingMode"):
                decorations.setdefault(words[0], []).append(words[2] if words[2:] else "sat")
        elif op == "OpConstant":
            values[result] = int(words[1]) if words[1].isdigit() else words[1]
        elif op == "OpConstantNull":
            values[result] = 0
        elif op == "OpFunction":
            lines, arguments = outlines.setdefault(names.get(result), set()), 0
        elif op == "OpFunctionParameter" and result not in returned:
            values[result] = {f"a{arguments}"}
            arguments += 1
        elif op == "OpFunctionEnd":
            lines = None
        elif lines is not None:
            words = words[1:] if result else words
            if op == "OpExtInst":
                op, words = words[1], words[2:]
            operands = [values.get(word, set()) if word[0] == "%" else literal(word)
                        for word in words]
            values[result] = union(operands)
            if op == "OpStore":
                values[words[0]] = union(operands)
            lines.update(f"BuiltIn {variables[word]}" for word in words if word in variables)
            if op == "OpFunctionCall":
                if words[0] in imports:
                    lines.add("import")
            elif not GLUE.match(op):
                extra = sorted(decorations.get(result, []), reverse=True)
                lines.add(describe(op, operands, extra))
    return {name: "; ".join(sorted(found)) for name, found in outlines.items()}
