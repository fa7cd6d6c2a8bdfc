# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What the lowering pass costs, and how many overloads it gets right."""

import random
from collections import Counter
from pathlib import Path
from typing import Any, Iterator

import hashcat
import lowering
from headers import CLANG, CLANG_HEADER, declarations, run, through
from measure import Figure, Unavailable, instructions, ratio
from toolchain import BUILD, EXHAUSTIVE, FEATURES, GENERATED, HASHCAT, LLVM_BIN, SHARE

OURS = [CLANG, "--config", SHARE / "spirv64.cfg"]
# The same declarations and extensions, without the pass.
STOCK = ["--target=spirv64", "--config", SHARE / "declare.cfg",
         "--config", GENERATED / "spirv/extensions.cfg"]
SAMPLE = 1000
CALLS = """  x = fmax(x, (float)convert_int_sat_rte(x.y) + get_global_id(n));
  n += atomic_compare_exchange_strong(a, &n, atomic_fetch_add_explicit(a, n, (memory_order)n));
"""


def pass_cost(source: Path, flags: list[str], scratch: Path) -> int:
    """Loading the pass and running it. Its input is unoptimized, and so at its largest."""
    bitcode = scratch / "input.bc"
    run(CLANG, *STOCK, *flags, "-O2", "-Xclang", "-disable-llvm-passes", "-c", "-emit-llvm",
        source, "-o", bitcode)
    opt = [str(LLVM_BIN / "opt"), "-disable-output", "-disable-verify", str(bitcode)]
    plugin = f"-load-pass-plugin={BUILD}/lib/oclgen/oclgen-lowering.so"
    return (instructions([*opt, plugin, "-passes=oclgen-lower"])
            - instructions([*opt, "-passes=no-op-module"]))


def cost_of_calls(count: int, scratch: Path) -> int:
    source = scratch / "calls.cl"
    source.write_text("float4 f(float4 x, int n, global atomic_int *a) {\n"
                      f"{CALLS * count}  return x;\n}}\n")
    return pass_cost(source, ["-cl-std=CL3.0"], scratch)


def stock_compiler(options: list[str], scratch: Path) -> tuple[Any, set[str]]:
    """At its best, and the symbols that it declares. Its header has more than its table, and after
    SPIR-V 1.3 its weak compare-and-exchange is invalid."""
    flags = ["--target=spirv64v1.3", "--config", GENERATED / "spirv/extensions.cfg", *options,
             "-cl-no-stdinc"]
    header = scratch / "opencl-c.pch"
    run(CLANG, *flags, "-O2", "-x", "cl", CLANG_HEADER, "-c", "-Xclang", "-emit-pch", "-o", header)
    declared = declarations([*flags, *through(CLANG_HEADER), "-x", "cl"])["function"]
    compiler = lowering.Compiler([*flags, "-O2", "-include-pch", header], "spv1.3", lenient=True)
    return compiler, set(declared)


def headline(scratch: Path) -> Iterator[Figure]:
    options = lowering.every_option("CL3.0")
    ours = lowering.Compiler(OURS[1:] + options)
    stock, symbols = stock_compiler(options, scratch)
    yield from verdicts(ours, "stock clang 22", stock, symbols)


def verdicts(ours: Any, peer: str, stock: Any, symbols: set[str]) -> Iterator[Figure]:
    """How a call of each overload ends with both compilers. The peer declares `symbols`."""
    overloads = lowering.overloads(lambda overload: ours.has(overload["guard"]))
    chosen = sorted(range(len(overloads)) if EXHAUSTIVE
                    else random.Random(1).sample(range(len(overloads)), SAMPLE))
    cases = [lowering.Case(overloads[index], "constants") for index in chosen]
    shared = [case for case in cases if case.overload["symbol64"] in symbols]
    others = [case for case in cases if case.overload["symbol64"] not in symbols]
    for name, compiler, part in [(peer, stock, shared), ("ours", ours, shared),
                                 ("ours, where clang has no declaration", ours, others)]:
        counts = Counter(verdict for _, verdict, _ in compiler.judge(part, "-O2"))
        for verdict in (lowering.RIGHT, lowering.REFUSED, *lowering.FAULTS):
            target = 0 if compiler is ours and verdict in lowering.FAULTS else None
            yield Figure(f"overloads {verdict}, {name}", counts[verdict], target,
                         f"of {len(part):,}, from {len(cases):,} of {len(overloads):,}")


def figures(scratch: Path) -> Iterator[Figure]:
    for feature in ("hashcat", "spirv-tools", "spirv-headers"):
        if not FEATURES[feature].exists():
            raise Unavailable(f"{feature} is not installed")
    kernel = HASHCAT / "m00000_a1-optimized.cl"
    flags = hashcat.flags(kernel)
    # The backend takes most of a compile, and minutes under valgrind. Without it the bar is higher.
    compile_to_ir = [*OURS, *flags, "-c", "-emit-llvm", kernel, "-o", scratch / "kernel.bc"]
    yield ratio("the pass / a hashcat kernel's compile, less the backend",
                pass_cost(kernel, flags, scratch), instructions(compile_to_ir), 0.02)
    none, few, many = (cost_of_calls(count, scratch) for count in (0, 200, 2000))
    yield ratio("ten times the calls / ten times the cost", many - none, 10 * (few - none), 1.1)
    yield from headline(scratch)
