# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs spirv-val on a copy of a module, less the few right instructions that it rejects."""

import struct
import subprocess

from spirv_grammar import KINDS, MASKS, OPCODES
from spirv_machine import RESIZES
from spirv_module import decode
from toolchain import SPIRV_BIN

NUMBERS = {name: number for number, (name, _) in OPCODES.items()}


def encode(name, kind, result, operands):
    words = [word for word in (kind, result) if word is not None] + list(operands)
    return struct.pack(f"<{len(words) + 1}I", len(words) + 1 << 16 | NUMBERS[name], *words)


def within_the_validators_reach(instructions):
    types = {result: kind for _, kind, result, _ in instructions}
    of_four = {result for name, _, result, operands in instructions
               if name == "OpTypeVector" and operands[1] == 4}
    for name, kind, result, operands in instructions:
        # It does not know that the types of SPV_INTEL_device_side_avc_motion_estimation are types.
        if name.startswith(("OpTypeAvc", "OpTypeVmeImage")):
            name = "OpTypeStruct"
        # The environment specification allows a level, with cl_khr_mipmap_image_writes.
        elif name == "OpImageWrite" and operands[3:] and (
                MASKS["ImageOperands"].get(operands[3]) == "Lod"):
            operands = operands[:3]
        # A gradient is as long as the coordinate, which for a 3D image has four components.
        elif name == "OpImageSampleExplicitLod" and (
                MASKS["ImageOperands"].get(operands[2]) == "Grad"
                and all(types[operands[at]] in of_four for at in (1, 3, 4))):
            name, operands = "OpUndef", ()
        yield name, kind, result, operands


def without_rounded_integers(instructions):
    resized = {result for name, _, result, _ in instructions if name in RESIZES}
    return [(name, kind, result, operands) for name, kind, result, operands in instructions
            if not (name == "OpDecorate" and operands[0] in resized
                    and KINDS["Decoration"][operands[1]] == "FPRoundingMode")]


def complaint(binary, environment, lenient=False):
    """Empty for a valid module. A lenient check lets pass a rounding mode that changes no value."""
    instructions = list(decode(binary))
    if lenient:
        instructions = without_rounded_integers(instructions)
    copy = binary[:20] + b"".join(
        encode(*instruction) for instruction in within_the_validators_reach(instructions))
    check = subprocess.run([SPIRV_BIN / "spirv-val", "--target-env", environment, "-"],
                           input=copy, capture_output=True)
    return check.stderr.decode() if check.returncode else ""
