#!/usr/bin/env python3
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Turns the SPIRV-Headers grammar into the TableGen files in defs/spirv.

TableGen parses them on every run of oclgen, so they hold only what a module of
OpenCL kernels can use.
"""

import argparse
import json
import sys
from pathlib import Path
from typing import Iterator, Sequence, TypedDict, Union


class Operand(TypedDict, total=False):
    kind: str
    quantifier: str


class Entry(TypedDict, total=False):
    """An instruction or an enumerant."""

    opname: str
    opcode: int
    operands: list[Operand]
    enumerant: str
    value: Union[int, str]
    parameters: list[Operand]
    capabilities: list[str]
    extensions: list[str]
    version: str


class Kind(TypedDict, total=False):
    kind: str
    category: str
    enumerants: list[Entry]


GRAPHICS_CAPABILITY = "Matrix"  # Shader and all that builds on it imply this one.
VENDORS_WITHOUT_KERNELS = ("ALTERA", "AMD", "AMDX", "GOOGLE", "NV", "QCOM", "VALVE")
CLASSES_OUTSIDE_A_BLOCK = frozenset({
    "Annotation", "Control-Flow", "Debug", "Extension", "Function", "Mode-Setting",
    "Type-Declaration"})
CLASSES_WITHOUT_KERNELS = frozenset({"Graph", "Tensor"})
# Lowerings and the scope table name these, though no instruction kept has a literal of them.
OTHER_KINDS = frozenset({
    "AccessQualifier", "BuiltIn", "Capability", "Decoration", "Dim", "MemorySemantics", "Scope",
    "SourceLanguage"})
RESULT_KINDS = ("IdResultType", "IdResult")


def kinds_of(entries: Sequence[Entry]) -> set[str]:
    return {operand["kind"] for entry in entries
            for operand in entry.get("operands", entry.get("parameters", []))}


def result_count(entry: Entry) -> int:
    return sum(operand["kind"] in RESULT_KINDS for operand in entry.get("operands", []))


class Grammar:
    def __init__(self, folder: Path) -> None:
        core = json.loads((folder / "spirv.core.grammar.json").read_bytes())
        extended = json.loads((folder / "extinst.opencl.std.100.grammar.json").read_bytes())
        self.release = "{major_version}.{minor_version} revision {revision}".format(**core)
        self.kinds: list[Kind] = core["operand_kinds"]
        self.extended: list[Entry] = extended["instructions"]
        self.capabilities: dict[str, Entry] = {
            entry["enumerant"]: entry
            for kind in self.kinds if kind["kind"] == "Capability" for entry in kind["enumerants"]}
        self.instructions: list[Entry] = []
        self.module: list[Entry] = []
        for entry in core["instructions"]:
            if entry["class"] not in CLASSES_WITHOUT_KERNELS and self.for_kernels(entry):
                outside = entry["class"] in CLASSES_OUTSIDE_A_BLOCK
                (self.module if outside else self.instructions).append(entry)
        self.lowering_kinds = OTHER_KINDS | kinds_of(self.instructions + self.extended)

    def enumerants(self, kind: Kind) -> list[Entry]:
        return [entry for entry in kind.get("enumerants", [])
                if (self.kernel_capability(entry["enumerant"]) if kind["kind"] == "Capability"
                    else self.for_kernels(entry))]

    def kernel_capability(self, name: str) -> bool:
        implied = self.capabilities[name].get("capabilities", [])
        return (name != GRAPHICS_CAPABILITY and not name.endswith(VENDORS_WITHOUT_KERNELS)
                and all(map(self.kernel_capability, implied)))

    def for_kernels(self, entry: Entry) -> bool:
        if (entry.get("opname") or entry["enumerant"]).endswith(VENDORS_WITHOUT_KERNELS):
            return False
        enabling = entry.get("capabilities")
        return not enabling or any(map(self.kernel_capability, enabling))

    def availability(self, entry: Entry) -> list[str]:
        version = entry.get("version", "1.0")
        return [words(list(filter(self.kernel_capability, entry.get("capabilities", [])))),
                "0" if version == "None" else version.replace(".", "") + "0",
                words(entry.get("extensions", []))]


def words(items: Sequence[str]) -> str:
    return '"' + " ".join(items) + '"'


def operand_kinds(operands: Sequence[Operand]) -> str:
    return words([operand["kind"] + operand.get("quantifier", "")
                  for operand in operands if operand["kind"] not in RESULT_KINDS])


def arguments(required: Sequence[object], optional: Sequence[str], defaults: Sequence[str]) -> str:
    """Template arguments, less the trailing ones that have their default."""
    count = len(optional)
    while count and optional[count - 1] == defaults[count - 1]:
        count -= 1
    return "<" + ", ".join(map(str, [*required, *optional[:count]])) + ">"


EVERYWHERE = ['""', "100", '""']


def instruction_lines(grammar: Grammar) -> Iterator[str]:
    for entry in grammar.instructions:
        results = result_count(entry)
        required = [entry["opcode"], str(results > 0).lower(),
                    operand_kinds(entry.get("operands", []))]
        yield (f"def {entry['opname']} : Instruction"
               + arguments(required, grammar.availability(entry), EVERYWHERE)
               + (" { let HasResultType = false; }" if results == 1 else ";"))


def extended_lines(grammar: Grammar) -> Iterator[str]:
    yield "def CL {"
    for entry in grammar.extended:
        name = entry["opname"]
        yield (f'  Operator {name} = ExtInstruction<"{name}", {entry["opcode"]}, '
               f'{operand_kinds(entry["operands"])}>;')
    yield "}"


def enumerant_arguments(grammar: Grammar, kind: Kind, entry: Entry, *further: str) -> str:
    required = [f'"{kind["kind"]}.{entry["enumerant"]}"', entry["value"], *further]
    optional = [operand_kinds(entry.get("parameters", [])), *grammar.availability(entry)]
    return arguments(required, optional, [words([]), *EVERYWHERE])


def enumerant_lines(grammar: Grammar) -> Iterator[str]:
    for kind in grammar.kinds:
        entries = grammar.enumerants(kind)
        if kind["kind"] not in grammar.lowering_kinds or not entries:
            continue
        yield f"def {kind['kind']} : {'Mask' if kind['category'] == 'BitEnum' else 'Value'}Kind {{"
        for entry in entries:
            listed = enumerant_arguments(grammar, kind, entry)
            yield f"  Enumerant {entry['enumerant']} = Enumerant{listed};"
        yield "}"


def module_lines(grammar: Grammar) -> Iterator[str]:
    for entry in grammar.module:
        required = [f'"{entry["opname"]}"', entry["opcode"], result_count(entry),
                    operand_kinds(entry.get("operands", []))]
        listed = arguments(required, grammar.availability(entry), EVERYWHERE)
        yield f"def : ModuleInstruction{listed};"
    used = kinds_of(grammar.module) | grammar.lowering_kinds
    used |= kinds_of([entry for kind in grammar.kinds if kind["kind"] in used
                      for entry in grammar.enumerants(kind)])
    for kind in grammar.kinds:
        if kind["kind"] in used - grammar.lowering_kinds:
            mask = str(kind["category"] == "BitEnum").lower()
            for entry in grammar.enumerants(kind):
                yield f"def : ModuleEnumerant{enumerant_arguments(grammar, kind, entry, mask)};"


def files(grammar: Grammar) -> dict[str, str]:
    banner = [f"// Imported from the SPIR-V {grammar.release} grammar of SPIRV-Headers. "
              "Do not edit: run", "//   generator/import/import_grammar.py GRAMMAR_FOLDER", ""]
    return {name: "\n".join([*banner, *lines(grammar), ""])
            for name, lines in [("enumerants.td", enumerant_lines),
                                ("instructions.td", instruction_lines),
                                ("module.td", module_lines),
                                ("opencl_std.td", extended_lines)]}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grammar", type=Path, help="the folder of spirv.core.grammar.json")
    parser.add_argument("-o", dest="output", type=Path, help="where to write (default: defs/spirv)",
                        default=Path(__file__).resolve().parents[2] / "defs/spirv")
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if stale")
    options = parser.parse_args()

    stale = False
    try:
        for name, text in files(Grammar(options.grammar)).items():
            path = options.output / name
            if path.exists() and path.read_text() == text:
                continue
            if options.check:
                print(f"{path} is stale", file=sys.stderr)
                stale = True
            else:
                path.write_text(text)
    except (OSError, ValueError, KeyError) as error:
        print(f"error: cannot import {options.grammar}: {error!r}", file=sys.stderr)
        return 1
    return int(stale)


if __name__ == "__main__":
    sys.exit(main())
