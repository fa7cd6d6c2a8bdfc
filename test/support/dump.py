# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The model, as "oclgen emit json" gives it."""

import functools
import json

from headers import run
from toolchain import OCLGEN


@functools.cache
def model(*options):
    return json.loads(run(OCLGEN, "emit", "json", *options))


def holds(guard, version, defined):
    """Whether a condition holds in a version of OpenCL C, with some macros defined."""
    if isinstance(guard, bool):
        return guard
    operator, *operands = guard
    if operator == "since":
        return version >= operands[0]
    if operator == "defined":
        return operands[0] in defined
    values = (holds(operand, version, defined) for operand in operands)
    return {"all": all, "any": any, "not": lambda one: not any(one)}[operator](values)
