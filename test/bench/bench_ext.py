# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What opencl_ext.h costs a compile, and what its fallbacks cost a kernel."""

import os
import subprocess
from pathlib import Path
from statistics import geometric_mean
from typing import Dict, Iterator, List, Union

from measure import SMALL_KERNEL, Figure, Unavailable, instructions, ratio
from toolchain import BUILD, DRIVERS, GENERATED, LLVM_BIN, OCLGEN, SOURCE, driver_variables

HEADER = GENERATED / "include/opencl_ext.h"
FORCE = "-DOPENCL_EXT_FORCE_FALLBACK"
Options = List[Union[str, Path]]
# Each family, and what takes it away from the compiler, so that all of it is emulated.
FAMILIES: Dict[str, Options] = {
    "work_groups": [],
    "sub_groups": ["-Xclang", "-cl-ext=-cl_intel_subgroups,-__opencl_c_subgroups," + ",".join(
        f"-cl_khr_subgroup{name}" for name in (
            "s", "_ballot", "_clustered_reduce", "_extended_types", "_non_uniform_arithmetic",
            "_non_uniform_vote", "_rotate", "_shuffle", "_shuffle_relative"))],
}

# Each call feeds the next, and no operand is known before the kernel runs.
KERNEL = """
kernel void {name}(global uint *memory) {{
  size_t id = get_global_id(0);
  uint zero = memory[8192 + id], seed = zero + id * 0x9e3779b9u;
  uint offset = seed & 3, count = 1 + (seed >> 8 & 3);
  {type} x = ({type})(seed) + ({type})({lanes}), y = x * x;
  for (uint i = zero; i < 1024; ++i) {{
    x = as_{type}({call}) + y;
    y += x;
  }}
  ((global {type} *)memory)[id] = x;
}}
"""


def compile_cost(standard: str, options: Options, scratch: Path) -> int:
    return instructions([LLVM_BIN / "clang", "--target=spir64", f"-cl-std={standard}", *options,
                         "-c", "-emit-llvm", SMALL_KERNEL, "-o", scratch / "kernel.bc"])


def include_costs(scratch: Path) -> Iterator[Figure]:
    hints, bits = scratch / "hints.h", scratch / "bits.h"
    for path, extension in ((hints, "cl_khr_expect_assume"), (bits, "cl_khr_extended_bit_ops")):
        subprocess.run([OCLGEN, "emit", "ext-header", "--only", extension, "-o", path], check=True)
    for standard in ("CL1.2", "CL3.0"):
        base = compile_cost(standard, [], scratch)
        peer = compile_cost(standard, ["-cl-no-stdinc", "-include", "opencl-c.h"], scratch) - base
        forced = compile_cost(standard, ["-include", HEADER, FORCE], scratch) - base
        yield ratio(f"{standard}: all forced, added cost / opencl-c.h's", forced, peer, 0.06)
        alone = compile_cost(standard, ["-include", bits, FORCE], scratch) - base
        yield ratio(f"{standard}: bit operations alone, added cost / opencl-c.h's", alone, peer)
        for family, options in FAMILIES.items():
            default: Options = ["-include", HEADER, FORCE, *options]
            without = compile_cost(standard, default, scratch)
            asked = compile_cost(standard, [*default, f"-DOPENCL_EXT_WANT_{family}"], scratch)
            yield ratio(f"{standard}: {family}, added cost / opencl-c.h's", asked - without, peer,
                        0.03)
        alone = compile_cost(standard, ["-include", hints], scratch) - base
        yield ratio(f"{standard}: hints alone, added cost / opencl-c.h's", alone, peer, 0.02)


def native_code() -> Figure:
    def code(*options: Union[str, Path]) -> List[str]:
        text = subprocess.check_output(
            [LLVM_BIN / "clang", "--target=spir64", "-cl-std=CL3.0", "-O2", "-S", "-emit-llvm",
             "-o", "-", *options, SOURCE / "test/lit/ext/Inputs/native.cl"], text=True)
        return [line.split(", !")[0].split(" #")[0] for line in text.splitlines()
                if line.startswith("  ")]

    ours, direct = code("-include", HEADER), code("-DDIRECT")
    differing = sum(a != b for a, b in zip(ours, direct)) + abs(len(ours) - len(direct))
    return Figure("native paths: instructions unlike the direct calls'", differing, 0,
                  f"of {len(direct)}")


