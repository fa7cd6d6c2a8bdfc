# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compiles calls of overloads to SPIR-V, many to a module, and judges each by the table."""

import os
import random
import re
import subprocess
import tempfile
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from dump import holds, model
from headers import CLANG, macros
from spirv_module import KINDS, Module
from toolchain import SHARE, SPIRV_BIN

BATCH = 200
# The line number of a batch's first function. Each has a line of its own.
FIRST_LINE = 1000
# Arguments that select a scope, an order and a kind of memory, where they are constants.
CONSTANTS = {"memory_scope": 2, "memory_order": 5, "cl_mem_fence_flags": 2}
# The argument for a parameter that must be a constant.
LITERAL = 2
# A producer may write these in other ways.
GLUE = {"OpBitcast", "OpCompositeConstruct", "OpCopyObject", "OpInBoundsPtrAccessChain"}
# What a call in defs/targets gives, where that is not the true instruction.
STAND_INS = {"vloada_halfn": "vload_halfn",
             "OpGenericPtrMemSemantics": "OpGenericCastToPtrExplicit"}
SPACES = ("global", "local", "private", "constant", "generic")

# "style" is how the arguments are made: "values", "constants", or arrays in an address space.
# A case that is not "exact" may reach other code than the table's, which only has to be valid.
Case = namedtuple("Case", "overload style exact", defaults=[True])
RIGHT, REFUSED, WRONG = "right", "refused", "wrong or invalid"


def overloads(keep=lambda overload: True, most=None):
    """Those that `keep` takes: all, or a seeded sample of at most `most` of each family."""
    sample = random.Random(1).sample
    families = ([overload for overload in family["overloads"] if keep(overload)]
                for family in model()["builtins"])
    return [overload for family in families
            for overload in (sample(family, min(most, len(family))) if most else family)]


def on_target(overload):
    return overload["lowering"].get("on_target", overload["lowering"])


def every_option(standard):
    """The flags for a language version with every extension and feature that it can have."""
    names = [unit["name"] for unit in model()["units"] if unit["kind"] != "section"]
    names += [feature["name"] for feature in model()["features"]
              if standard in ("CL3.0", "CLC++2021")
              or re.search("_ext_|_img_|_dot_|_clock_", feature["name"])]
    return [f"-cl-std={standard}", *(f"-D{name}=1" for name in names)]


def config(bits):
    return ["--config", SHARE / f"spirv{bits}.cfg"]


