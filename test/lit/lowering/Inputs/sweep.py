# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Lowers overloads under one family of configurations, and fails on any that is not right.

usage: sweep.py everything | plain-backend | profiles | alone | clangs-declarations
                | run-time-constants | compiler-builtins | planted-faults
                | translator | plain-translator
"""

import json
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

import lowering
import translated
from headers import CLANG_HEADER, run, through
from lowering import REFUSED, RIGHT, Case, Compiler, config, every_option
from mutants import Tally
from toolchain import BUILD, EXHAUSTIVE, GENERATED, OCLGEN, SOURCE

LEVELS = ("-O0", "-O2")
NO_GENERIC = ("__opencl_c_generic_address_space", "__opencl_c_pipes", "__opencl_c_device_enqueue")
failures = Counter()


def fail(message, cause=""):
    """Shows a few of each cause."""
    kind = re.sub(r"[\d%]+|'.*'|\w+INTEL", "", cause)[:100]
    failures[kind] += 1
    if failures[kind] <= (3 if kind else 40) and len(failures) <= 40:
        print("FAILED:", message)


def chosen(keep, sample=2, exhaustive=None):
    return lowering.overloads(keep, exhaustive if EXHAUSTIVE else sample)


def cases_of(overloads):
    """Each overload with run-time values, with constant scopes and orders, and with arrays."""
    return [Case(overload, style) for overload in overloads
            for style in ["values", *lowering.array_styles(overload)] + ["constants"] * (
                "at_run_time" in overload["lowering"]
                or any(kind in lowering.CONSTANTS for kind, *_ in overload["parameters"]))]


def check(title, compiler, cases, levels=LEVELS):
    """Only what the table refuses may be refused, and then by name and with the table's reason."""
    assert cases, title
    for level in levels:
        verdicts = compiler.judge(cases, level)
        print(title, level, dict(Counter(verdict for _, verdict, _ in verdicts)))
        for (overload, style, exact), verdict, why in verdicts:
            reason = compiler.lowering(overload).get("reason")
            named = f"'{overload['name']}(" in why and why.endswith(f": {reason}")
            if not (verdict == RIGHT and not reason or verdict == REFUSED and named):
                fail(f"{title} {level}: {overload['signature']} with {style} is {verdict}: {why}",
                     why)


def everything():
    """OpenCL C 3.0 and 1.2 in full, then what only other configurations declare."""
    without_generic = ["-Xclang", "-cl-ext=" + ",".join(f"-{name}" for name in NO_GENERIC),
                       *(f"-U{name}" for name in NO_GENERIC)]
    left = {id(overload) for overload in lowering.overloads()}
    for title, flags, whole in [
            ("3.0, 64-bit", config(64) + every_option("CL3.0"), True),
            ("1.2, 32-bit", config(32) + every_option("CL1.2"), True),
            ("3.0, no generic", config(64) + every_option("CL3.0") + without_generic, False),
            ("C++", config(64) + every_option("CLC++2021"), False),
            ("C++, no generic", config(64) + every_option("CLC++2021") + without_generic, False),
            ("2.0", config(64) + every_option("CL2.0"), False),
            ("1.0", config(64) + every_option("CL1.0"), False)]:
        compiler = Compiler(flags)
        has = {id(overload) for overload in lowering.overloads() if compiler.has(overload["guard"])}
        wanted = has if whole else has & left
        if wanted:
            check(title, compiler, cases_of(chosen(lambda overload: id(overload) in wanted)))
        left -= has
    for overload in lowering.overloads(lambda overload: id(overload) in left):
        fail(f"no configuration declares {overload['signature']}")


def plain_backend():
    """What the pass leaves in LLVM IR, through the backend alone."""
    for bits, standard in [(64, "CL3.0"), (32, "CL1.2")]:
        compiler = Compiler(config(bits) + every_option(standard), through_ir=True)
        overloads = chosen(lambda overload: compiler.has(overload["guard"]), 1, 12)
        check(standard, compiler, cases_of(overloads),
              LEVELS if EXHAUSTIVE else [LEVELS[bits == 64]])


def translator():
    """Finished modules of clang 19 and the translator."""
    for bits, standard, most in [(64, "CL3.0", None), (32, "CL1.2", 2)]:
        compiler = translated.Finished([f"--target=spirv{bits}", *every_option(standard)])
        overloads = chosen(lambda overload: compiler.has(overload["guard"]), 1, most)
        check(standard, compiler, cases_of(overloads), [LEVELS[bits == 64]])
    check_compiler_builtins(translated.Finished(every_option("CL3.0")))


def plain_translator():
    """What the pass leaves in LLVM IR, through the translator alone."""
    compiler = translated.ThroughIR(every_option("CL3.0"))
    overloads = chosen(lambda overload: compiler.has(overload["guard"]), 1, 4)
    check("CL3.0", compiler, cases_of(overloads), ["-O2"])
    check_compiler_builtins(compiler)


def environment(profile):
    """spirv-val has an OpenCL environment for each SPIR-V version up to 1.2."""
    version = profile["spirv"]["version"]
    opencl = {"1.0": "2.1" if profile["opencl_c"] >= "2.0" else "1.2", "1.2": "2.2"}.get(version)
    embedded = "embedded" * (profile["profile"] == "embedded")
    return f"opencl{opencl}{embedded}" if opencl else f"spv{version}"


