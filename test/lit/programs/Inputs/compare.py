# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compares random kernels through SPIR-V with the drivers' own builds of their source."""

import argparse
import copy
import functools
import hashlib
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "support"))
from random_programs import GROUP, IDIOMS, WORDS, Kernel, source  # noqa: E402
from toolchain import BUILD, LLVM_BIN, SHARE, SPIRV_BIN, driver_variables  # noqa: E402

LANGUAGE = "-cl-std=CL3.0 -w"
# Starting a driver costs as much as building several kernels.
BATCH = 20
SECONDS = 300
OURS, DRIVERS_OWN = "ours", "driver"


class Failure(Exception):
    """A step gave no result."""


def run(step, *command, **environment):
    try:
        result = subprocess.run([*map(str, command)], capture_output=True, text=True,
                                errors="replace", timeout=SECONDS, env=os.environ | environment)
    except subprocess.TimeoutExpired:
        raise Failure(f"{step}: no end after {SECONDS} s")
    if result.returncode:
        lines = result.stderr.strip().splitlines()
        causes = [line for line in lines if re.search("(?i)error|cannot|invalid", line)] or lines
        raise Failure(f"{step}: status {result.returncode}: {''.join(causes[:1])[:300]}")
    return result.stdout


def check_module(module):
    """It must be valid, and import nothing but built-in variables."""
    run("spirv-val", SPIRV_BIN / "spirv-val", module)
    listing = run("spirv-dis", SPIRV_BIN / "spirv-dis", "--raw-id", module)
    if imports := re.findall(r'LinkageAttributes "(?!__spirv_BuiltIn)(.*)" Import', listing):
        raise Failure(f"imports {imports[0]}")


def by_halves(attempt, kernels):
    """For each kernel, the result that `attempt` gives for it, or the Failure that it causes."""
    try:
        return dict(zip(kernels, attempt(kernels))) if kernels else {}
    except Failure as failure:
        if len(kernels) == 1:
            return {kernels[0]: failure}
        half = len(kernels) // 2
        results = by_halves(attempt, kernels[:half]) | by_halves(attempt, kernels[half:])
        if not any(isinstance(result, Failure) for result in results.values()):
            results[kernels[0]] = Failure(f"with the next {len(kernels) - 1} seeds, {failure}")
        return results


class Comparison:
    def __init__(self, options, scratch):
        self.options, self.scratch = options, scratch

    def file(self, kernels):
        text = source(kernels)
        path = self.scratch / f"{hashlib.sha256(text.encode()).hexdigest()}.cl"
        path.write_text(text)
        return path

    def execute(self, driver, path, kernels, options=""):
        names = ",".join(kernel.name for kernel in kernels)
        with tempfile.TemporaryDirectory(dir=self.scratch) as cache:
            return run(driver, self.options.run_kernel, path, f"--kernel={names}",
                       f"--global={GROUP}", f"--words={WORDS}", f"--options={options}",
                       POCL_CACHE_DIR=cache, **driver_variables(driver)).splitlines()

    def from_source(self, driver, kernels, options=""):
        """Results are kept, by the text of each kernel."""
        folder = (self.options.cache or self.scratch) / (driver + options)
        folder.mkdir(parents=True, exist_ok=True)
        kept = {kernel: folder / self.file([kernel]).stem for kernel in kernels}
        results = by_halves(
            lambda some: self.execute(driver, self.file(some), some, f"{LANGUAGE} {options}"),
            [kernel for kernel in kernels if not kept[kernel].exists()])
        for kernel, result in results.items():
            kept[kernel].write_text(str(result))
        return {kernel: path.read_text() for kernel, path in kept.items()}

    @functools.cache
    def module(self, level, path):
        module = path.with_suffix(f".{level}.spv")
        compiler = [LLVM_BIN / "clang", "--config", self.options.config]
        if self.options.producer:
            compiler = [BUILD / "bin/oclcc", "--producer", self.options.producer]
        run("compile", *compiler, *LANGUAGE.split(),
            *shlex.split(self.options.flags), "-fno-crash-diagnostics", f"-{level}", "-c", path,
            "-o", module, LLVM_DISABLE_SYMBOLIZATION="1")
        check_module(module)
        return module

    def verdicts(self, kernels, levels):
        """Yields the kernel, the level, whose fault it is, and what went wrong."""
        drivers = self.options.drivers
        expected = {}
        for driver in drivers:
            # Unoptimized, a build is cheap, and shares no optimizer's fault with ours.
            expected |= self.from_source(
                driver, [each for each in kernels if each.suits(driver) and each not in expected],
                "-cl-opt-disable")
        for level in levels:
            def module(some):
                return self.module(level, self.file(some))

            modules = by_halves(lambda some: [module(some)] * len(some), kernels)
            valid = [kernel for kernel in kernels if not isinstance(modules[kernel], Failure)]
            results = {kernel: {} for kernel in valid}
            for driver in drivers:
                for kernel, result in by_halves(
                        lambda some: self.execute(driver, module(some), some),
                        [each for each in valid if each.suits(driver)]).items():
                    results[kernel][driver] = str(result)
            for kernel in kernels:
                if kernel not in valid:
                    yield kernel, level, OURS, str(modules[kernel])
                elif not all(result == expected[kernel] and is_value(result)
                             for result in results[kernel].values()):
                    sources = {driver: self.from_source(driver, [kernel])[kernel]
                               for driver in results[kernel]}
                    yield kernel, level, *judge(expected[kernel], sources, results[kernel])

    def reduce(self, kernel, level, whose):
        """Drops each statement that the failure does not need."""
        for statement in list(kernel.statements):
            smaller = copy.copy(kernel)
            smaller.statements = [each for each in kernel.statements if each is not statement]
            if any(verdict[2] == whose for verdict in self.verdicts([smaller], [level])):
                kernel = smaller
        return kernel


