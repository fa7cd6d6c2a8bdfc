# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The configurations that headers are compared in, and what clang finds in a header."""

import functools
import itertools
import json
import random
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from toolchain import BUILD, EXHAUSTIVE, GENERATED, LLVM_BIN

CLANG = LLVM_BIN / "clang"
OUR_HEADER = GENERATED / "compiler/opencl-c.h"
CLANG_HEADER = LLVM_BIN.parent / "lib/clang/22/include/opencl-c.h"

STANDARDS = ("CL1.0", "CL1.1", "CL1.2", "CL2.0", "CL3.0", "CLC++1.0", "CLC++2021")
# The standards that have optional features.
FEATURE_STANDARDS = ("CL3.0", "CLC++2021")


def run(*command, stdin=""):
    """A command's output. If it fails, the error holds what it printed."""
    result = subprocess.run([*map(str, command)], input=stdin, capture_output=True, text=True)
    if result.returncode:
        raise RuntimeError(f"{' '.join(map(str, command))}\n{result.stderr[:4000]}")
    return result.stdout


def through(header):
    """The flags that make `header` a compile's only source of builtins."""
    return ["-cl-no-stdinc", "-include", str(header)]


def own_header(clang):
    return Path(run(clang, "-print-resource-dir").strip()) / "include/opencl-c.h"


def macros(flags, clang=CLANG):
    """The macros in effect under `flags`: {name: (parameter list or "", body)}."""
    text = run(clang, *flags, "-E", "-dM", "-")
    found = re.findall(r"^#define (\w+)(\([^)]*\))? ?(.*)$", text, re.MULTILINE)
    return {name: (parameters, body) for name, parameters, body in found}


def tested_macros(header):
    """The extension and feature macros that a header or its base header tests."""
    text = header.read_text() + header.with_name("opencl-c-base.h").read_text()
    conditions = re.findall(r"^\s*#\s*(?:el)?if.*", text.replace("\\\n", " "), re.MULTILINE)
    return set(re.findall(r"\b(?:cl_|cles_|__opencl_c_|__opencl_img_)\w+", " ".join(conditions)))


@functools.cache
def unknown_to_clang():
    """The extensions that clang's header tests and that only -D can turn on."""
    known = macros(["--target=spir64", "-x", "cl", "-cl-std=CL3.0", "-cl-no-stdinc"])
    return sorted(name for name in tested_macros(CLANG_HEADER) - set(known)
                  if name.startswith("cl_"))


def language(standard):
    """The flags that choose a language."""
    return ["-x", "clcpp" if "++" in standard else "cl", f"-cl-std={standard}"]


@dataclass(frozen=True)
class Configuration:
    """A device with every extension that clang's header has, less what is switched off here."""

    standard: str = "CL3.0"
    bits: int = 64
    generic: bool = True
    fp64: bool = True
    fp16: bool = True
    # In place of SPIR. It has only the extensions that clang gives it.
    target: str = ""

    def flags(self):
        if self.target:
            return [f"--target={self.target}", "-nogpulib", "-w", *language(self.standard)]
        off = []
        if not self.generic:
            off += ["__opencl_c_generic_address_space", "__opencl_c_pipes",
                    "__opencl_c_device_enqueue"]
        if not self.fp64:
            off += ["cl_khr_fp64", "__opencl_c_fp64"]
        if not self.fp16:
            off += ["cl_khr_fp16"]
        # A device lacks the features that need a type it lacks.
        off += [name for name in sorted(tested_macros(CLANG_HEADER))
                if (not self.fp64 and "_ext_fp64_" in name)
                or (not self.fp16 and "_ext_fp16_" in name)]
        flags = [f"--target={'spir64' if self.bits == 64 else 'spir'}", *language(self.standard)]
        if off:
            flags += ["-Xclang", "-cl-ext=" + ",".join(f"-{name}" for name in off)]
        return flags + [f"-D{name}=1" for name in unknown_to_clang()]

    def __str__(self):
        lacks = [f"no {name}" for name in ("generic", "fp64", "fp16") if not getattr(self, name)]
        return ", ".join([self.standard, self.target or f"{self.bits}-bit", *lacks])


def all_configurations():
    """Every standard, address width and choice of the generic address space, fp64 and fp16."""
    both = (True, False)
    return [Configuration(standard, bits, generic, fp64, fp16)
            for standard, bits, generic, fp64, fp16
            in itertools.product(STANDARDS, (64, 32), both, both, both)
            if generic or standard in FEATURE_STANDARDS]


def configurations():
    """All with OCLGEN_TEST_ALL=1. Otherwise a seeded one for each standard, and two extremes."""
    everything = all_configurations()
    if EXHAUSTIVE:
        return everything
    choose = random.Random(1).choice
    sample = [choose([c for c in everything if c.standard == s]) for s in STANDARDS]
    extremes = [Configuration(), Configuration("CL3.0", 32, False, False, False)]
    return list(dict.fromkeys(extremes + sample))


def declarations(flags, source="/dev/null"):
    """What a compile declares: {"function": {symbol: "int [const]"}, "type": {name: type},
    "enumerator": {name: value}}."""
    result = {"function": {}, "type": {}, "enumerator": {}}
    for line in run(BUILD / "test/list-declarations", *flags, source).splitlines():
        kind, key, value = line.split("\t")
        result[kind][key] = value
    return result


def dumped_declarations(clang, flags):
    """Like declarations(), but slower, for a clang that comes without libclang. Results are
    spelled as in the header, and of a type it gives only the name."""
    result = {"function": {}, "type": {}, "enumerator": {}}

    def value(node):
        return node.get("value") or value(node["inner"][0])

    def visit(nodes):
        number = -1
        for node in nodes:
            kind, inner = node["kind"], node.get("inner", [])
            if kind in ("EnumDecl", "LinkageSpecDecl"):
                visit(inner)
            elif kind == "FunctionDecl":
                found = {child["kind"] for child in inner}
                result["function"][node["mangledName"]] = " ".join(
                    [node["type"]["qualType"].partition("(")[0].strip(),
                     *(f"[{name.lower()}]" for name in ("Const", "Pure", "Convergent")
                       if f"{name}Attr" in found)])
            elif kind == "TypedefDecl":
                result["type"][node["name"]] = ""
            elif kind == "EnumConstantDecl":
                number = int(value(node)) if inner else number + 1
                result["enumerator"][node["name"]] = str(number)

    dump = run(clang, *flags, "-fsyntax-only", "-Xclang", "-ast-dump=json", "-")
    visit(json.loads(dump)["inner"])
    return result


def function_name(symbol):
    """"fmax" for "_Z4fmaxff"."""
    match = re.match(r"_Z(\d+)(.*)", symbol)
    return match[2][:int(match[1])] if match else symbol
