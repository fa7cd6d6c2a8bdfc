# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""A whole compile to SPIR-V, and the speed of its modules, against stock clang's."""

import os
import re
import resource
import subprocess
from pathlib import Path
from statistics import geometric_mean
from typing import Iterator

import hashcat
from headers import CLANG, run
from measure import Command, Figure, Unavailable, instructions
from random_programs import Kernel, source
from toolchain import BUILD, FEATURES, GENERATED, driver_variables

# Without the extensions, stock clang stops at instructions that its own optimizer makes.
STOCK: Command = [CLANG, "--target=spirv64", "--config", GENERATED / "spirv/extensions.cfg", "-c"]
OURS: Command = [BUILD / "bin/oclcc"]
HASHCAT_KERNELS = 2
# Those that stock clang compiles too.
IDIOMS = ["assign", "copy", "pointer-walk", "table", "insertion-sort", "local-reduction"]
TYPICAL = Path(__file__).with_name("typical_kernels.cl")


def seconds(command: Command) -> float:
    """Processor time. Under valgrind, one of hashcat's kernels would take ten minutes."""
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime
    before = spent()
    run(*command)
    return spent() - before


def hashcat_cost(scratch: Path) -> Figure:
    ours = stock = 0.0
    for kernel in hashcat.kernels(HASHCAT_KERNELS):
        job = [*hashcat.flags(kernel), "-O2", kernel, "-o", scratch / "kernel.spv"]
        ours += seconds([*OURS, *job])
        stock += seconds([*STOCK, *job])
    return Figure("processor time for hashcat's kernels / stock clang's", ours / stock, 1.1,
                  f"{ours:.1f} s / {stock:.1f} s")


def growth(scratch: Path) -> Figure:
    """The larger program has twice the kernels, each five times as long."""
    def factor(compiler: Command) -> float:
        costs = []
        for kernels, length in (0, 0), (2, 4), (4, 20):
            path = scratch / "program.cl"
            path.write_text(source([Kernel(seed, IDIOMS, length) for seed in range(kernels)]))
            costs.append(instructions(
                [*compiler, "-cl-std=CL3.0", "-w", "-O2", path, "-o", scratch / "program.spv"]))
        return (costs[2] - costs[0]) / (costs[1] - costs[0])

    ours, stock = factor(OURS), factor(STOCK)
    return Figure("growth with ten times the code / stock clang's", ours / stock, 1,
                  f"{ours:.2f} / {stock:.2f}")


def words_and_time(program: Path, kernels: list[str], repeats: int) -> list[tuple[str, int]]:
    # On one core, or the times tell whether a second one happened to be free.
    output = subprocess.run(
        ["taskset", "--cpu-list", str(max(os.sched_getaffinity(0))),
         BUILD / "bin/run-kernel", program, f"--kernel={','.join(kernels)}", "--global=4096",
         "--local=64", "--words=4096", f"--bytes={4 << 20}", f"--time={repeats}"],
        env=os.environ | driver_variables("intel"), stdout=subprocess.PIPE, text=True, check=True)
    return [(words, int(time)) for words, time in re.findall(r"(.*) ns=(\d+)", output.stdout)]


def run_time(scratch: Path) -> Figure:
    kernels = re.findall(r"kernel void (\w+)", TYPICAL.read_text())
    right = [words for words, _ in words_and_time(TYPICAL, kernels, 1)]
    modules = scratch / "ours.spv", scratch / "stock.spv"
    for compiler, module in zip((OURS, STOCK), modules):
        run(*compiler, "-O2", TYPICAL, "-o", module)
    # In turns, so that a busy moment does not count against one side.
    rounds = [[words_and_time(module, kernels, 10) for module in modules] for _ in range(3)]
    ratios = []
    for at, kernel in enumerate(kernels):
        ours, stock = (min(each[side][at] for each in rounds) for side in (0, 1))
        if ours[0] != right[at]:
            raise RuntimeError(f"our module gives wrong values for {kernel}")
        if stock[0] == right[at]:
            ratios.append(ours[1] / stock[1])
    return Figure("run time on Intel's runtime / that of stock's modules", geometric_mean(ratios),
                  1.05, f"{len(ratios)} of {len(kernels)} kernels, "
                  f"from {min(ratios):.2f} to {max(ratios):.2f}")


def figures(scratch: Path) -> Iterator[Figure]:
    yield growth(scratch)
    for feature, figure in ("hashcat", hashcat_cost), ("intel", run_time):
        if not FEATURES[feature].exists():
            raise Unavailable(f"{feature} is not installed")
        yield figure(scratch)
