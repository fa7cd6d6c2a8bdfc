# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What clangd's first answer costs with editor.cfg, beside clang's own header."""

from pathlib import Path
from typing import Iterator

from clangd import Editor
from measure import COUNTER, SMALL_KERNEL, Figure, counted, ratio
from toolchain import SHARE


def first_hover(folder: Path, flags: list[str]) -> int:
    log = folder.with_suffix(".log")
    with Editor(folder, flags, launcher=[*COUNTER, f"--log-file={log}"]) as editor:
        problems = editor.open("kernel.cl", SMALL_KERNEL.read_text())
        if problems or "clamp" not in editor.hover("cla"):
            raise RuntimeError(f"clangd does not know the builtins with {flags}: {problems}")
    return counted(log.read_text())


def figures(scratch: Path) -> Iterator[Figure]:
    for standard in ("CL1.2", "CL3.0"):
        common = ["--target=spir64", "-nostdlibinc", f"-cl-std={standard}"]
        ours = first_hover(scratch / "ours", [f"--config={SHARE}/editor.cfg", *common])
        peer = first_hover(scratch / "peer", [*common, "-cl-no-stdinc",
                                              "-Xclang", "-finclude-default-header"])
        yield ratio(f"clangd's first hover in {standard}: editor.cfg / opencl-c.h", ours, peer, 1.5)
