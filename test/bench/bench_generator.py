# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What regenerating costs, and how the cost grows with the specs."""

import subprocess
from pathlib import Path
from string import Template
from typing import Iterator

from measure import Command, Figure, instructions, peak_megabytes, ratio
from toolchain import GENERATED, OCLGEN

# Each uses all of the vocabulary that an ordinary extension does.
EXTENSION = Template("""
def cl_bench_$id : Extension { let Summary = "Extension $id"; }
def : Enum<"mode${id}_t", [Enumerator<"MODE${id}_A", 0>, Enumerator<"MODE${id}_B", 1>]>;
def : Macro<"LIMIT$id", "$id">;
def : Builtin<"int pick$id(int x, mode${id}_t mode)", (OpNot $$x)>;
let Attrs = [Const], For = (each ScalarsAndVectors<Ints>:$$T) in {
  def : Builtin<"T mix$id(T a, T b)", (OpBitwiseXor $$a, $$b)> {
    let Fallback = [{ return a ^ b; }];
    let Examples = [Example<["1", "3"], "2">];
  }
  def : Builtin<"uT size$id(T x)", (ByKind<CL.s_abs, CL.u_abs> $$x)>;
}
foreach name = ["low", "high", "top", "end"] in
let Attrs = [Const], For = (each ScalarsAndVectors<Floats>:$$T) in
def : Builtin<"T " # name # "$id(T x, sT y)", (CL.fmax $$x, (splat $$y))>;
""")
OVERLOADS_PER_EXTENSION = 1 + 2 * 48 + 4 * 18


def bundled_overloads() -> int:
    summary = subprocess.run([OCLGEN, "check"], check=True, capture_output=True, text=True)
    return int(summary.stdout.split()[1])


def generate(scratch: Path, helpings: int) -> Command:
    """Regenerates with made-up specs that have HELPINGS times the bundled overloads."""
    specs = []
    for number in range(helpings * (bundled_overloads() // OVERLOADS_PER_EXTENSION)):
        specs.append(scratch / f"cl_bench_{number}.td")
        specs[-1].write_text(EXTENSION.substitute(id=number))
    return [OCLGEN, "generate", *specs, "-o", scratch / f"out{helpings}"]


def figures(scratch: Path) -> Iterator[Figure]:
    clang: Command = ["clang-22", "--target=spir64", "-cl-std=CL3.0", "-fsyntax-only"]
    empty = scratch / "empty.cl"
    empty.write_text("")
    header = (instructions([*clang, "-cl-no-stdinc", "-include", "opencl-c.h", empty])
              - instructions([*clang, "-cl-no-stdinc", empty]))
    tblgen = instructions(["clang-tblgen-22", "-gen-clang-opencl-builtin-header",
                           GENERATED / "clang/OpenCLBuiltins.td"])
    bundled = instructions(generate(scratch, 0))
    yield ratio("generate / clang reading its opencl-c.h", bundled, header, 0.56)
    yield ratio("generate / clang-tblgen making one header", bundled, tblgen)
    large = instructions(generate(scratch, 9))
    yield ratio("ten times the specs: instructions", large, bundled, 12)

    memory = peak_megabytes(generate(scratch, 0))
    tenfold = peak_megabytes(generate(scratch, 9))
    yield Figure("ten times the specs: memory", tenfold / memory, 12, f"{tenfold:.0f} MB")
    yield Figure("peak memory, MB", memory, 200)
