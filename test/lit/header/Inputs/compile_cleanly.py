# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compiles a kernel against the header with -Werror, for many devices, with one clang."""

import functools
import random
import sys
from pathlib import Path

import headers
from headers import OUR_HEADER, language, run, tested_macros, through
from toolchain import EXHAUSTIVE

# The standards after the program's name are those that only it knows.
CLANG, *NEWER = sys.argv[1:]
STANDARDS = (*headers.STANDARDS, *NEWER)
FEATURE_STANDARDS = (*headers.FEATURE_STANDARDS, *NEWER)

KERNEL = """
#include <opencl-c.h>
kernel void k(global float4 *out, global const uchar4 *in) {
  out[get_global_id(0)] = fmax(convert_float4(in[0]), M_PI_F);
  barrier(CLK_GLOBAL_MEM_FENCE);
}
"""

# From "Optional Functionality" in the OpenCL C specification.
NEEDS = {
    "__opencl_c_device_enqueue": {"__opencl_c_generic_address_space",
                                  "__opencl_c_program_scope_global_variables"},
    "__opencl_c_pipes": {"__opencl_c_generic_address_space"},
    "__opencl_c_read_write_images": {"__opencl_c_images"},
    "__opencl_c_3d_image_writes": {"__opencl_c_images", "cl_khr_3d_image_writes"},
    "cl_khr_3d_image_writes": {"__opencl_c_3d_image_writes"},
    "__opencl_c_fp64": {"cl_khr_fp64"},
    "cl_khr_fp64": {"__opencl_c_fp64"},
    "__opencl_c_int64": {"cles_khr_int64"},
    "cles_khr_int64": {"__opencl_c_int64"},
    "cl_khr_int64_base_atomics": {"__opencl_c_int64"},
    "cl_khr_int64_extended_atomics": {"__opencl_c_int64"},
}
OPTIONS = sorted(tested_macros(OUR_HEADER).union(NEEDS, *NEEDS.values()))


def legal(chosen):
    """The largest part of `chosen` in which every option has what it needs."""
    kept = {name for name in chosen if NEEDS.get(name, set()) <= chosen}
    return chosen if kept == chosen else legal(kept)


@functools.cache
def predefined(standard):
    """The macros that this clang has for a device with everything that a standard allows."""
    text = run(CLANG, "--target=spir64", *language(standard), "-cl-no-stdinc", "-E", "-dM", "-")
    return {line.split()[1] for line in text.splitlines()}


def device(standard, chosen):
    """The flags of a device with just these options. Older clangs know fewer, hence the -D."""
    chosen = legal(set(chosen))
    flags = language(standard)
    if "__opencl_c_images" not in chosen:
        flags += ["-U__IMAGE_SUPPORT__"]
    if "__opencl_c_int64" not in chosen:
        flags += ["-U__opencl_c_int64", "-D__EMBEDDED_PROFILE__=1"]
    if standard not in FEATURE_STANDARDS:
        chosen = {name for name in chosen if name.startswith("cl") or "_ext_" in name}
    chosen -= predefined("CL3.0") - predefined(standard)
    names = sorted(chosen)
    return [*flags, "-Xclang", "-cl-ext=" + ",".join(["-all", *(f"+{name}" for name in names)]),
            *(f"-D{name}=1" for name in names)]


def devices(seed):
    rng = random.Random(seed)
    for standard in STANDARDS if EXHAUSTIVE else ("CL1.2", "CL3.0", "CLC++2021", *NEWER):
        yield language(standard)
        yield language(standard) + ["-Xclang", "-cl-ext=-all"]
    yield language("CL2.0") + ["-DOCLGEN_STRICT"]
    yield device("CL3.0", OPTIONS)
    for lacking in ("__opencl_c_images", "cl_khr_fp16", "__opencl_c_int64"):
        yield device("CL3.0", set(OPTIONS) - {lacking})
    for _ in range(20 if EXHAUSTIVE else 4):
        share = rng.uniform(0.3, 0.95)
        yield device(rng.choice(STANDARDS + FEATURE_STANDARDS),
                     [name for name in OPTIONS if rng.random() < share])


def main():
    # Through -I it is no system header, so no warning is hidden.
    found = ["-cl-no-stdinc", "-nostdinc", "-I", OUR_HEADER.parent]
    strict = ["-Wall", "-Wextra", "-Werror", "-fsyntax-only", "-"]
    for number, flags in enumerate(devices(Path(CLANG).name)):
        run(CLANG, f"--target={('spir64', 'spir')[number % 2]}", *flags, *found, *strict,
            stdin=KERNEL)
    run(CLANG, "--target=x86_64-linux-gnu", *language("CL1.2"), *through(OUR_HEADER), *found,
        *strict, stdin=KERNEL)


main()
