# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What clang's OpenCL tests need of lit. It goes into a tree of build.py as clang/test/lit.cfg."""

import os
from pathlib import Path

import lit.formats

config = globals()["config"]
tools = globals()["lit_config"].params["tools"]
tree = Path(__file__).resolve().parents[2]
clang = tree / "build/bin/clang"

config.name = "clang"
config.test_format = lit.formats.ShTest()
config.suffixes = [".cl", ".clcpp", ".c", ".cpp"]
config.excludes = ["Inputs"]
config.clang_src_dir = str(tree / "clang")
config.test_exec_root = str(tree / "build/test")
config.available_features |= {"amdgpu-registered-target", "nvptx-registered-target"}
config.environment["PATH"] = tools + os.pathsep + os.environ["PATH"]
config.substitutions += [
    ("%clang_cc1",
     f'"{clang}" -cc1 -internal-isystem "{tree}/build/lib/clang/19/include" -nostdsysteminc'),
    (r"%clang\b", f'"{clang}"'),
    ("%itanium_abi_triple", "x86_64-unknown-linux-gnu"),
]
