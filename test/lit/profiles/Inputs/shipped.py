# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Each shipped profile's configuration file and headers against its JSON."""

import json
import re
import sys
from pathlib import Path

from headers import CLANG, OUR_HEADER, declarations, macros, run, through
from toolchain import OCLGEN, SHARE, SOURCE

DEVICE_MACRO = re.compile(
    r"(cl_|cles_|__cl_clang_|__opencl_(c|img)_)|__IMAGE_SUPPORT__|__EMBEDDED_PROFILE__")

for path in sorted((SOURCE / "profiles").glob("*.json")):
    profile = json.loads(path.read_text())
    out = Path(sys.argv[1]) / path.stem
    run(OCLGEN, "generate", "--profile", path, "-o", out)
    device = f"--config={out / 'clang/device.cfg'}"

    expected = {*profile["extensions"], *profile["features"]}
    expected |= {"__IMAGE_SUPPORT__"} if profile["images"] else set()
    expected |= {"__EMBEDDED_PROFILE__"} if profile["profile"] == "embedded" else set()
    found = macros([f"--config={SHARE / 'declare.cfg'}", device, "-Werror", "-x", "cl"])
    # This one says nothing of the device: like clang's, the base header defines it for the table.
    found.pop("__opencl_c_named_address_space_builtins", None)
    assert set(filter(DEVICE_MACRO.match, found)) == expected, path
    assert found["__OPENCL_C_VERSION__"][1] == profile["opencl_c"].replace(".", "") + "0"
    assert int(found["__SIZEOF_POINTER__"][1]) * 8 == profile["address_bits"]

    # The resolved header tests nothing about the device, and declares what the guarded one does.
    resolved = out / "compiler/opencl-c.h"
    text = resolved.read_text() + resolved.with_name("opencl-c-base.h").read_text()
    tests = " ".join(re.findall(r"^#\s*(?:el)?if.*", text, re.MULTILINE))
    assert not [word for word in re.findall(r"\w+", tests) if DEVICE_MACRO.match(word)], path
    declared = declarations([device, "-x", "cl", *through(resolved)])
    assert declared == declarations([device, "-x", "cl", *through(OUR_HEADER)]), path

    ir = run(CLANG, f"--config={SHARE / 'declare.cfg'}", device, "-Werror", "-S", "-emit-llvm",
             "-o", "-", SOURCE / "test/bench/small_kernel.cl")
    triple = re.search(r'target triple = "(.*)"', ir)[1]
    print(path.stem, triple, len(declared["function"]), "functions")
