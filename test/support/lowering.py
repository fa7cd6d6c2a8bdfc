# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compiles calls of overloads to SPIR-V, many to a module, and judges each by the table."""

import copy
import os
import random
import re
import subprocess
import tempfile
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import spirv_validator
from data_flow import SPACES, Call, Comparison, is_array, is_kernel_parameter
from dump import holds, model
from headers import CLANG, macros
from spirv_grammar import with_implied
from spirv_module import Module
from toolchain import GENERATED, SHARE

BATCH = 200
PLAIN_BACKEND = ["--config", GENERATED / "spirv/extensions.cfg", "-Xclang", "-disable-llvm-passes"]
QUIET = ["-w", "-ferror-limit=0", "-fno-crash-diagnostics", "-fno-caret-diagnostics"]
# The line number of a batch's first function. Each has a line of its own.
FIRST_LINE = 1000
# Arguments that select a scope, an order and a kind of memory, where they are constants.
CONSTANTS = {"memory_scope": 2, "memory_order": 5, "cl_mem_fence_flags": 2}
# The arguments for the parameters that must be constants.
LITERALS = (2, 4, 8, 16)
DEVICE, WORKGROUP = ["constant", 1], 2
ACQUIRE_RELEASE, SEQUENTIALLY_CONSISTENT = 8, 16
# Other right ways to write an instruction, as edits of a trace, for another compiler's modules.
LENIENCY = (
    # Semantics need not name the kind of memory.
    (r"^(OpAtomic.* \d+)/\d+ (\d+)/\d+", r"\1 \2"), (r"^(OpAtomic.* \d+)/\d+", r"\1"),
    (r"^(fmax|fmin)_common", r"\1"), (r"^OpStore \S+ unchanged", ""), (r"^undefined: .*", ""),
    (r"^(OpImageQuerySize\w*) i64", r"\1 i32"), (r"^(printf \S+ &\S+):\d+", r"\1"))
# Only one work-group can reach local memory, so any wider scope is as good as that one.
LENIENCY_IN_LOCAL_MEMORY = ((r"^(OpAtomic\S+ \S+ \S+) [01] ", r"\1 2 "),)

# "style" is how the arguments are made: "values", "constants", or arrays in an address space.
# A case that is not "exact" may reach other code than the table's, which only has to be valid.
Case = namedtuple("Case", "overload style exact", defaults=[True])
RIGHT, REFUSED = "right", "refused"
# From the mildest. A case gets the worst that applies.
STRAY, WRONG, INVALID, IMPORT = FAULTS = (
    "right but for a stray decoration", "wrong in value", "invalid or fatal", "left as an import")


