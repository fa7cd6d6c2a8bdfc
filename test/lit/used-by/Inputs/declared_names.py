# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Prints the names of the functions that a header declares."""

import sys

from headers import Configuration, declarations, function_name, through

symbols = declarations([*Configuration().flags(), *through(sys.argv[1])])["function"]
print(*sorted({function_name(symbol) for symbol in symbols}))
