# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""call_everything.py CLANG [FLAG…]: each overload's call must reach the model's symbol."""

import re
import sys

from dump import holds
from headers import language, run
from routes import expect_equal, overloads

for standard, version in (("CL1.2", 120), ("CL3.0", 300)):
    clang = [*sys.argv[1:], "--target=spir64", "-w", *language(standard)]
    defined = set(re.findall(r"^#define (\w+)", run(*clang, "-E", "-dM", "-"), re.MULTILINE))
    present = [o for o in overloads() if holds(o["guard"], version, defined)]
    source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
    for number, overload in enumerate(present):
        types = [parameter[0] for parameter in overload["parameters"]]
        parameters = ", ".join(f"{type} a{i}" for i, type in enumerate(types)) or "void"
        arguments = ", ".join(f"a{i}" for i in range(len(types)))
        source += f"void f{number}({parameters}) {{ {overload['name']}({arguments}); }}\n"
    ir = run(*clang, "-O0", "-S", "-emit-llvm", "-o", "-", "-", stdin=source)
    reached = dict(re.findall(r"^define [^@]*@f(\d+)\(.*?@(_Z\w+)\(", ir, re.MULTILINE | re.DOTALL))
    expect_equal(standard, reached, {str(n): o["symbol64"] for n, o in enumerate(present)})
    print(f"{standard}: {len(present)} overloads reach the model's symbols")
