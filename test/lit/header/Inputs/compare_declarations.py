# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compares a header's functions, types and enumerators with those of clang's header."""

import re

from comparison import compare
from headers import CLANG_HEADER, declarations, through

# What a specification gives in these configurations and clang 22 leaves out: Intel's image
# functions before OpenCL C 2.0, and its _ui block writes on write_only images.
ONLY_OURS = re.compile(r"_Z\d+intel_sub_group_(block|avc)_\w*ocl_image2d_(ro|wo)")


def differences(configuration, header):
    theirs = declarations(configuration.flags() + through(CLANG_HEADER))
    ours = declarations(configuration.flags() + through(header))
    assert len(theirs["function"]) > 8000, "clang's header was not read"
    for kind, expected in theirs.items():
        for key, value in expected.items():
            if key not in ours[kind]:
                yield f"missing {kind} {key}"
            elif ours[kind][key] != value:
                yield f"{kind} {key} is '{ours[kind][key]}', not '{value}'"
    for symbol in sorted(ours["function"].keys() - theirs["function"].keys()):
        if not ONLY_OURS.match(symbol):
            yield f"extra function {symbol}"


compare(differences)
