# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compares the macros of a base header with those of clang's, by type and value."""

import re

from comparison import compare
from headers import CLANG, macros, own_header, run, through

# What clang's header uses for its own purposes.
INTERNAL = {"_OPENCL_BASE_H_", "__opencl_c_named_address_space_builtins",
            "__opencl_subgroup_builtins", "__opencl_depth_image_builtins"}


def meanings(clang, flags, defined):
    """For a constant, IR that shows its type and value. For any other macro, its expansion."""
    constants = [name for name, (parameters, _) in defined.items()
                 if not parameters and name != "__half"]
    source = "#ifdef cl_khr_fp16\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#endif\n"
    for name in constants:
        source += (f"__attribute__((overloadable)) void take_{name}(__typeof__({name}));\n"
                   f"__attribute__((overloadable)) void use_{name}(void) {{"
                   f" take_{name}({name}); }}\n")
    ir = run(clang, *flags, "-w", "-O0", "-S", "-emit-llvm", "-o", "-", "-", stdin=source)
    result = dict(re.findall(r"^define [^@]*@_Z\d+use_(\w+)v\(.*?\n(.*?)^}", ir, re.M | re.S))
    assert len(result) == len(constants)

    source = ""
    for name in defined.keys() - result.keys():
        parameters = defined[name][0]
        arguments = f"({', '.join('AB'[:parameters.count(',') + 1])})" if parameters else ""
        source += f'"{name}" {name}{arguments}\n'
    expanded = run(clang, *flags, "-E", "-", stdin=source)
    for name, text in re.findall(r'^"(\w+)"(.*)', expanded, re.M):
        result[name] = text.replace(" ", "")
    assert len(result) == len(defined)
    return result


def differences(configuration, header, clang):
    flags = configuration.flags()
    their_flags = flags + through(own_header(clang).with_name("opencl-c-base.h"))
    our_flags = flags + through(header.with_name("opencl-c-base.h"))
    predefined = macros(flags + ["-cl-no-stdinc"], clang).keys()
    theirs = {name: macro for name, macro in macros(their_flags, clang).items()
              if name not in predefined and name not in INTERNAL}
    ours = macros(our_flags, clang)
    assert len(theirs) > 150, "clang's header was not read"

    yield from (f"missing macro {name}" for name in theirs if name not in ours)
    yield from (f"the header defines {name}" for name in ours.keys() - predefined - INTERNAL
                if re.match(r"cl_|cles_|__opencl_c_", name))
    shared = {name: macro for name, macro in theirs.items() if name in ours}
    # Clang defines these two where their types do not exist.
    if "__opencl_c_device_enqueue" not in predefined:
        shared.pop("CLK_NULL_EVENT", None)
    # And clang 23 crashes on the second, with its own header too.
    if "__opencl_c_pipes" not in predefined or clang != CLANG:
        shared.pop("CLK_NULL_RESERVE_ID", None)
    expected, actual = meanings(clang, their_flags, shared), meanings(clang, our_flags, shared)
    for name in shared:
        if actual[name] != expected[name]:
            yield f"macro {name} is '{ours[name][1]}', not '{theirs[name][1]}'"


compare(differences)
