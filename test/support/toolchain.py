# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Where the tests and benchmarks find the project and the tools around it."""

import os
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("OCLGEN_BUILD", SOURCE / "build"))
SHARE = BUILD / "share/oclgen"
GENERATED = SOURCE / "generated"
SANITIZED = os.environ.get("OCLGEN_SANITIZED") == "1"
OCLGEN = BUILD / ("sanitized" if SANITIZED else "bin") / "oclgen"
OCLCONFORM = BUILD / "bin/oclconform"

# Test everything rather than a seeded sample, and skip nothing.
EXHAUSTIVE = os.environ.get("OCLGEN_TEST_ALL") == "1"

DEPS = Path(os.environ.get("OCLGEN_DEPS", Path.home() / ".cache/oclgen"))
LLVM_BIN = Path("/usr/lib/llvm-22/bin")
LLVM_19 = Path("/usr/lib/llvm-19")
# The parts of LLVM 19's source that scripts/fetch-llvm-source.sh names.
LLVM_SOURCE = DEPS / "llvm-19-source"
CLANG_23 = DEPS / "clang23/bin/clang-23"
SPIRV_BIN = DEPS / "spirv/bin"
SPIRV_GRAMMAR = DEPS / "spirv/include/spirv/unified1"
LLVM_SPIRV = DEPS / "pocl/bin/llvm-spirv-19"
LIBCLC = DEPS / "libclc-22/usr/lib/clc"
# Debian's libclc 22 has no SPIR-V. This is libclc 15's, which Mesa uses.
LIBCLC_SPIRV = Path("/usr/lib/clc/spirv64-mesa3d-.spv")
POCL_LIBRARY = DEPS / "pocl/share/pocl/kernel-x86_64-conda-linux-gnu-sse2.bc"
CLANGD = LLVM_BIN / "clangd"
CHROMIUM = Path("/usr/bin/chromium")
ROCM_LIBRARIES = Path("/usr/lib/x86_64-linux-gnu/amdgcn/bitcode")
HASHCAT = Path("/usr/share/hashcat/OpenCL")

# The value of OCL_ICD_VENDORS that leaves one driver visible.
DRIVERS = {
    "pocl3": Path("/etc/OpenCL/vendors/pocl.icd"),
    "pocl7": DEPS / "pocl/etc/OpenCL/vendors/pocl.icd",
    "intel": DEPS / "intel/etc/OpenCL/vendors/intel-ocl-cpu.icd",
    "oclgrind": Path("/usr/lib/oclgrind/liboclgrind-rt-icd.so"),
    "rusticl": Path("/etc/OpenCL/vendors/rusticl.icd"),
}


def driver_variables(name: str) -> dict[str, str]:
    """What to add to the environment, so that this driver's device is the only one."""
    # Rusticl shows no device unless it is asked to.
    more = {"RUSTICL_ENABLE": "llvmpipe"} if name == "rusticl" else {}
    return {"OCL_ICD_VENDORS": str(DRIVERS[name]), **more}


# Each lit feature, and the file whose presence gives it.
FEATURES = {
    **DRIVERS,
    **{f"clang-{n}": Path(f"/usr/bin/clang-{n}") for n in (14, 16, 19)},
    "clang-23": CLANG_23,
    "llvm-19-dev": LLVM_19 / "lib/libclangSema.a",
    "plugins-19": BUILD / "lib/oclgen/llvm-19/lib/oclgen/oclgen-lowering.so",
    "llvm-source": LLVM_SOURCE / ".installed",
    "spirv-tools": SPIRV_BIN / "spirv-val",
    "spirv-headers": SPIRV_GRAMMAR,
    "llvm-spirv": LLVM_SPIRV,
    "libclc": LIBCLC,
    "libclc-spirv": LIBCLC_SPIRV,
    "rocm-device-libs": ROCM_LIBRARIES,
    "hashcat": HASHCAT,
    "clinfo": Path("/usr/bin/clinfo"),
    "chromium": CHROMIUM,
    "clangd": CLANGD,
    **{name: Path("/usr/bin", name) for name in ("asciidoctor", "mandoc", "zsh")},
}
