# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Writes each program's manual page and completions, from its --help."""

import argparse
from pathlib import Path

from completion import bash, zsh
from help_text import read_command
from man_page import man_page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--version", required=True, help="the programs' version")
    parser.add_argument("--share", required=True, type=Path, help="the folder to write under")
    parser.add_argument("programs", nargs="+", type=Path)
    options = parser.parse_args()
    for path in options.programs:
        program = read_command(path)
        others = [other.name for other in options.programs if other != path]
        for name, text in {
            f"man/man1/{path.name}.1": man_page(program, others, options.version),
            f"bash-completion/completions/{path.name}": bash(program),
            f"zsh/site-functions/_{path.name}": zsh(program),
        }.items():
            file = options.share / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
