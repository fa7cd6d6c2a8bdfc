# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The judge of lowering.py, for modules that come from clang 19 and the Khronos translator."""

from dump import model
from lowering import QUIET, Compiler
from toolchain import BUILD, LLVM_19, LLVM_SPIRV


def translate(bitcode, output):
    """The translator's own command, with the extensions that builtins need. From SPIR-V 1.4 it
    would add operands to image instructions that say no more than the image's format does."""
    [target] = [each for each in model()["spirv"]["other_targets"] if each["name"] == "translator"]
    return [LLVM_SPIRV, "--spirv-max-version=1.3", bitcode, "-o", output,
            "--spirv-ext=" + ",".join(f"+{name}" for name in target["extensions"])]


class Alone(Compiler):
    """Some command that writes IR, and then the translator."""

    program = [LLVM_19 / "bin/clang"]

    def commands(self, output, level):
        bitcode = output.with_suffix(".bc")
        return [[*self.program, *self.flags, level, *QUIET, "-c", "-emit-llvm", "-", "-o", bitcode],
                translate(bitcode, output)]


class Finished(Compiler):
    program = [BUILD / "bin/oclcc", "--producer=translator"]


class ThroughIR(Alone):
    """What the pass leaves in IR, as defs/targets has it for the translator."""

    program = Finished.program

    def __init__(self, flags):
        super().__init__(["--target=spirv64v1.3", *flags], through_ir=True)

    def lowering(self, overload):
        true = overload["lowering"]
        return true.get("on_other_targets", [None])[0] or true
