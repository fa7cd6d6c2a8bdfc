# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The lit suite. test/support/toolchain.py says where the tools are."""

import os
import shlex
import sys
from pathlib import Path

import lit.formats

SUPPORT = Path(__file__).resolve().parents[1] / "support"
sys.path.insert(0, str(SUPPORT))
import toolchain  # noqa: E402

config = globals()["config"]
lit_config = globals()["lit_config"]

config.name = "oclgen"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".test", ".td", ".cl", ".clcpp", ".ll", ".hip"]
config.excludes = ["Inputs"]
config.test_source_root = str(Path(__file__).parent)
config.test_exec_root = str(toolchain.BUILD / "lit")

for feature, path in toolchain.FEATURES.items():
    if path.exists():
        config.available_features.add(feature)
    elif toolchain.EXHAUSTIVE:
        lit_config.fatal(f"OCLGEN_TEST_ALL=1 needs {feature}, but {path} is missing")
if toolchain.EXHAUSTIVE:
    config.available_features.add("exhaustive")

folders = [toolchain.BUILD / "bin", toolchain.LLVM_BIN, toolchain.SPIRV_BIN, os.environ["PATH"]]
config.environment.update(
    PATH=os.pathsep.join(map(str, folders)),
    PYTHONPATH=str(SUPPORT),
    HOME=str(toolchain.BUILD / "lit"),
    LC_ALL="C.UTF-8",
    OCLGEN_BUILD=str(toolchain.BUILD),
    OCLGEN_DEPS=str(toolchain.DEPS),
    OCLGEN_TEST_ALL=str(int(toolchain.EXHAUSTIVE)),
)
if toolchain.SANITIZED:
    config.available_features.add("sanitized")
    config.environment.update(
        PATH=f"{toolchain.OCLGEN.parent}{os.pathsep}{config.environment['PATH']}",
        OCLGEN_SANITIZED="1",
        # A report aborts, because many tests expect status 1. LLVM's libraries are not
        # instrumented, so they would not undo the poisoning that its allocator's header does.
        ASAN_OPTIONS="abort_on_error=1:allow_user_poisoning=0:detect_stack_use_after_return=0",
        UBSAN_OPTIONS="abort_on_error=1:print_stacktrace=1",
    )

for name, path in {
    "python": sys.executable,
    "source": toolchain.SOURCE,
    "build": toolchain.BUILD,
    "share": toolchain.SHARE,
    "generated": toolchain.GENERATED,
    "grammar": toolchain.SPIRV_GRAMMAR,
    "llvm-source": toolchain.LLVM_SOURCE,
    "clang-23": toolchain.CLANG_23,
    "llvm-spirv": toolchain.LLVM_SPIRV,
    "libclc": toolchain.LIBCLC,
    "libclc-spirv": toolchain.LIBCLC_SPIRV,
    "pocl-library": toolchain.POCL_LIBRARY,
}.items():
    config.substitutions.append((f"%{{{name}}}", shlex.quote(str(path))))
for name in toolchain.DRIVERS:
    settings = [f"{key}={value}" for key, value in toolchain.driver_variables(name).items()]
    config.substitutions.append((f"%{{{name}}}", shlex.join(["env", *settings])))
# "%{exits} 2 COMMAND" passes only if COMMAND ends with that status.
config.substitutions.append(("%{exits}", shlex.quote(str(SUPPORT / "exits.sh"))))
