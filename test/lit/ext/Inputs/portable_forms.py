# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs the ocl_ atomics and work-group functions, and checks them in Python.

Arguments: the build options, and the group's sizes.
"""

import math
import random
import struct
import subprocess
import sys
from dataclasses import dataclass
from functools import reduce
from operator import and_, mul, or_, xor

from toolchain import EXHAUSTIVE, GENERATED

options, sizes = sys.argv[1], sys.argv[2]
ITEMS = math.prod(map(int, sizes.split(",")))
rng = random.Random(options + sizes)


@dataclass(frozen=True)
class Type:
    name: str
    code: str
    word: str

    def bits(self, value):
        size = struct.calcsize(self.code)
        if isinstance(value, int) and self.code in "iIqQ":
            return value % 2 ** (8 * size)
        return int.from_bytes(struct.pack(self.code, value), "little")

    def value(self, bits):
        return struct.unpack(self.code, bits.to_bytes(struct.calcsize(self.code), "little"))[0]

    def load(self, index):
        return f"as_{self.name}(({self.word})inputs[{index}])"

    def store(self, index, expression):
        return f"out[{index}] = as_{self.word}({expression});"


INTS = [Type("int", "i", "uint"), Type("uint", "I", "uint"),
        Type("long", "q", "ulong"), Type("ulong", "Q", "ulong")]
FLOATS = [Type("float", "f", "uint"), Type("double", "d", "ulong")]


def run(body, inputs, count, launch):
    source = f"""
        constant ulong inputs[] = {{{", ".join(f"{bits}UL" for bits in inputs)}}};
        kernel void k(global ulong *out, local ulong *scratch) {{
          uint id = get_local_id(0) +
                    get_local_size(0) * (get_local_id(1) + get_local_size(1) * get_local_id(2));
          {body}
        }}"""
    words = subprocess.check_output(
        ["run-kernel", "-", "--prepend", GENERATED / "include/opencl_ext.h", *launch,
         f"--options={options} -DOPENCL_EXT_WANT_ALL", "--scratch", str(8 * ITEMS),
         "--words", str(2 * count)], input=source, text=True).split()
    return [int(low, 16) | int(high, 16) << 32 for low, high in zip(words[::2], words[1::2])]


def check_groups(cases):
    inputs, body, wanted = [], "", []
    for type_, op, scan in cases:
        combine, identity = {"and": (and_, -1), "or": (or_, 0), "xor": (xor, 0),
                             "mul": (mul, 1)}[op.removeprefix("logical_")]
        logical = op.startswith("logical")
        if type_ in FLOATS:  # Their products are exact in any order.
            values = [rng.choice([0.5, -2.0, 1.5, -1.0]) for _ in range(ITEMS)]
        elif logical:
            values = [rng.choice([2, -8, 0] if op.endswith("and") else [0, 0, 4])
                      for _ in range(ITEMS)]
        else:
            values = [rng.getrandbits(64) | rng.getrandbits(64) | 1 if op in ("and", "mul")
                      else rng.getrandbits(64) & rng.getrandbits(64) for _ in range(ITEMS)]
        place = f"{len(inputs)} + id"
        body += type_.store(place, f"ocl_work_group_{scan}_{op}({type_.load(place)}, "
                            f"(local {type_.name} *)scratch){' != 0' if logical else ''}")
        inputs += map(type_.bits, values)
        for item in range(ITEMS):
            taken = values[:{"reduce": ITEMS, "scan_inclusive": item + 1}.get(scan, item)]
            result = reduce(combine, map(bool, taken) if logical else taken, identity)
            wanted.append((f"{scan}_{op}({type_.name}) of item {item}",
                           type_.bits(result & 1 if logical else result)))
    got = run(body, inputs, len(inputs), ["--global", sizes])
    for (what, expected), actual in zip(wanted, got, strict=True):
        assert actual == expected, f"{what}: {actual:#x}, not {expected:#x}"


def check_broadcast():
    """oclconform gives a kernel with local memory only one dimension."""
    shape = [*map(int, sizes.split(",")), 1, 1][:3]
    x, y, z = (size // 2 for size in shape)
    got = run(f"out[id] = ocl_work_group_broadcast(id + 5ul, {x}, {y}, {z}, scratch);", [0], ITEMS,
              ["--global", sizes])
    assert got == [5 + x + shape[0] * (y + shape[1] * z)] * ITEMS, got


def allowed(op, old, operand):
    """What the specification lets an atomic function leave in memory."""
    if op in ("add", "sub"):
        return [old + operand if op == "add" else old - operand]
    numbers = [x for x in (old, operand) if not math.isnan(x)] or [math.nan]
    return [x for x in numbers if x == {"min": min, "max": max}[op](numbers)] or numbers


ATOMICS = [(type_, op, space) for type_ in FLOATS for op in ("add", "sub", "min", "max")
           for space in ("global", "local") + (("generic",) if "-DGENERIC" in options else ())]


def check_atomic_edges():
    edges = [0.0, -0.0, 1.5, -2.25, math.inf, -math.inf, math.nan, 2.0 ** 20]
    pairs = [(a, b) for a in edges for b in edges]
    inputs, body = [], ""
    for type_, op, space in ATOMICS:
        memory = "scratch" if space == "local" else "out + i + 1"
        body += f"""for (uint i = {len(inputs)}; i < {len(inputs) + 2 * len(pairs)}; i += 2) {{
            {space} {type_.name} *p = ({space} {type_.name} *)({memory});
            *p = {type_.load("i")};
            {type_.store("i", f"ocl_atomic_{op}(p, {type_.load('i + 1')})")}
            {type_.store("i + 1", "*p")}
        }}"""
        inputs += [type_.bits(x) for pair in pairs for x in pair]
    got = iter(run(body, inputs, len(inputs), ["--global", "1"]))
    for type_, op, space in ATOMICS:
        for old, operand in pairs:
            returned, left = type_.value(next(got)), type_.value(next(got))
            what = f"{space} {type_.name} {op}({old}, {operand})"
            assert repr(returned) == repr(old), f"{what} returned {returned}"
            assert repr(left) in map(repr, allowed(op, old, operand)), f"{what} left {left}"


def check_contention():
    """Every update counts, and each sees an old value that no other does."""
    groups, rounds, cases = 6, 20, [(t, space) for t in FLOATS for space in ("global", "local")]
    updates = groups * ITEMS * rounds
    body = ""
    for number, (type_, space) in enumerate(cases):
        memory = "scratch" if space == "local" else f"out + {number}"
        place = f"{len(cases) + number * updates} + get_global_id(0) * {rounds} + i"
        body += f"""
            if (id == 0) scratch[0] = 0;
            barrier(CLK_LOCAL_MEM_FENCE);
            for (uint i = 0; i < {rounds}; ++i)
              {type_.store(place, f"ocl_atomic_add(({space} {type_.name} *)({memory}), 1)")}
            barrier(CLK_LOCAL_MEM_FENCE);"""
    got = run(body, [0], len(cases) * (updates + 1),
              ["--global", str(groups * ITEMS), "--local", str(ITEMS)])
    for number, (type_, space) in enumerate(cases):
        olds = sorted(map(type_.value, got[len(cases) + number * updates:][:updates]))
        if space == "global":
            assert olds + [type_.value(got[number])] == list(range(updates + 1)), type_.name
        else:
            assert olds == sorted(list(range(ITEMS * rounds)) * groups), f"local {type_.name}"


group_cases = [(type_, op, scan) for scan in ("reduce", "scan_inclusive", "scan_exclusive")
               for types, ops in ((INTS, ("and", "or", "xor")), (INTS + FLOATS, ("mul",)),
                                  (INTS[:1], ("logical_and", "logical_or", "logical_xor")))
               for type_ in types for op in ops]
if not EXHAUSTIVE:
    group_cases = rng.sample(group_cases, 4)
# PoCL takes much more than twice as long to build twice the barriers.
for start in range(0, len(group_cases), 3):
    check_groups(group_cases[start:start + 3])
if "," in sizes:
    check_broadcast()
check_atomic_edges()
check_contention()
