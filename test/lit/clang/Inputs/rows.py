# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The rows of clang-tblgen's OpenCLBuiltins.inc, expanded as clang does, against the model."""

import routes
from toolchain import EXHAUSTIVE

results = {}
for device in (*routes.configured_devices(), *routes.random_devices(28 if EXHAUSTIVE else 7)):
    declared = routes.probe(device, routes.TABLE_ROWS, routes.mention_all()).declared
    routes.expect_model("rows", device, declared)
    # The model spells types as OpenCL C does, so the header stands in for it here.
    language = (device.symbol, "++" in device.name)
    known = results.setdefault(language, {})
    if not known.keys() >= declared.keys():
        known.update(routes.probe(device, routes.HEADER, "").declared)
    routes.expect_equal(f"{device.name}: results", declared, {s: known[s] for s in declared})
    print(f"{device.name}: {len(declared)} overloads")
