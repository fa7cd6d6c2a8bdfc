# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Completion for bash and zsh."""

import re
import shlex
from typing import Iterator

from help_text import Command, Option

# What the program itself lists when it is asked, by the value's placeholder.
NAMES = "{program} show --names '*' 2>/dev/null"
EXTENSIONS = "{program} list 2>/dev/null | sed -n '1!s/ .*//p'; echo core"


def lists_extensions(program: Command, option: Option) -> bool:
    return option.value == "EXT,..." and any(c.name == "list" for c in program.commands)


def bash_value(program: Command, option: Option) -> str:
    if option.choices:
        return f"words={shlex.quote(' '.join(option.choices))}"
    if lists_extensions(program, option):
        return ('prefix=${current%"${current##*,}"} words=$('
                + EXTENSIONS.format(program='"$1"') + ")")
    return "compopt -o dirnames +o default" if option.value == "DIR" else ":"


def bash_case(program: Command, command: Command) -> Iterator[str]:
    valued = [option for option in command.options if option.value]
    yield "    case $previous in"
    for option in valued:
        yield f"    {option.name}) {bash_value(program, option)} ;;"
    yield "    *)"
    yield "      if [[ $current == -* ]]; then"
    yield f"        words='{' '.join(option.name for option in command.options)}'"
    first = {"KIND": f"'{' '.join(kind for kind, _ in command.kinds())}'",
             "NAME": "$(" + NAMES.format(program='"$1"') + ")"}
    if command.commands:
        yield "      else"
        yield f"        words='{' '.join(each.name for each in command.commands)}'"
    elif words := first.get(next(iter(command.operands()), "")):
        yield f"      elif _{program.name}_no_operand {' '.join(o.name for o in valued)}; then"
        yield f"        words={words}"
    yield "      fi ;;"
    yield "    esac ;;"


def bash(program: Command) -> str:
    name = program.name
    cases = []
    for pattern, command in [*((c.name, c) for c in program.commands), ("*", program)]:
        cases += [f"  {pattern})", *bash_case(program, command)]
    body = "\n".join(cases)
    return f"""\
# Completion of {name} for bash. Generated from its --help.

# Whether only options stand before the cursor. The arguments are those with a value.
_{name}_no_operand() {{
  local i
  for ((i = 2; i < COMP_CWORD; ++i)); do
    [[ ${{COMP_WORDS[i]}} == [-=]* || " $* = " == *" ${{COMP_WORDS[i - 1]}} "* ]] || return 1
  done
}}

_{name}() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
  local command='' words='' prefix=''
  # bash makes three words of --option=value.
  [[ $current != = ]] || current=
  [[ $previous != = ]] || previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  ((COMP_CWORD < 2)) || command=${{COMP_WORDS[1]}}
  case $command in
{body}
  esac
  [[ -z $words ]] || compopt +o default
  mapfile -t COMPREPLY < <(compgen -P "$prefix" -W "$words" -- "${{current#"$prefix"}}")
}}

complete -o default -F _{name} {name}
"""


def zsh_text(text: str) -> str:
    return re.sub(r"([][:\\])", r"\\\1", text)


def zsh_value(program: Command, option: Option) -> str:
    if option.choices:
        return f"({' '.join(option.choices)})"
    if lists_extensions(program, option):
        return "{_sequence compadd - $(" + EXTENSIONS.format(program="$program") + ")}"
    return "_files -/" if option.value == "DIR" else "_files"


def zsh_arguments(program: Command, command: Command) -> str:
    specs = []
    for option in command.options:
        # A value may follow "=" or, after a one-letter option, nothing.
        form = ("+" if len(option.name) == 2 else "=") if option.value else ""
        value = f":{zsh_text(option.value)}:{zsh_value(program, option)}" if option.value else ""
        specs.append(f"*{option.name}{form}[{zsh_text(option.text)}]{value}")
    first = next(iter(command.operands()), "")
    described = command.kinds() if first == "KIND" else [
        (each.name, each.summary) for each in command.commands]
    if described:
        words = (shlex.quote(f"{word}:{text}") for word, text in described)
        specs.append(f"1:{first or 'command'}:(({' '.join(words)}))")
    elif first == "NAME":
        specs.append("1:NAME:{compadd - $(" + NAMES.format(program="$program") + ")}")
    if not command.commands:
        specs.append("*:file:_files")
    return " \\\n    ".join(["_arguments", *map(shlex.quote, specs)])


def zsh(program: Command) -> str:
    cases = "".join(f"{command.name})\n  shift words\n  ((--CURRENT))\n"
                    f"  {zsh_arguments(program, command)} ;;\n" for command in program.commands)
    return f"""\
#compdef {program.name}
# Generated from its --help.

local program=${{~words[1]}} command
((CURRENT < 3)) || command=$words[2]
case $command in
{cases}*)
  {zsh_arguments(program, program)} ;;
esac
"""
