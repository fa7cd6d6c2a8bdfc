# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Reads a program's --help, which is in the format of LLVM's command line library."""

import re
import subprocess
import textwrap
from dataclasses import dataclass, field
from pathlib import Path

HEADING = re.compile(r"^(?:([A-Z]+)(?: \(.*\)| '.*')?|Exit status):", re.M)
OPTION = re.compile(r"  (--?[\w-]+)(?:(\[?=| )<?(\S+?)>?\]?)? +- +(.*)")
CHOICE = re.compile(r" +=(\S+)(?: +- +(.*))?")
# "CL1.2, CL2.0 or CL3.0", perhaps after a colon.
LISTED = re.compile(r"(?:^|: )((?:[\w.+-]+(?: \(.*?\))?, )*[\w.+-]+(?: \(.*?\))? or [\w.+-]+)"
                    r"(?: \(.*\))?(?:$|,)")


@dataclass
class Option:
    name: str
    # "=" or " " stands before the value's placeholder. Both are empty for a flag.
    separator: str
    value: str
    text: str
    choices: list[str] = field(default_factory=list)


@dataclass
class Command:
    """A program, or one of its subcommands."""

    name: str
    summary: str
    usage: str
    options: list[Option]
    commands: list["Command"]
    # The rest of the text, by heading.
    sections: dict[str, str]

    def operands(self) -> list[str]:
        """The placeholders after the options."""
        return self.usage.partition("[options]")[2].split()

    def kinds(self) -> list[tuple[str, str]]:
        """What the placeholder KIND stands for."""
        return re.findall(r"^(\S+) +(.*)", self.sections.get("KINDS", ""), re.M)


def read_sections(text: str) -> dict[str, str]:
    _, *parts = HEADING.split(text)
    return {title or "EXIT STATUS": textwrap.dedent(body).strip()
            for title, body in zip(parts[::2], parts[1::2])}


def read_options(text: str) -> list[Option]:
    options: list[Option] = []
    for line in text.partition("\nOPTIONS:")[2].splitlines():
        if HEADING.match(line):
            break
        if match := OPTION.fullmatch(line):
            name, separator, value, description = match.groups("")
            listed = LISTED.search(description) if value else None
            choices = re.split(", | or ", re.sub(r" \(.*?\)", "", listed[1])) if listed else []
            options.append(Option(name, separator[-1:], value, description, choices))
        elif match := CHOICE.fullmatch(line):
            options[-1].choices.append(match[1])
            options[-1].text += f"; {match[1]}" + (f": {match[2]}" if match[2] else "")
        elif line.startswith("   ") and options:
            options[-1].text += " " + line.strip()
    return [option for option in options if option.name != "--help-list"]


def read_command(program: Path, *subcommand: str) -> Command:
    text = subprocess.run([program, *subcommand, "--help"], check=True, text=True,
                          stdout=subprocess.PIPE).stdout
    sections = read_sections(text)
    overview = sections.pop("OVERVIEW")
    names = re.findall(r"^(\S+) +- ", sections.pop("SUBCOMMANDS", ""), re.M)
    del sections["OPTIONS"]
    return Command(subcommand[0] if subcommand else program.name,
                   sections.pop("SUBCOMMAND", overview), sections.pop("USAGE"), read_options(text),
                   [read_command(program, name) for name in names], sections)
