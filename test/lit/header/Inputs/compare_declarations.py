# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compares a header's functions, types and enumerators with those of clang's header."""

import functools
import re

from comparison import compare
from headers import CLANG, declarations, dumped_declarations, own_header, through

# What a specification gives in these configurations and clang 22 leaves out: Intel's image
# functions before OpenCL C 2.0, and its _ui block writes on write_only images.
ONLY_OURS = re.compile(r"_Z\d+intel_sub_group_(block|avc)_\w*ocl_image2d_(ro|wo)")


def differences(configuration, header, clang):
    read = declarations if clang == CLANG else functools.partial(dumped_declarations, clang)
    theirs = read(configuration.flags() + through(own_header(clang)))
    ours = read(configuration.flags() + through(header))
    assert len(theirs["function"]) > 8000, "clang's header was not read"
    for kind, expected in theirs.items():
        for key, value in expected.items():
            if key not in ours[kind]:
                yield f"missing {kind} {key}"
            elif ours[kind][key] != value:
                yield f"{kind} {key} is '{ours[kind][key]}', not '{value}'"
    # Ours need only be a superset of another release's. And it has all of OpenCL C 2.0, where
    # clang's goes by feature macros that a target may lack.
    if clang != CLANG or configuration.target and configuration.standard in ("CL2.0", "CLC++1.0"):
        return
    for symbol in sorted(ours["function"].keys() - theirs["function"].keys()):
        if not ONLY_OURS.match(symbol):
            yield f"extra function {symbol}"


compare(differences)
