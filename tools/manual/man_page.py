# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""A manual page, in the man macros."""

from typing import Iterator

from help_text import Command, Option


def escaped(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")
    text = "".join(c if c.isascii() else rf"\[u{ord(c):04X}]" for c in text)
    return "\n".join(r"\&" + line if line.startswith(".") else line for line in text.splitlines())


def item(term: str, text: str) -> str:
    return f".TP\n{term}\n{escaped(text)}"


def option_items(options: list[Option]) -> Iterator[str]:
    for option in options:
        value = rf"{option.separator}\fI{escaped(option.value)}\fR" if option.value else ""
        yield item(rf"\fB{escaped(option.name)}\fR{value}", option.text)


def lines(program: Command, others: list[str], version: str) -> Iterator[str]:
    # No date, so that each build gives the same bytes.
    yield f'.TH {program.name.upper()} 1 "" "oclgen {version}" "oclgen manual"'
    yield f".SH NAME\n{program.name} \\- {escaped(program.summary)}"
    yield ".SH SYNOPSIS"
    yield "\n.br\n".join(escaped(command.usage) for command in program.commands or [program])
    yield ".SH OPTIONS"
    yield from option_items(program.options)
    if program.commands:
        yield ".SH COMMANDS"
    for command in program.commands:
        yield f".SS {escaped(command.name)}\n{escaped(command.summary)}."
        yield from option_items([o for o in command.options if o.name != "--help"])
    for title, text in program.sections.items():
        yield f".SH {title}"
        if title == "KINDS":
            yield from (item(rf"\fB{escaped(kind)}\fR", what) for kind, what in program.kinds())
        else:
            yield f".nf\n{escaped(text)}\n.fi"
    yield ".SH SEE ALSO"
    yield ",\n".join(rf"\fB{name}\fR(1)" for name in others)
    yield ".PP\nThe whole manual is in \\fIshare/doc/oclgen\\fR."


def man_page(program: Command, others: list[str], version: str) -> str:
    return "\n".join(lines(program, others, version)) + "\n"
