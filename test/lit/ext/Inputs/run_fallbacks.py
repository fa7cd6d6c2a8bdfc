# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Has oclconform check every extension that opencl_ext.h claims on this device.

Arguments: a folder for the results, the OpenCL C version, "forced" or "native",
and how many overloads to sample. An exhaustive run samples only after "always".
"""

import json
import re
import subprocess
import sys
from pathlib import Path

from toolchain import EXHAUSTIVE, GENERATED

results, standard, mode, sample, *always = sys.argv[1:]
header = GENERATED / "include/opencl_ext.h"
forced = mode == "forced"
options = "-DOPENCL_EXT_WANT_ALL" + " -DOPENCL_EXT_FORCE_FALLBACK" * forced

known = sorted(set(re.findall(r"#undef OPENCL_EXT_(\w+)", header.read_text())))
probe = "".join(f"#ifdef OPENCL_EXT_{name}\nout[{i}] = 1;\n#endif\n"
                for i, name in enumerate(known))
words = subprocess.check_output(
    ["run-kernel", "-", "--prepend", header, f"--options=-cl-std={standard} {options}",
     "--words", str(len(known))], input=f"kernel void k(global uint *out) {{\n{probe}}}", text=True)
claimed = [name for name, word in zip(known, words.split()) if word == "1"]
# oclconform has no reference for these. vendor/imagination-fallbacks.test checks their values.
claimed.remove("cl_img_matrix_multiply")

features = sorted(set(re.findall(r"__opencl_(?:img|c_integer_dot)_\w+", header.read_text())))
if "cl_ext_float_atomics" in claimed:
    features += [f"__opencl_c_ext_fp{bits}_{space}_atomic_{group}" for bits in (32, 64)
                 for space in ("global", "local") for group in ("add", "min_max")]

# PoCL's compile time grows much faster than the barriers in a kernel.
looping = [name for name in claimed if "work_group" in name]
for names, batch, count in ((set(claimed) - set(looping), "128", sample), (looping, "4", "4")):
    if not names:
        continue
    subprocess.run(
        ["oclconform", "run", "-j1", "-o", results, "--include", header, "--cl-std", standard,
         f"--build-options={options}", "--batch-size", batch,
         "--filter", ",".join(sorted(names)),
         "--assume", ",".join(claimed + features), "--group-size", "13" if forced else "16",
         "--timeout", "600", *([] if EXHAUSTIVE and not always else ["--sample", count])],
        check=True)
    outcomes = json.loads((Path(results) / "results.json").read_text())["results"]
    assert any(outcome["status"] == "passed" for outcome in outcomes)
    for outcome in outcomes:
        # Only a type or a feature that the header cannot supply excuses an overload.
        assert outcome["status"] == "passed" or re.search(
            "fp16|generic_address_space", outcome.get("detail", "")), outcome
