# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Has clang compile a library for each target, and holds oclgen's symbols and types against it."""

import json
import subprocess
import sys
from pathlib import Path

from headers import run
from toolchain import EXHAUSTIVE, GENERATED, SOURCE

TRIPLES = ["spir", "spirv64", "amdgcn-amd-amdhsa", "nvptx64--nvidiacl", "x86_64-linux-gnu"]
if EXHAUSTIVE:
    TRIPLES += ["spir64", "spirv32", "nvptx--nvidiacl", "i686-linux-gnu", "aarch64-linux-gnu",
                "armv7-linux-gnueabihf", "riscv64-linux-gnu", "powerpc64le-linux-gnu"]

for triple in TRIPLES:
    # With the generic address space, and without it.
    for profile in ["full", "minimal-1.2"][:1 + EXHAUSTIVE]:
        device = ["--profile", SOURCE / f"profiles/{profile}.json"]
        run("oclgen", "emit", "json", *device, "--target", triple, "-o", "dump.json")
        run("oclgen", "emit", "config", *device, "-o", "device.cfg")
        Path("library.cl").write_text(
            run(sys.executable, Path(__file__).with_name("define.py"), "--distinct", "dump.json"))
        run("clang-22", "--config", "./device.cfg", f"--target={triple}", "-w", "-nogpulib",
            "-cl-no-stdinc", "-include", GENERATED / "compiler/opencl-c-base.h", "-O0", "-c",
            "-emit-llvm", "library.cl")
        defined = set(run("llvm-nm", "-U", "--format=just-symbols", "library.bc").split())
        dumped = {overload["symbol"]
                  for family in json.loads(Path("dump.json").read_text())["builtins"]
                  for overload in family["overloads"]}
        assert len(defined) > 1500 and defined <= dumped, (triple, sorted(defined - dumped)[:5])

        audit = json.loads(subprocess.run(["oclgen", "audit", "library.bc", *device, "--json", "-"],
                                          stdout=subprocess.PIPE).stdout)
        wrong = [finding for finding in audit["findings"] if finding["kind"] != "missing"]
        assert not wrong, (triple, wrong[:5])
        assert defined == {overload["symbol"] for overload in audit["overloads"]
                           if overload["status"] == "present"}, triple
