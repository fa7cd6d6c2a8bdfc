# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The ways in which a builtin reaches clang, and what the model says they should give."""

import collections
import functools
import json
import random
import re
import subprocess
import sys

import headers
from dump import holds, model
from headers import CLANG, OUR_HEADER, run
from toolchain import BUILD, GENERATED, LLVM_BIN, SHARE

PLUGIN = [f"--config={SHARE / 'declare.cfg'}"]
HEADER = headers.through(OUR_HEADER)
BASE_HEADER = OUR_HEADER.with_name("opencl-c-base.h")
TABLE_ROWS = [*headers.through(BASE_HEADER), "-fplugin-arg-probe-rows"]


def tblgen_header(scratch):
    """The flags for the header that clang-tblgen makes from our table."""
    text = run(LLVM_BIN / "clang-tblgen", "-gen-clang-opencl-builtin-header",
               GENERATED / "clang/OpenCLBuiltins.td")
    path = scratch / "tblgen.h"
    # It tests __OPENCL_C_VERSION__, which C++ for OpenCL does not define.
    path.write_text(f'#include "{BASE_HEADER}"\n#ifdef __OPENCL_CPP_VERSION__\n'
                    f"#define __OPENCL_C_VERSION__ __oclgen_version\n#endif\n{text}")
    return headers.through(path)


@functools.cache
def overloads():
    """The model's overloads, but for those that the base header declares."""
    found = [o for family in model()["builtins"] for o in family["overloads"]
             if "unmangled" not in o["attributes"]]
    for overload in found:
        overload["guard key"] = json.dumps(overload["guard"])
    return found


class Device:
    """Some clang flags, and the model's overloads split by whether they exist there."""

    def __init__(self, name, flags):
        self.name, self.flags = name, flags
        defined = headers.macros([*flags, "-cl-no-stdinc"])
        if "__OPENCL_CPP_VERSION__" in defined:
            version = 200 if defined["__OPENCL_CPP_VERSION__"][1] == "100" else 300
        else:
            version = int(defined["__OPENCL_C_VERSION__"][1])
        self.symbol = f"symbol{int(defined['__SIZEOF_SIZE_T__'][1]) * 8}"
        exists = functools.cache(lambda key: holds(json.loads(key), version, defined))
        self.present = [o for o in overloads() if exists(o["guard key"])]
        symbols = {o[self.symbol] for o in self.present}
        self.absent = [o for o in overloads() if o[self.symbol] not in symbols]


def configured_devices():
    return (Device(str(c), c.flags()) for c in headers.configurations())


def random_devices(count):
    """Devices on which each macro that a guard tests is on or off by chance."""
    tested = sorted({name for key in {o["guard key"] for o in overloads()}
                     for name in re.findall(r'"defined", "(\w+)"', key)}
                    - {"__OPENCL_CPP_VERSION__"})
    for seed in range(count):
        chance = random.Random(seed)
        standard = headers.STANDARDS[::-1][seed % len(headers.STANDARDS)]
        flags = ["--target=spir64", *headers.language(standard)]
        for name in tested:
            if chance.random() < 0.4:
                flags.append(f"-U{name}")
            elif name not in known_to_clang():
                flags.append(f"-D{name}=1")
        yield Device(f"{standard}, random macros {seed}", flags)


@functools.cache
def known_to_clang():
    """These macros also switch language rules, so -D alone cannot turn them on."""
    return headers.macros(["--target=spir64", *headers.language("CL3.0"), "-cl-no-stdinc"])


def mention_all():
    """Source that names every builtin and uses none."""
    return "struct names { int %s; };\n" % ", ".join(sorted({o["name"] for o in overloads()}))


Seen = collections.namedtuple("Seen", "declared calls error_lines")


def probe(device, route, source):
    """What clang declares and calls in `source`, and the lines that it rejects."""
    result = subprocess.run(
        [CLANG, *route, *device.flags, f"-fplugin={BUILD / 'test/clang-probe.so'}", "-w",
         "-fsyntax-only", "-ferror-limit=0", "-fno-caret-diagnostics", "-fno-spell-checking",
         "-fshow-overloads=best", "-"], input=source, capture_output=True, text=True)
    errors = re.findall(r"^(.*?):(\d+):\d+: (?:fatal )?error: ", result.stderr, re.MULTILINE)
    if not result.stdout or any(file != "<stdin>" for file, _ in errors):
        sys.exit(f"{device.name}: clang failed\n{result.stderr[:3000]}")
    rows = {"declared": [], "calls": []}
    for line in result.stdout.splitlines():
        kind, key, value = line.split("\t")
        rows[kind].append((key, value))
    return Seen(dict(rows["declared"]), dict(rows["calls"]), {int(line) for _, line in errors})


def expect_equal(what, actual, expected):
    """Stops at two dictionaries that differ, and shows where."""
    if actual == expected:
        return
    keys = sorted(k for k in {*actual, *expected} if actual.get(k) != expected.get(k))
    shown = "".join(f"\n  {k}: {actual.get(k)}, not {expected.get(k)}" for k in keys[:10])
    sys.exit(f"{what}: {len(keys)} differ{shown}")


def expect_model(what, device, declared):
    """`declared` has exactly the model's symbols for the device, with their attributes."""
    def attributes(o):
        return "".join(f" [{a}]" for a in ("const", "pure", "convergent") if a in o["attributes"])

    expect_equal(f"{device.name}: {what} against the model",
                 {symbol: "".join(text.partition(" [")[1:]) for symbol, text in declared.items()},
                 {o[device.symbol]: attributes(o) for o in device.present})