class Compiler:
    """clang with some flags, and the environment that its modules must be valid in."""

    def __init__(self, flags, environment="spv1.4", lenient=False):
        # A lenient judge also takes the forms in equivalents(), for another compiler's modules.
        self.lenient = lenient
        self.is_cxx = "-cl-std=CLC++2021" in flags
        self.flags = [*flags, "-x", "clcpp" if self.is_cxx else "cl"]
        self.environment = environment
        self.macros = macros(self.flags)
        self.version = 300 if self.is_cxx else int(self.macros["__OPENCL_C_VERSION__"][1])
        self.bits = 8 * int(self.macros["__SIZEOF_POINTER__"][1])

    def has(self, guard):
        return holds(guard, self.version, self.macros)

    def source(self, cases):
        pragma = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n" * ("cl_khr_fp16" in self.macros)
        functions = "".join(function(case, f"t{n}") for n, case in enumerate(cases))
        return pragma + (f'extern "C" {{\n{functions}}}\n' if self.is_cxx else functions)

    def declared(self, cases):
        """The cases whose calls the frontend takes."""
        errors = subprocess.run(
            [CLANG, *self.flags, "-w", "-ferror-limit=0", "-fno-spell-checking", "-fsyntax-only",
             "-fno-caret-diagnostics", "-fshow-overloads=best", "-"],
            input=self.source(cases), text=True, capture_output=True).stderr
        lines = set(map(int, re.findall(r"^<stdin>:(\d+):\d+: error", errors, re.MULTILINE)))
        return [case for line, case in enumerate(cases, FIRST_LINE) if line not in lines]

    def compile(self, cases, level):
        """The module, or None; and what clang or spirv-val complains of."""
        with tempfile.TemporaryDirectory() as scratch:
            output = Path(scratch) / "cases.spv"
            done = subprocess.run(
                [CLANG, *self.flags, level, "-w", "-ferror-limit=0", "-fno-crash-diagnostics",
                 "-fno-caret-diagnostics", "-c", "-", "-o", output], input=self.source(cases),
                text=True, capture_output=True,
                env={**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"})
            if done.returncode:
                return None, f"exit {done.returncode}:\n{done.stderr}"
            check = subprocess.run([SPIRV_BIN / "spirv-val", "--target-env", self.environment,
                                    output], text=True, capture_output=True)
            return Module(output.read_bytes()), check.stderr if check.returncode else ""

    def judge_batch(self, cases, level):
        module, complaint = self.compile(cases, level)
        if module:
            faults = [fault(case, module, f"t{n}", self) for n, case in enumerate(cases)]
            known = [(case, WRONG, why) for case, why in zip(cases, faults) if why]
            rest = [case for case, why in zip(cases, faults) if not why]
            complaint = complaint or module_fault(cases, module)
            if not complaint:
                return known + [(case, RIGHT, "") for case in rest]
        else:
            named = refusals(complaint)
            known = [(case, REFUSED, named[f"t{n}"]) for n, case in enumerate(cases)
                     if f"t{n}" in named]
            rest = [case for n, case in enumerate(cases) if f"t{n}" not in named]
        if len(cases) == 1 and not known:
            return [(cases[0], WRONG, complaint.strip()[:400])]
        size = len(rest) if known else (len(rest) + 3) // 4
        return known + [verdict for start in range(0, len(rest), size or 1)
                        for verdict in self.judge_batch(rest[start:start + size], level)]

    def judge(self, cases, level):
        """(case, RIGHT or REFUSED or WRONG, why) for each case."""
        cases = sorted(cases, key=lambda case: on_target(case.overload)["kind"] == "none")
        batches = [cases[start:start + BATCH] for start in range(0, len(cases), BATCH)]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return [verdict for batch in pool.map(lambda b: self.judge_batch(b, level), batches)
                    for verdict in batch]


def refusals(output):
    """The pass's errors by function. They count only if clang then ended in order."""
    if not output.startswith("exit 1:") or "PLEASE" in output or "fatal" in output:
        return {}
    found = re.findall(r"^<stdin>:(\d+):\d+: error: (cannot lower .*)", output, re.MULTILINE)
    return {f"t{int(line) - FIRST_LINE}": message for line, message in found}


def takes_literal(overload, index):
    """SPIR-V before 1.5 wants a constant lane for a broadcast too."""
    return "constexpr" in overload["parameters"][index] or any(
        step.get("name") == "OpGroupNonUniformBroadcast" and step["operands"][-1][1] == index
        for step in overload["lowering"].get("steps", []))


def fixed_arguments(case):
    """The constant arguments, by index."""
    return {index: LITERAL if takes_literal(case.overload, index) else CONSTANTS[kind]
            for index, (kind, *_) in enumerate(case.overload["parameters"])
            if takes_literal(case.overload, index) or case.style != "values" and kind in CONSTANTS}


def spelled(kind):
    return kind.replace("storage_half", "half")


def function(case, name):
    """A function that passes its parameters on, or a kernel that passes arrays."""
    overload, fixed = case.overload, fixed_arguments(case)
    line = f"#line {FIRST_LINE + int(name[1:])}\n"
    kinds = [spelled(kind) for kind, *_ in overload["parameters"]]
    arguments = [f"({kind}){fixed[n]}" if n in fixed else f"({kind})a{n}" if "*" in kind
                 else f"a{n}" for n, kind in enumerate(kinds)]
    if "format" in overload["attributes"]:
        arguments[-1] = '"%d\\n", 7'
    call = f"{overload['name']}({', '.join(arguments)})"
    result = spelled(overload["result"])
    if case.style not in SPACES:
        parameters = ", ".join(f"{kind} a{n}" for n, kind in enumerate(kinds)) or "void"
        return f"{line}{result} {name}({parameters}) {{ return {call}; }}\n"

    parameters, body = ["global uint16 *data"], ""
    for n, kind in enumerate(kinds):
        words = [word for word in kind.split() if word not in ("const", "volatile")]
        if kind.endswith("*") and words[0] != "global":
            space = case.style if words[0] == "generic" else words[0]
            element = {"void": "uint", "half": "ushort"}.get(words[1], words[1])
            body += f"{space} {element} a{n}[32]{' = {1}' * (space == 'constant')}; "
        elif kind.endswith("*") or re.search("image|sampler|queue", kind):
            parameters.append(f"{kind} a{n}")
        elif kind == "event_t":
            body += f"event_t a{n} = 0; "
        else:
            body += f"{kind} a{n} = *(global {kind} *)(data + {2 * n}); "
    keep = "" if result == "void" or result.endswith("_t") else f"*(global {result} *)data = "
    return f"{line}kernel void {name}({', '.join(parameters)}) {{ {body}{keep}{call}; }}\n"


def array_styles(overload):
    """The address spaces in which a pointer argument can be an array."""
    kinds = [kind for kind, *_ in overload["parameters"]]
    if any("avc" in kind or "clk_event" in kind for kind in kinds):
        return []
    spaces = {word for kind in kinds if kind.endswith("*") for word in kind.split()}
    if "generic" in spaces:
        return ["local", "private"] if "event_t" not in spaces else ["private"]
    return ["private"] * bool(spaces & {"local", "private", "constant"})


def step_values(case, steps):
    """The value of each step that the constant arguments decide; else None."""
    fixed, values, tables = fixed_arguments(case), [], model()["spirv"]
    for step in steps:
        known = [{"parameter": fixed.get, "step": values.__getitem__}.get(kind, int)(number)
                 for kind, number, *_ in step["operands"]]
        if None in known:
            values.append(None)
        elif step["kind"] == "scopes":
            values.append(next(row["value"] for row in tables["scopes"]
                               if known[0] in dict(row["opencl"]).values()))
        elif step["kind"] == "orders":
            values.append(next(row["value"] for row in tables["orders"]
                               if row["opencl"][1] == known[0]))
        elif step["kind"] == "fences":
            values.append(sum(row["value"] for row in tables["fences"]
                              if row["opencl"][1] & known[0]))
        else:
            values.append(known[0] | known[1] if step.get("name") == "OpBitwiseOr" else None)
    return values


def expected_steps(case):
    """(step, the values of its list of steps) for each instruction that the module must have.
    A call must give the true instruction."""
    true, target = case.overload["lowering"].get("steps", []), on_target(case.overload)
    steps = target.get("steps", [])
    names = {step.get("name") for step in steps}
    wanted = [(step, values) for values in [step_values(case, steps)]
              for step, value in zip(steps, values) if value is None]
    if any(step["kind"] == "call" for step in steps):
        wanted += [({**step, "name": STAND_INS[step["name"]], "operands": []}
                    if step["name"] in STAND_INS else step, values)
                   for values in [step_values(case, true)] for step in true
                   if step["kind"] == "instruction" and step["name"] not in names]
    return [(step, values) for step, values in wanted
            if step["kind"] in ("instruction", "variable") and step.get("name") not in GLUE]


def operand_fits(operand, word, case, values, module, parameters):
    kind, number, *_ = operand
    fixed = fixed_arguments(case)
    if kind == "literal":
        return word == number & 0xFFFFFFFF
    if kind == "parameter" and number not in fixed:
        # At -O0 a bool is kept as a byte.
        return (case.style in SPACES or "format" in case.overload["attributes"]
                or case.overload["parameters"][number][0] == "bool"
                or module.source(word) == parameters[number])
    value = {"parameter": fixed.get, "step": values.__getitem__}.get(kind, int)(number)
    actual = module.constants.get(module.source(word))
    if value is None:
        return actual is None or case.style in SPACES
    # A narrow constant may or may not be sign-extended.
    return actual is not None and (actual - value) % (256 if value < 0 else 2**32) == 0


def with_default_scope(step, compiler):
    """A 3.0 device without the feature for an atomic's default scope gets a narrower one."""
    scopes = {row["name"]: row for row in model()["spirv"]["scopes"]}
    for row in scopes.values():
        if (step.get("name", "").startswith("OpAtomic") and compiler.version >= 300
                and "feature" in row and row["feature"] not in compiler.macros
                and step["operands"][1][:2] == ["constant", row["value"]]):
            pointer, _, *rest = step["operands"]
            narrower = ["constant", scopes[row["otherwise"]]["value"]]
            return {**step, "operands": [pointer, narrower, *rest]}
    return step


def equivalents(step, case):
    """Other right ways to write a step; none if it may be left out."""
    name, forms = step.get("name", ""), [step]
    if name in ("OpCompositeExtract", "OpSelect", "OpULessThan", "OpINotEqual", "OpStore"):
        return []
    if name in ("fmax_common", "fmin_common"):
        forms.append({**step, "name": name.removesuffix("_common")})
    if name.startswith("OpAtomic"):
        # Semantics need not name the kind of memory.
        orders = {"constant": lambda value: value & 0x1F, "step": lambda _: 0x10}
        count = 2 if "CompareExchange" in name else 1
        forms.append({**step, "operands": [
            ["constant", orders[operand[0]](operand[1])] if 2 <= index < 2 + count else operand
            for index, operand in enumerate(step["operands"])]})
    if name in ("OpSConvert", "OpUConvert") and not step.get("saturated"):
        sizes = [next(size for size, word in enumerate(("char", "short", "int", "long", "size"))
                      if word in kind)
                 for kind in (step["type"], case.overload["parameters"][0][0] + "size")]
        if sizes[0] < sizes[1]:
            forms += [{**step, "name": other} for other in ("OpSConvert", "OpUConvert")]
    return forms


def changes_nothing(step, bits):
    """A conversion between size_t and the integer type that is as wide."""
    return step.get("name") in ("OpSConvert", "OpUConvert") and bits == 32 and (
        "size_t" in step["type"])


def fault(case, module, name, compiler):
    """What is wrong with one function; empty if nothing is."""
    found = module.functions[name]
    # A kernel calls its own body when that is not inlined.
    body = module.functions.get(f"__clang_ocl_kern_imp_{name}", found)
    parameters = found.parameters[len(found.parameters) - len(case.overload["parameters"]):]
    for opname, _, operands in body.instructions:
        if opname == "OpFunctionCall" and operands[0] in module.imports:
            return f"imports {module.imports[operands[0]]}"
    if not case.exact:
        return ""

    def is_step(step, values, opname, result, operands):
        if step["kind"] == "variable":
            return opname == "OpLoad" and module.decorations[module.source(operands[0])].get(
                "BuiltIn") == (step["operands"][0][1],)
        if opname != step["name"] or len(operands) < len(step["operands"]):
            return False
        decorations = module.decorations[result]
        rounding = decorations.get("FPRoundingMode")
        return (("SaturatedConversion" in decorations) == step.get("saturated", False)
                and (rounding and KINDS["FPRoundingMode"][rounding[0]]) == step.get("rounding")
                and all(operand_fits(operand, word, case, values, module, parameters)
                        for operand, word in zip(step["operands"], operands)))

    for step, values in expected_steps(case):
        step = with_default_scope(step, compiler)
        forms = equivalents(step, case) if compiler.lenient else [step]
        if forms and not changes_nothing(step, compiler.bits) and not any(
                is_step(form, values, *instruction)
                for form in forms for instruction in body.instructions):
            return f"lacks {step}"
    return ""


def module_fault(cases, module):
    if module.plain_variables:
        return "an array has lost its length"
    needed = {need[1] for case in cases
              for need in on_target(case.overload).get("needs", [])}
    stray = module.extensions - needed
    return f"declares {', '.join(sorted(stray))}" if stray else ""
