# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Our header, the plugin and clang-tblgen's header against each other and the model.

usage: agreement.py SCRATCH

Every declaration is compared on every device. Calls cost more, so a device makes a seeded
sample of them. With OCLGEN_TEST_ALL=1 each calls all that it has, and the richest C and C++
ones also all that they lack.
"""

import random
import sys
from pathlib import Path

import routes
from headers import Configuration
from toolchain import EXHAUSTIVE

RICHEST = {str(Configuration()), str(Configuration("CLC++2021"))}


def caller(number, overload):
    types = [parameter[0] for parameter in overload["parameters"]]
    parameters = ", ".join(f"{type} a{i}" for i, type in enumerate(types)) or "void"
    arguments = ", ".join(f"a{i}" for i in range(len(types)))
    return f"void line{number}({parameters}) {{ {overload['name']}({arguments}); }}\n"


def check(device, ways):
    chance = random.Random(device.name)
    present, absent = device.present, device.absent
    if not EXHAUSTIVE:
        present = chance.sample(present, 400)
    if not (EXHAUSTIVE and device.name in RICHEST):
        absent = chance.sample(absent, min(60, len(absent)))
    source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#line 1\n"
    source += "".join(caller(n, o) for n, o in enumerate(present + absent, 1))
    source += routes.mention_all()
    seen = {name: routes.probe(device, flags, source) for name, flags in ways.items()}

    header = seen["header"]
    routes.expect_model("header", device, header.declared)
    for name, way in seen.items():
        what = f"{device.name}: {name}"
        routes.expect_equal(f"{what}: declarations", way.declared, header.declared)
        routes.expect_equal(f"{what}: calls", way.calls, header.calls)
        routes.expect_equal(f"{what}: rejected lines", dict.fromkeys(way.error_lines, True),
                            dict.fromkeys(header.error_lines, True))

    def outcome(number):
        return None if number in header.error_lines else header.calls[f"line{number}"]

    routes.expect_equal(f"{device.name}: symbols reached",
                        {o["signature"]: outcome(n) for n, o in enumerate(present, 1)},
                        {o["signature"]: o[device.symbol] for o in present})
    # Conversions may take a call to another overload, but only to one that exists.
    names = {o["name"] for o in device.present}
    for number, overload in enumerate(absent, len(present) + 1):
        reached = outcome(number)
        if reached and (overload["name"] not in names or reached == overload[device.symbol]):
            sys.exit(f"{device.name}: {overload['signature']} is not rejected")
    print(f"{device.name}: {len(header.declared)} agree, {len(present)} called, "
          f"{len(header.error_lines)} rejected", flush=True)


def main():
    scratch = Path(sys.argv[1])
    scratch.mkdir(exist_ok=True)
    ways = {"header": routes.HEADER, "plugin": routes.PLUGIN,
            "clang-tblgen": routes.tblgen_header(scratch)}
    for device in (*routes.configured_devices(), *routes.random_devices(7 if EXHAUSTIVE else 2)):
        check(device, ways)


main()
