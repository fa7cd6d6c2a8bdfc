# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Reads the manual pages with mandoc, and presses Tab in bash and zsh."""

import os
import pty
import re
import select
import subprocess
import unittest
from pathlib import Path

from headers import run
from toolchain import BUILD

SHARE = BUILD / "share"

# What is typed before Tab, and the line after it.
COMPLETIONS = {
    "oclgen gen": "oclgen generate",
    "oclgen emit editor-h": "oclgen emit editor-header",
    "oclgen emit -o x --defs=y spec-t": "oclgen emit -o x --defs=y spec-text",
    "oclgen emit header spec": "oclgen emit header special.td",
    "oclgen emit header --write": "oclgen emit header --write-if-changed",
    "oclgen emit header --only=core,cl_khr_fp6": "oclgen emit header --only=core,cl_khr_fp64",
    "oclgen emit header --profile dev": "oclgen emit header --profile device.json",
    "oclgen show mad_s": "oclgen show mad_sat",
    "oclcc --no-v": "oclcc --no-validate",
    "oclcc -cl-std=CL2": "oclcc -cl-std=CL2.0",
    "oclcc -I inc": "oclcc -I include",
    "oclconform run --resu": "oclconform run --resume",
}


def completed(shell, setup, lines):
    """Types each line, Tab, and then echo in front of it."""
    ours, theirs = pty.openpty()
    process = subprocess.Popen(shell, stdin=theirs, stdout=theirs, stderr=theirs,
                               env={**os.environ, "TERM": "dumb", "PS1": "ready> "},
                               start_new_session=True)

    def enter(keys):
        os.write(ours, keys.encode() + b"\n")
        seen = b""
        while not (match := re.search(rb"\nline: (.*?)\r\n.*ready> ", seen, re.S)):
            if not select.select([ours], [], [], 120)[0]:
                raise TimeoutError(seen)
            seen += os.read(ours, 4096)
        return match[1].decode().rstrip(",/")

    try:
        enter(f"{setup}; echo; echo line: set up")
        return [enter(f"{line}\t\x01echo; echo line: ") for line in lines]
    finally:
        process.kill()
        process.wait()


class ManualTest(unittest.TestCase):
    def check_shell(self, shell, setup):
        for name in ("special.td", "device.json"):
            Path(name).touch()
        Path("include").mkdir(exist_ok=True)
        Path("include.h").touch()
        self.assertEqual(completed(shell, setup, COMPLETIONS), list(COMPLETIONS.values()))

    def test_bash(self):
        self.check_shell(["bash", "--norc", "-i"],
                         f"for f in '{SHARE}'/bash-completion/completions/*; do . \"$f\"; done")

    def test_zsh(self):
        self.check_shell(["zsh", "-fi"], f"fpath+='{SHARE}/zsh/site-functions'; bindkey -e; "
                                         "autoload compinit; compinit -uD")

    def test_a_page_has_every_command_and_option(self):
        for program in ("oclgen", "oclcc", "oclconform"):
            page = SHARE / f"man/man1/{program}.1"
            lint = subprocess.run(["mandoc", "-Tlint", "-Wwarning", page], text=True,
                                  stdout=subprocess.PIPE).stdout
            self.assertEqual([line for line in lint.splitlines() if "date" not in line], [])
            words = re.findall(r"[\w-]+", re.sub(".\b", "", run("mandoc", "-Tascii", page)))
            texts = [run(program, "--help")]
            commands = re.findall(r"^  ([a-z-]+) +- ", texts[0].split("OPTIONS")[0], re.M)
            texts += [run(program, command, "--help") for command in commands]
            options = re.findall(r"^  (-[\w-]+)", "".join(texts), re.M)
            self.assertGreater(len(options), 10)
            self.assertEqual({*commands, *options} - {*words}, {"--help-list"} & {*options})


unittest.main()
