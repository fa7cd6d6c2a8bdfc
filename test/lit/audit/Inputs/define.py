# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Prints a library's source: a line for each overload of a JSON dump that a profile has resolved.
The compiler then makes the symbols, so they owe nothing to oclgen's mangler."""

import argparse
import json
import re

parser = argparse.ArgumentParser()
parser.add_argument("dump", type=argparse.FileType())
parser.add_argument("--scalars", action="store_true", help="leave out what has a vector in it")
parser.add_argument("--distinct", action="store_true", help="one overload for each list of types")
parser.add_argument("--forward", metavar="PREFIX", default="",
                    help="define PREFIXname, which calls the compiler's own builtin")
options = parser.parse_args()

print("#pragma OPENCL EXTENSION cl_khr_fp16 : enable")
seen = set()
for family in json.load(options.dump)["builtins"]:
    for overload in family["overloads"]:
        name, result, attributes = overload["name"], overload["result"], overload["attributes"]
        types = [parameter[0] for parameter in overload["parameters"]]
        key = (result, *types) if options.distinct else overload["symbol64"]
        has_vector = re.search(r"[a-z]\d+\b", " ".join([result, *types]))
        if key in seen or overload.get("clang_only") or (options.scalars and has_vector):
            continue
        seen.add(key)
        names = [f"a{i}" for i in range(len(types))]
        parameters = [*map(" ".join, zip(types, names)), *["..."] * ("variadic" in attributes)]
        body = "__builtin_unreachable();"
        prefix = "" if "variadic" in attributes else options.forward
        if prefix:
            body = f"{'return ' * (result != 'void')}{name}({', '.join(names)});"
        print(f"{'__attribute__((overloadable)) ' * ('unmangled' not in attributes)}{result} "
              f"{prefix}{name}({', '.join(parameters) or 'void'}) {{ {body} }}")
