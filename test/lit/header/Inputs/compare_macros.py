# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compares the macros of a base header with those of clang's, by type and value."""

import re

from comparison import compare
from headers import CLANG, CLANG_HEADER, macros, run, through

# What clang's header uses for its own purposes.
INTERNAL = {"_OPENCL_BASE_H_", "__opencl_c_named_address_space_builtins",
            "__opencl_subgroup_builtins"}


def meanings(flags, defined):
    """For a constant, IR that shows its type and value. For any other macro, its expansion."""
    constants = [name for name, (parameters, _) in defined.items()
                 if not parameters and name != "__half"]
    source = "#ifdef cl_khr_fp16\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#endif\n"
    for name in constants:
        source += (f"__attribute__((overloadable)) void take_{name}(__typeof__({name}));\n"
                   f"__attribute__((overloadable)) void use_{name}(void) {{"
                   f" take_{name}({name}); }}\n")
    ir = run(CLANG, *flags, "-w", "-O0", "-S", "-emit-llvm", "-o", "-", "-", stdin=source)
    result = dict(re.findall(r"^define [^@]*@_Z\d+use_(\w+)v\(.*?\n(.*?)^}", ir, re.M | re.S))
    assert len(result) == len(constants)

    source = ""
    for name in defined.keys() - result.keys():
        parameters = defined[name][0]
        arguments = f"({', '.join('AB'[:parameters.count(',') + 1])})" if parameters else ""
        source += f'"{name}" {name}{arguments}\n'
    expanded = run(CLANG, *flags, "-E", "-", stdin=source)
    for name, text in re.findall(r'^"(\w+)"(.*)', expanded, re.M):
        result[name] = text.replace(" ", "")
    assert len(result) == len(defined)
    return result


def differences(configuration, header):
    flags = configuration.flags()
    their_flags = flags + through(CLANG_HEADER.with_name("opencl-c-base.h"))
    our_flags = flags + through(header.with_name("opencl-c-base.h"))
    predefined = macros(flags + ["-cl-no-stdinc"]).keys()
    theirs = {name: macro for name, macro in macros(their_flags).items()
              if name not in predefined and name not in INTERNAL}
    ours = macros(our_flags)
    assert len(theirs) > 150, "clang's header was not read"

    yield from (f"missing macro {name}" for name in theirs if name not in ours)
    yield from (f"the header defines {name}" for name in ours.keys() - predefined
                if re.match(r"cl_|cles_|__opencl_c_", name))
    shared = {name: macro for name, macro in theirs.items() if name in ours}
    # Clang defines these two where their types do not exist.
    if not configuration.generic:
        shared.pop("CLK_NULL_EVENT", None)
        shared.pop("CLK_NULL_RESERVE_ID", None)
    expected, actual = meanings(their_flags, shared), meanings(our_flags, shared)
    for name in shared:
        if actual[name] != expected[name]:
            yield f"macro {name} is '{ours[name][1]}', not '{theirs[name][1]}'"


compare(differences)
