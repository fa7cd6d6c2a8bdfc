# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Builds clang 19 twice: in FOLDER/theirs as it is, and in FOLDER/ours after install-clang.

Only the sources that include one of the replaced files' contents are compiled. They are linked
ahead of libclang-19-dev's static libraries, which Debian built from the same source.
"""

import shutil
import sys
from pathlib import Path

from headers import CLANG, run
from toolchain import LLVM_19, LLVM_SOURCE, OCLGEN

# The two targets support every extension, through an inline function that includes the list.
SOURCES = ["Sema/SemaLookup.cpp", "Basic/OpenCLOptions.cpp", "Basic/Targets.cpp",
           "Basic/Targets/SPIR.cpp", "Basic/Targets/X86.cpp", "Frontend/InitPreprocessor.cpp"]
COMPILE = [CLANG, "--driver-mode=g++", "-std=c++17", "-O0", "-DNDEBUG", "-w", "-fno-exceptions"]


def compile_source(source, output, *folders):
    run(*COMPILE, *(f"-I{folder}" for folder in (*folders, LLVM_19 / "include")), "-c", source,
        "-o", output)
    return output


def build(tree, main):
    clang = tree / "clang"
    out = tree / "build"
    (out / "bin").mkdir(parents=True)
    run(LLVM_19 / "bin/clang-tblgen", "-gen-clang-opencl-builtins",
        clang / "lib/Sema/OpenCLBuiltins.td", "-o", out / "OpenCLBuiltins.inc")
    # Debian patches other headers of that folder, so those must be the installed ones.
    (out / "clang/Basic").mkdir(parents=True)
    shutil.copy(clang / "include/clang/Basic/OpenCLExtensions.def", out / "clang/Basic")
    objects = [compile_source(clang / "lib" / source, out / f"{Path(source).stem}.o", out,
                              clang / "lib/Basic") for source in SOURCES]
    run(*COMPILE, "-fuse-ld=lld", main, *objects, *sorted(LLVM_19.glob("lib/libclang[A-Z]*.a")),
        f"-L{LLVM_19}/lib", "-lLLVM-19", "-o", out / "bin/clang")
    shutil.copytree(clang / "lib/Headers", out / "lib/clang/19/include")


def main(folder):
    shutil.rmtree(folder, ignore_errors=True)
    for name in ("theirs", "ours"):
        shutil.copytree(LLVM_SOURCE, folder / name)
    print(run(OCLGEN, "install-clang", folder / "ours"), end="")
    program = compile_source(Path(__file__).with_name("main.cpp"), folder / "main.o")
    for name in ("theirs", "ours"):
        build(folder / name, program)


main(Path(sys.argv[1]).resolve())