def kernels() -> Dict[str, str]:
    calls = {}
    for type_ in ("uchar", "short", "uint", "ulong", "uchar4", "uint4"):
        calls[f"bit_insert_{type_}"] = type_, "bitfield_insert(x, y, offset, count)"
        calls[f"bit_signed_{type_}"] = type_, "bitfield_extract_signed(x, offset, count)"
        calls[f"bit_unsigned_{type_}"] = type_, "bitfield_extract_unsigned(x, offset, count)"
        calls[f"bit_reverse_{type_}"] = type_, "bit_reverse(x)"
    for signs in ("uu", "ss", "us", "su"):
        result = "uint" if signs == "uu" else "int"
        a, b = ("as_uchar4" if sign == "u" else "as_char4" for sign in signs)
        acc = f"as_{result}(y)"
        calls[f"dot_plain_{signs}"] = "uint", f"dot({a}(x), {b}(y))"
        calls[f"dot_sat_{signs}"] = "uint", f"dot_acc_sat({a}(x), {b}(y), {acc})"
        calls[f"dot_packed_{signs}"] = "uint", f"dot_4x8packed_{signs}_{result}(x, y)"
        calls[f"dot_packed_sat_{signs}"] = (
            "uint", f"dot_acc_sat_4x8packed_{signs}_{result}(x, y, {acc})")
    return {name: KERNEL.format(name=name, type=type_, call=call,
                                lanes="1, 2, 3, 4" if type_.endswith("4") else "1")
            for name, (type_, call) in calls.items()}


def best_times(source: Path, names: List[str], builds: List[str], driver: str,
               *launch: str) -> List[Dict[str, int]]:
    """Each kernel's least time under each of the build options, which must agree on its result."""
    best: List[Dict[str, int]] = [{} for _ in builds]
    results: Dict[str, str] = {}
    # The builds take turns, so that a busy spell on the machine hits all.
    for times, options in list(zip(best, builds)) * 2:
        lines = subprocess.check_output(
            [BUILD / "bin/run-kernel", source, "--prepend", HEADER, f"--options={options}",
             "--kernel", ",".join(names), "--bytes", "65536", *launch],
            env={**os.environ, **driver_variables(driver)}, text=True)
        for name, line in zip(names, lines.splitlines()):
            words, time = line.split(" ns=")
            if results.setdefault(name, words) != words:
                raise RuntimeError(f"{name}: the builds with {builds} disagree")
            times[name] = min(int(time), times.get(name, int(time)))
    return best


def collective_times() -> Iterator[Figure]:
    names = ["reduce", "scan_inclusive", "scan_exclusive"]
    for driver in ("pocl3", "intel"):
        if not DRIVERS[driver].exists():
            continue
        ours, *by_hand = best_times(
            Path(__file__).parent / "collectives.cl", names,
            ["-DOPENCL_EXT_WANT_work_groups", "-DDOUBLING", "-DTWO_SWEEPS"], driver,
            "--global", "256", "--time", "200", "--scratch", "1024")
        for name in names:
            peer = min(times[name] for times in by_hand)
            yield Figure(f"{driver}: ocl_work_group_{name}_add / the faster tree by hand",
                         ours[name] / peer, 1.10, f"{ours[name]:,} ns / {peer:,} ns")


def run_times(scratch: Path) -> Iterator[Figure]:
    if not DRIVERS["intel"].exists():
        raise Unavailable("the fallbacks' speed needs Intel's runtime; set OCLGEN_TEST_ALL=1")
    sources = kernels()
    (scratch / "speed.cl").write_text("".join(sources.values()))
    best = best_times(scratch / "speed.cl", list(sources),
                      ["-cl-std=CL3.0", f"-cl-std=CL3.0 {FORCE}"], "intel",
                      "--global", "2048", "--time", "20")
    for family in ("bit", "dot"):
        ratios = {name: best[1][name] / best[0][name]
                  for name in sources if name.startswith(family)}
        slowest = max(ratios, key=ratios.__getitem__)
        yield Figure(f"Intel: {family} fallbacks / native time", geometric_mean(ratios.values()),
                     1.25, f"{len(ratios)} kernels; at most {ratios[slowest]:.2f} ({slowest})")


def figures(scratch: Path) -> Iterator[Figure]:
    yield from include_costs(scratch)
    yield native_code()
    yield from collective_times()
    yield from run_times(scratch)
