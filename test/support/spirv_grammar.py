# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""SPIRV-Headers' grammar, which the tests read for themselves."""

import json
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
# By name: the kind of each operand after those.
OPERANDS = {entry["opname"]: [operand["kind"] for operand in entry.get("operands", [])
                              if not operand["kind"].startswith("IdResult")]
            for entry in GRAMMAR["instructions"] + EXTENDED["instructions"]}
KINDS = {kind["kind"]: {entry["value"]: entry["enumerant"] for entry in kind["enumerants"]}
         for kind in GRAMMAR["operand_kinds"] if kind["category"] == "ValueEnum"}
MASKS = {kind["kind"]: {int(entry["value"], 0): entry["enumerant"] for entry in kind["enumerants"]}
         for kind in GRAMMAR["operand_kinds"] if kind["category"] == "BitEnum"}
IMPLIED = {entry["enumerant"]: entry.get("capabilities", []) for kind in GRAMMAR["operand_kinds"]
           if kind["kind"] == "Capability" for entry in kind["enumerants"]}


def with_implied(capabilities):
    return set(capabilities).union(*(with_implied(IMPLIED[name]) for name in capabilities))
