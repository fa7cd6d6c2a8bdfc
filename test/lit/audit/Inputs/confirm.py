# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""confirm.py LIBRARY [PREFIX]: holds a seeded sample of an audit against a linker. A kernel calls
the overloads as clang's own header declares them. Exactly the missing ones must stay undefined."""

import json
import random
import re
import subprocess
import sys
from pathlib import Path

from headers import run
from toolchain import EXHAUSTIVE

library, prefix = (*sys.argv[1:], "")[:2]
audit = json.loads(subprocess.run(["oclgen", "audit", library, f"--prefix={prefix}", "--json", "-"],
                                  stdout=subprocess.PIPE).stdout)
is_spirv = library.endswith(".spv")


def sample(status):
    # The header has these without the generic address space, and a test can write their types.
    found = [overload for overload in audit["overloads"] if overload["status"] == status
             and not overload["unit"].startswith("cl_") and overload["symbol"].startswith("_Z")
             and not re.search("generic|volatile private|image|event", overload["signature"])]
    return random.Random(1).sample(found, min(len(found), 200 if EXHAUSTIVE else 20))


def undefined(overloads):
    lines = []
    for number, overload in enumerate(overloads):
        name, _, types = overload["signature"].removesuffix(")").partition("(")
        parameters = [(kind, f"a{i}") for i, kind in enumerate(types.split(", ")) if kind]
        lines.append(f"void call{number}({', '.join(map(' '.join, parameters)) or 'void'}) "
                     f"{{ {name}({', '.join(argument for _, argument in parameters)}); }}")
    Path("calls.cl").write_text("\n".join(lines))
    renamed = {overload["signature"].partition("(")[0] for overload in overloads
               if prefix and prefix in overload["symbol"]}
    run("clang-22", f"--target={'spir64' if is_spirv else audit['target']}", "-w", "-nogpulib",
        "-cl-std=CL3.0", "-Xclang", "-cl-ext=+all,-__opencl_c_generic_address_space,"
        "-__opencl_c_pipes,-__opencl_c_device_enqueue", "-D__opencl_c_subgroups",
        *(f"-D{name}={prefix}{name}" for name in renamed), "-cl-no-stdinc", "-include",
        "opencl-c.h", "-O0", "-c", "-emit-llvm", "calls.cl")
    called = set(run("llvm-nm", "-u", "--format=just-symbols", "calls.bc").split())
    assert len(called) == len(overloads), called
    if is_spirv:
        text = run("spirv-dis", library)
        return {symbol for symbol in called if f'LinkageAttributes "{symbol}" Export' not in text}
    run("llvm-link", "--only-needed", "calls.bc", library, "-o", "linked.bc")
    return called & set(run("llvm-nm", "-u", "--format=just-symbols", "linked.bc").split())


missing, present = sample("missing"), sample("present")
assert len(missing) >= 10 and len(present) >= 10
left = undefined(missing + present)
assert left == {overload["symbol"] for overload in missing}, left