def profiles():
    """What each shipped profile has, and what opencl_ext.h adds to it."""
    parts = lowering.model()["opencl_ext"]
    header = ["-include", "opencl_ext.h",
              *(f"-DOPENCL_EXT_WANT_{name}" for part in parts for name in part["requests"][:1])]
    for path in sorted((SOURCE / "profiles").glob("*.json")):
        profile = json.loads(path.read_text())
        with tempfile.TemporaryDirectory() as scratch:
            device = Path(scratch) / "device.cfg"
            run(OCLGEN, "emit", "config", "--profile", path, "-o", device)
            flags = [*config(profile["address_bits"]), "--config", device]
            compiler = Compiler(flags, environment(profile))
            check(path.stem, compiler, cases_of(
                chosen(lambda overload: compiler.has(overload["guard"]), 1, 40)))

            for forced in ([], ["-DOPENCL_EXT_FORCE_FALLBACK"]):
                compiler = Compiler(flags + header + forced, environment(profile))
                emulated = {function.get("emulates") for part in parts
                            for function in part["functions"] if compiler.has(function["guard"])}
                overloads = chosen(lambda overload: overload["signature"] in emulated, 1)
                if overloads:
                    check(f"{path.stem} fallbacks{' forced' * bool(forced)}", compiler,
                          [Case({**overload, "lowering": {"kind": "fallback"}}, "constants", False)
                           for overload in overloads])


def alone():
    """In a module of its own, where no neighbour declares a capability for it. One overload
    stands for all with the same instructions and needs."""
    for version, target in [("1.2", "opencl2.2"), ("1.4", "spv1.4")]:
        flags = [*config(64), f"--target=spirv64v{version}", *every_option("CL3.0")]
        compiler = Compiler(flags, target)
        kinds = {}
        for overload in lowering.overloads(lambda overload: compiler.has(overload["guard"])):
            true = overload["lowering"]
            needs = [need for need in true.get("needs", []) if need[0] != "Kernel"]
            images = re.findall(r"\w+ image\w+", overload["signature"])
            # spirv-val's OpenCL environments know no extension, nor what only one brings.
            extended = "msaa" in str(images) or any(
                extension or since > 120 or capability in ("Int64Atomics", "ImageMipmap")
                for capability, extension, since, _ in needs)
            if true["kind"] == "steps" and (needs or images) and (
                    extended == (version == "1.4")):
                kinds[str([true["steps"][-1].get("name"), needs, images])] = overload
        sample = list(kinds.values())[::1 if EXHAUSTIVE else 12]
        lowering.BATCH = 1
        check(f"SPIR-V {version}", compiler, [Case(one, "constants") for one in sample], ["-O2"])


def clangs_declarations():
    """The pass alone. With clang's table a call may reach a neighbouring overload."""
    plugin = ["--target=spirv64", "--config", GENERATED / "spirv/extensions.cfg",
              f"-fpass-plugin={BUILD}/lib/oclgen/oclgen-lowering.so", "-cl-std=CL3.0"]
    for title, flags in [("header", through(CLANG_HEADER)), ("table", [])]:
        compiler = Compiler(plugin + flags)
        overloads = chosen(lambda overload: compiler.has(overload["guard"])
                           and overload["lowering"]["kind"] != "none", 2, 40)
        check(title, compiler, compiler.declared(
            [Case(overload, "values", title == "header") for overload in overloads]))


def run_time_constants():
    """A run-time value where a constant is required is refused by name."""
    compiler = Compiler(config(64) + every_option("CL3.0"))
    cases = [Case(overload, "values") for overload in chosen(
        lambda overload: compiler.has(overload["guard"]) and overload["lowering"]["kind"] == "steps"
        and lowering.fixed_arguments(Case(overload, "values")))]
    assert cases
    lowering.fixed_arguments = lambda case: {}
    for level in LEVELS:
        for case, verdict, why in compiler.judge(cases, level):
            if verdict != REFUSED or not re.search(
                    rf"'{case.overload['name']}\(.*argument \d must be a constant", why):
                fail(f"{case.overload['signature']} {level} is {verdict}: {why}")


def compiler_builtins():
    check_compiler_builtins(Compiler(config(64) + every_option("CL3.0")))


def check_compiler_builtins(compiler):
    """What clang implements itself is valid too."""
    compiler.source = lambda builtins: builtins[0]["use"]
    for index, builtin in enumerate(lowering.model()["compiler_builtins"]):
        for level in LEVELS if EXHAUSTIVE else [LEVELS[index % 2]]:
            module, complaint = compiler.compile([builtin], level)
            if complaint or module.imports:
                fail(f"{builtin['name']} {level}: {complaint or module.imports}")


def planted_faults():
    """The judge notices a module that differs from the table in one detail."""
    compiler = Compiler(config(64) + every_option("CL3.0"))
    cases = [Case(overload, "values") for overload in chosen(
        lambda overload: compiler.has(overload["guard"]) and overload["lowering"]["kind"] == "steps"
        and "format" not in overload["attributes"], 1, 12)]
    tally = Tally()
    for start in range(0, len(cases), lowering.BATCH):
        batch = cases[start:start + lowering.BATCH]
        module, complaint = compiler.compile(batch, "-O2")
        assert not complaint, complaint
        for n, case in enumerate(batch):
            assert compiler.verdict(case, module, f"t{n}") == (RIGHT, ""), case
            tally.add(compiler.comparison(case, module, f"t{n}"), compiler.expected(case))
    print(tally)
    for survivor in tally.survivors:
        fail(survivor)


globals()[sys.argv[1].replace("-", "_")]()
sys.exit(f"{failures.total()} failed" if failures else 0)
