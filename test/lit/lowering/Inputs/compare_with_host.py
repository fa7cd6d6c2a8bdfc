# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""usage: compare_with_host.py DRIVER SCRATCH [PATTERN [PLANTED]]

Runs operations.py's cases through SPIR-V on a driver, and through LLVM's x86 backend. PLANTED is
OLD=NEW, a change to the SPIR-V side alone.
"""

import os
import random
import re
import struct
import subprocess
import sys
from pathlib import Path

from operations import CASES, bits, like, shape, splat
from toolchain import BUILD, EXHAUSTIVE, LLVM_BIN, SHARE, SPIRV_BIN, driver_variables

ROWS, BATCH, SAMPLE, ULPS = 16, 150, 150, 16
INFINITY, NAN, QUIET = float("inf"), float("nan"), "0x7FF8000000000000"
REALS = [0.0, -0.0, 1.0, -1.5, 2.5, 0.375, -0.75, 63.5, -65.0, 2.0**31, -2.0**63, 2.0**100,
         2.0**-40, INFINITY, -INFINITY, NAN]
HOST = """#include <stdio.h>
unsigned o[WORDS];
void k(unsigned *);
int main(void) { k(o); for (int i = 0; i < WORDS; i++) printf("%x ", o[i]); }
"""
driver, scratch, *chosen = sys.argv[1:]
scratch = Path(scratch)


def scalars(scalar):
    if not scalar.startswith("i"):
        return ["0x" + struct.pack(">d", real).hex() for real in REALS]
    width, draw = bits(scalar), random.Random(scalar)
    top = 1 << width - 1
    values = [0, 1, -1, top, top - 1, top + 1, 2, width, 1 << width // 2]
    values += [draw.getrandbits(draw.choice([width, width // 2 + 1])) for _ in values[2:]]
    return [str((value + top) % (2 * top) - top) for value in values]


def table(type):
    lanes, scalar = shape(type)
    values = [f"{scalar} {value}" for value in scalars(scalar)]
    if lanes:
        rows = [[values[(row + lane**2) % ROWS] for lane in range(lanes)] for row in range(ROWS)]
        values = [f"{type} <{', '.join(row)}>" for row in rows]
    return f'@"{type}" = internal CONSTANT constant [{ROWS} x {type}] [{", ".join(values)}]'


def size(case):
    """The bits of a result, and its words."""
    lanes, scalar = shape(case.result)
    total = max(lanes, 1) * bits(scalar)
    return total, (total + 31) // 32


def function(number, case):
    lines = [f"define internal FUNCTION void @case{number}(ptr GLOBAL %o, i32 %row) noinline {{",
             "entry:", f"%slot = alloca {case.type}"]
    for name, factor in zip("abc", (1, 5, 7)):
        lines += [f"%{name}.far = mul i32 %row, {factor}",
                  f"%{name}.row = add i32 %{name}.far, {factor // 2}",
                  f"%{name}.index = urem i32 %{name}.row, {ROWS}",
                  f'%{name}.at = getelementptr {case.type}, ptr CONSTANT @"{case.type}", '
                  f"i32 %{name}.index",
                  f"%{name} = load {case.type}, ptr CONSTANT %{name}.at"]
    lines.append(case.body)
    (total, words), result = size(case), case.result
    value = "%r"
    if not shape(result)[1].startswith("i"):
        # All NaNs are alike.
        lines += [f"%nan = fcmp uno {result} %r, %r",
                  f"%known = select {like(result, 'i1')} %nan, "
                  f"{result} {splat(result, QUIET)}, {result} %r"]
        value = "%known"
    wide = f"i{32 * words}"
    lines += [f"%bits = bitcast {result} {value} to i{total}",
              f"%all = {'zext' if total % 32 else 'bitcast'} i{total} %bits to {wide}",
              f"%to = getelementptr [{words} x i32], ptr GLOBAL %o, i32 %row",
              f"store {wide} %all, ptr GLOBAL %to, align 4", "ret void }"]
    return "\n  ".join(lines)


def program(cases, **spelling):
    calls, offset = [], 0
    for number, case in enumerate(cases):
        calls += [f"%o{number} = getelementptr i32, ptr GLOBAL %o, i32 {offset}",
                  f"call FUNCTION void @case{number}(ptr GLOBAL %o{number}, i32 %row)"]
        offset += ROWS * size(case)[1]
    text = "\n".join([
        *map(table, dict.fromkeys(case.type for case in cases)),
        *(function(number, case) for number, case in enumerate(cases)),
        "define KERNEL void @k(ptr GLOBAL %o) {", "entry:", "br label %loop", "loop:",
        "%row = phi i32 [0, %entry], [%next, %loop]", *calls, "%next = add i32 %row, 1",
        f"%more = icmp ult i32 %next, {ROWS}", "br i1 %more, label %loop, label %done", "done:",
        "ret void }"])
    return re.sub("CONSTANT|GLOBAL|FUNCTION|KERNEL", lambda match: spelling.get(match[0], ""), text)


def run(*command, **environment):
    return subprocess.check_output([*map(str, command)], text=True, cwd=scratch,
                                   env=os.environ | environment)


def on_host(cases, words):
    (scratch / "host.ll").write_text(program(cases))
    (scratch / "main.c").write_text(HOST)
    run(LLVM_BIN / "clang", "-w", f"-DWORDS={words}", "-ffp-contract=off", "main.c", "host.ll",
        "-lm", "-o", "host")
    return run(scratch / "host")


def on_device(cases, words):
    text = program(cases, CONSTANT="addrspace(2)", GLOBAL="addrspace(1)", FUNCTION="spir_func",
                   KERNEL="spir_kernel")
    for change in chosen[1:]:
        text = text.replace(*change.split("="))
    (scratch / "device.ll").write_text(text)
    run(LLVM_BIN / "clang", "--config", SHARE / "spirv64.cfg", "-w", "-O0", "-c", "device.ll",
        "-o", "device.spv")
    run(SPIRV_BIN / "spirv-val", "device.spv")
    return run(BUILD / "bin/run-kernel", "device.spv", "--global=1", "--local=1",
               f"--words={words}", "--options=-cl-opt-disable",
               POCL_CACHE_DIR=str(scratch / "cache"), **driver_variables(driver))


def agree(case, ours, theirs):
    if not case.inexact:
        return ours == theirs
    step = bits(shape(case.result)[1]) // 32

    def lanes(words):
        return [int("".join(word.zfill(8) for word in reversed(words[at:at + step])), 16)
                for at in range(0, len(words), step)]

    return all(abs(one - other) <= ULPS for one, other in zip(lanes(ours), lanes(theirs)))


def compare(cases):
    words = sum(ROWS * size(case)[1] for case in cases)
    ours, theirs = iter(on_device(cases, words).split()), iter(on_host(cases, words).split())
    for case in cases:
        rows = [[[next(side) for _ in range(size(case)[1])] for side in (ours, theirs)]
                for _ in range(ROWS)]
        for row, (one, other) in enumerate(rows):
            if not agree(case, one, other):
                yield f"{case.name} on {case.type}, row {row}: {one}, not {other}"
                break


scratch.mkdir(parents=True, exist_ok=True)
if chosen:
    selected = [case for case in CASES if re.search(chosen[0], f"{case.name} on {case.type}")]
else:
    selected = CASES if EXHAUSTIVE else random.Random(1).sample(CASES, SAMPLE)
failures = [line for at in range(0, len(selected), BATCH)
            for line in compare(selected[at:at + BATCH])]
print(*failures, f"{len(selected) - len(failures)} of {len(selected)} cases agree", sep="\n")
sys.exit(bool(failures))