def overloads(keep=lambda overload: True, most=None):
    """Those that `keep` takes: all, or a seeded sample of at most `most` of each family."""
    sample = random.Random(1).sample
    families = ([overload for overload in family["overloads"] if keep(overload)]
                for family in model()["builtins"])
    return [overload for family in families
            for overload in (sample(family, min(most, len(family))) if most else family)]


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

    program = [CLANG]

    def __init__(self, flags, environment="spv1.4", lenient=False, through_ir=False):
        # A lenient judge also takes the forms in LENIENCY, for another compiler's modules.
        self.lenient = lenient
        # The pass then stops at LLVM IR, which goes to the plain backend.
        self.through_ir = through_ir
        self.is_cxx = "-cl-std=CLC++2021" in flags
        self.flags = [*flags, "-x", "clcpp" if self.is_cxx else "cl"]
        self.environment = environment
        self.macros = macros([*self.program[1:], *self.flags], self.program[0])
        self.version = 300 if self.is_cxx else int(self.macros["__OPENCL_C_VERSION__"][1])
        self.has_profile = "__oclgen_device" in self.macros
        self.bits = 8 * int(self.macros["__SIZEOF_POINTER__"][1])

    def has(self, guard):
        return holds(guard, self.version, self.macros)

    def lowering(self, overload):
        """The true one, or what defs/targets has for the plain backend."""
        true = overload["lowering"]
        return true.get("on_target", true) if self.through_ir else true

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

    def commands(self, output, level):
        """Those that make a module of standard input."""
        clang = [*self.program, level, "-c", *QUIET]
        if not self.through_ir:
            return [[*clang, *self.flags, "-", "-o", output]]
        bitcode = output.with_suffix(".bc")
        return [[*clang, *self.flags, "-", "-emit-llvm", "-o", bitcode],
                [*clang, f"--target=spirv{self.bits}", *PLAIN_BACKEND, bitcode, "-o", output]]

    def compile(self, cases, level):
        """The module, or None; and what clang or spirv-val complains of."""
        with tempfile.TemporaryDirectory() as scratch:
            output = Path(scratch) / "cases.spv"
            for command in self.commands(output, level):
                done = subprocess.run(command, input=self.source(cases), text=True,
                                      capture_output=True,
                                      env={**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"})
                if done.returncode:
                    return None, f"exit {done.returncode}:\n{done.stderr}"
            binary = output.read_bytes()
        return Module(binary), spirv_validator.complaint(binary, self.environment, self.lenient)

    def comparison(self, case, module, name):
        call = Call(case.overload, fixed_arguments(case), self.bits, case.style)
        is_local = "(volatile local" in case.overload["signature"]
        edits = LENIENCY + LENIENCY_IN_LOCAL_MEMORY * is_local
        return Comparison(call, module, name, edits * self.lenient, both=True)

    def verdict(self, case, module, name):
        """For one function of a valid module."""
        lowering = self.expected(case)
        if not case.exact or lowering["kind"] != "steps":
            return RIGHT, ""
        comparison = self.comparison(case, module, name)
        if why := comparison.difference(lowering):
            return WRONG, why[:600]
        return (STRAY, str(comparison.stray)) if comparison.stray else (RIGHT, "")

    def expected(self, case):
        """The lowering that the module must behave like. A target's call must give the true one."""
        lowering = self.lowering(case.overload)
        if any(step["kind"] == "call" for step in lowering.get("steps", [])):
            lowering = case.overload["lowering"]
        if has_run_time_lane(case):
            lowering = lowering["at_run_time"]
        return with_device_choices(lowering, self)

    def needs(self, case):
        lowering = self.lowering(case.overload)
        if has_run_time_lane(case):
            lowering = lowering["at_run_time"]
        return [need for need in lowering.get("needs", [])
                if self.bits == 64 or need[0] != lowering.get("only_64")]

    def judge_batch(self, cases, level):
        module, complaint = self.compile(cases, level)
        if module:
            known = [(case, IMPORT, name) for n, case in enumerate(cases)
                     if (name := module.import_of(f"t{n}"))]
            rest = [case for n, case in enumerate(cases) if not module.import_of(f"t{n}")]
            complaint = complaint or module_fault(cases, module, self)
            if not complaint:
                return known + [(case, *self.verdict(case, module, f"t{n}"))
                                for n, case in enumerate(cases) if not module.import_of(f"t{n}")]
        else:
            named = refusals(complaint)
            known = [(case, REFUSED, named[f"t{n}"]) for n, case in enumerate(cases)
                     if f"t{n}" in named]
            rest = [case for n, case in enumerate(cases) if f"t{n}" not in named]
        if len(cases) == 1 and not known:
            return [(cases[0], INVALID, complaint.strip()[:400])]
        size = len(rest) if known else (len(rest) + 3) // 4
        return known + [verdict for start in range(0, len(rest), size or 1)
                        for verdict in self.judge_batch(rest[start:start + size], level)]

    def judge(self, cases, level):
        """(case, RIGHT or REFUSED or one of FAULTS, why) for each case."""
        cases = sorted(cases, key=lambda case: self.lowering(case.overload)["kind"] == "none")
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


def has_run_time_lane(case):
    """SPIR-V before 1.5 wants a constant lane for a broadcast, so any other takes a shuffle."""
    return case.style == "values" and "at_run_time" in case.overload["lowering"]


def takes_literal(case, index):
    lane = case.overload["lowering"].get("at_run_time", {}).get("argument")
    return "constexpr" in case.overload["parameters"][index] or (
        index == lane and not has_run_time_lane(case))


def fixed_arguments(case):
    """The constant arguments, by index."""
    literals = iter(LITERALS)
    return {index: next(literals) if takes_literal(case, index) else CONSTANTS[kind]
            for index, (kind, *_) in enumerate(case.overload["parameters"])
            if takes_literal(case, index) or case.style != "values" and kind in CONSTANTS}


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
        if is_array(kind, case.style):
            space = case.style if words[0] == "generic" else words[0]
            element = {"void": "uint", "half": "ushort"}.get(words[1], words[1])
            body += f"{space} {element} a{n}[32]{' = {1}' * (space == 'constant')}; "
        elif is_kernel_parameter(kind, case.style):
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


def with_device_choices(lowering, compiler):
    """The environment specification's rules. A 3.0 device need not have device scope, nor take
    a sequentially consistent barrier. A 1.2 device takes no other."""
    def lacks(feature):
        return compiler.version >= 300 and f"__opencl_c_atomic_{feature}" not in compiler.macros

    lowering = copy.deepcopy(lowering)
    for step in lowering.get("steps", []):
        name, operands = step.get("name", ""), step["operands"]
        if name.startswith("OpAtomic") and operands[1][:2] == DEVICE and lacks("scope_device"):
            operands[1][1] = WORKGROUP
        if name in ("OpControlBarrier", "OpMemoryBarrier") and compiler.has_profile:
            order = lowering["steps"][operands[-1][1]]["operands"][0]
            if order[0] == "constant" and compiler.version < 200:
                order[1] = SEQUENTIALLY_CONSISTENT
            elif order[:2] == ["constant", SEQUENTIALLY_CONSISTENT] and lacks("order_seq_cst"):
                order[1] = ACQUIRE_RELEASE
    return lowering


def module_fault(cases, module, compiler):
    """What spirv-val lets pass. Another compiler may declare what it likes."""
    if compiler.lenient:
        return ""
    if module.plain_variables:
        return "an array has lost its length"
    needs = [need for case in cases for need in compiler.needs(case)]
    if stray := module.extensions - {extension for _, extension, *_ in needs}:
        return f"declares {', '.join(sorted(stray))}"
    # spirv-val would not miss the capability of an instruction that it does not look into.
    lacking = {capability for capability, _, _, optional in needs
               if capability and not optional} - with_implied(module.capabilities)
    is_held = not compiler.through_ir and all(case.exact for case in cases)
    return f"lacks {', '.join(sorted(lacking))}" if lacking and is_held else ""
