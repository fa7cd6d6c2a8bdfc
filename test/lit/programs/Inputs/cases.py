# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""usage: cases.py DRIVER SCRATCH [OCLCC-OPTION…]

Runs the programs in cases/. Each states its flags and its right words. With OCLGEN_TEST_ALL=1 each
is a module of its own at three levels; otherwise they share one, which a driver builds sooner.
"""

import re
import sys
from pathlib import Path

from compare import Failure, check_module, run
from toolchain import BUILD, EXHAUSTIVE, SPIRV_BIN, driver_variables

CASES = Path(__file__).parent / "cases"
LEVELS = ["-O0", "-O2", "-Os"] if EXHAUSTIVE else ["-O0", "-O2"]
driver, scratch = sys.argv[1], Path(sys.argv[2])


def stated(case, field):
    return re.search(f"^// {field}: (.*)", case.read_text(), re.MULTILINE)[1].split()


def build(source, *flags):
    module = scratch / f"{source.stem}.spv"
    run("oclcc", BUILD / "bin/oclcc", *sys.argv[3:], *flags, source, "-o", module)
    return module


def expect(module, kernels, *options):
    """Runs the kernels in turn. Each maps to the first words that it must leave."""
    check_module(module)
    lines = run(driver, BUILD / "bin/run-kernel", module, f"--kernel={','.join(kernels)}", *options,
                POCL_CACHE_DIR=str(scratch / "cache"), **driver_variables(driver)).splitlines()
    for (name, right), line in zip(kernels.items(), lines, strict=True):
        if line.split()[:len(right)] != right:
            raise Failure(f"{name} gives {line}, not {' '.join(right)}")


def alone(level, case):
    expect(build(case, level, *stated(case, "flags")), {"k": stated(case, "right")})


def together(level, *cases):
    source = scratch / "together.cl"
    source.write_text("".join(f'#define k {case.stem}\n#include "{case.name}"\n#undef k\n'
                              for case in cases))
    expect(build(source, level, "-cl-std=CL3.0", "-I", CASES),
           {case.stem: stated(case, "right") for case in cases})


def linked(level, caller, callee):
    parts = [build(case, level, *stated(case, "flags")) for case in (caller, callee)]
    run("spirv-link", SPIRV_BIN / "spirv-link", *parts, "-o", scratch / "linked.spv")
    expect(scratch / "linked.spv", {"k": stated(caller, "right")})


def constructed(level, case):
    module = build(case, level, *stated(case, "flags"))
    listing = run("spirv-dis", SPIRV_BIN / "spirv-dis", module)
    if "llvm.global_ctors" in listing:
        raise Failure("llvm.global_ctors is in the module")
    constructors = re.findall(r'OpEntryPoint Kernel \S+ "(_GLOBAL__sub_I.*?)"', listing)
    expect(module, {"k": ["15"] * 4}, *(f"--constructor={name}" for name in constructors))


def right_or_refused(level, case):
    try:
        alone(level, case)
    except Failure as failure:
        if not re.match(r"oclcc: status 1: .*error: .*'ring'", str(failure)):
            raise


def versions(level, case):
    for version in (100, 110, 120, 200, 300, 310) if EXHAUSTIVE else (110,):
        module = build(case, level, "--profile", case.with_suffix(".json"),
                       f"-cl-std=CL{version / 100}")
        expect(module, {"k": [f"{word:x}" for word in (version, 310, version >= 200)]})


cyclic = CASES / "program_self_referring_constant.cl"
plain = sorted(set(CASES.glob("program_*.cl")) - {cyclic})
checks = [(alone, case) for case in plain] if EXHAUSTIVE else [(together, *plain)]
checks += [(right_or_refused, cyclic),
           (linked, CASES / "link_caller.cl", CASES / "link_callee.cl"),
           (versions, CASES / "profile_versions.cl"),
           (constructed, CASES / "program_global_constructor.clcpp")]
scratch.mkdir(parents=True, exist_ok=True)
failures = 0
for level in LEVELS:
    for check, *cases in checks:
        try:
            check(level, *cases)
        except Failure as failure:
            print(f"{check.__name__} {cases[0].name} {level}: {failure}")
            failures += 1
sys.exit(failures > 0)