def is_value(result):
    return re.fullmatch("[0-9a-f ]+", result)


def judge(unoptimized, sources, modules):
    """Whose fault a disagreement is, and why. Each result is a kernel's words or a failure.

    The right words are those that most builds give, one from source among them. A driver is blamed
    only if it gets the kernel wrong from source too.
    """
    values = [result for result in (unoptimized, *sources.values()) if is_value(result)]
    if not values:
        return OURS, f"no driver builds the source: {unoptimized}"
    right = max(values, key=Counter([*values, *modules.values()]).get)

    def describe(results):
        return "; ".join(f"{driver}: wrong values" if is_value(result) else result
                         for driver, result in results.items() if result != right)

    # Two different wrong values may be two faults.
    if any(result != right and (sources[driver] == right or is_value(result)
                                and result != sources[driver] and right not in modules.values())
           for driver, result in modules.items()):
        return OURS, describe(modules)
    return DRIVERS_OWN, "from source, " + describe({"unoptimized": unoptimized} | sources)


def kernel_of(seed, idiom):
    if idiom == "each":
        idiom = IDIOMS[seed % len(IDIOMS)].name
    return Kernel(seed, [idiom], 1) if idiom else Kernel(seed)


def seeds(text):
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def parse():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("seeds", nargs="+", type=seeds, help="a number, or FIRST-LAST")
    add("--print", action="store_true", help="only print the program")
    add("--idiom", choices=["each", *(idiom.name for idiom in IDIOMS)], metavar="NAME",
        help="make each kernel of one use of this idiom; 'each' takes them in turn")
    add("--config", type=Path, default=SHARE / "spirv64.cfg", help="clang's configuration file")
    add("--producer", help="compile with oclcc and this producer instead")
    add("--flags", default="", help="more options for clang")
    add("--levels", type=lambda text: text.split(","), default=["O0", "O2"], help="default O0,O2")
    add("--drivers", type=lambda text: text.split(",") if text else [], default=["intel", "pocl7"],
        help="default intel,pocl7; with none, modules are only compiled and validated")
    add("--reduce", type=Path, metavar="DIR", help="write each failure of ours there, reduced")
    add("--cache", type=Path, metavar="DIR", help="keep the source builds' results there")
    add("--run-kernel", type=Path, default=BUILD / "bin/run-kernel")
    add("-j", "--jobs", type=int, default=1)
    return parser.parse_args()


def main():
    options = parse()
    kernels = [kernel_of(seed, options.idiom) for group in options.seeds for seed in group]
    # Those that a driver is spared go together, so that the drivers share most modules.
    kernels.sort(key=lambda kernel: [not kernel.suits(driver) for driver in options.drivers])
    if options.print:
        print(source(kernels), end="")
        return 0
    failed = {OURS: set(), DRIVERS_OWN: set()}
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(options.jobs) as pool:
        comparison = Comparison(options, Path(scratch))

        def compare(start):
            batch = kernels[start:start + BATCH]
            for kernel, level, whose, why in comparison.verdicts(batch, options.levels):
                failed[whose].add(kernel.seed)
                if options.reduce and whose == OURS:
                    kernel = comparison.reduce(kernel, level, whose)
                    options.reduce.mkdir(parents=True, exist_ok=True)
                    (options.reduce / f"{kernel.name}-{level}.cl").write_text(source([kernel]))
                names = " ".join(statement.name for statement in kernel.statements)
                print(f"{whose}: seed {kernel.seed} -{level} ({names}): {why}", flush=True)

        list(pool.map(compare, range(0, len(kernels), BATCH)))
    print(f"{len(kernels)} seeds: {len(failed[OURS])} fail through our fault, "
          f"{len(failed[DRIVERS_OWN])} through a driver's")
    return 1 if failed[OURS] else 0


if __name__ == "__main__":
    sys.exit(main())
