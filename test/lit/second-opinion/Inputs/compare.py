# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compares the lowering table with clang 19 and the Khronos translator.

    compare.py LIST.toml SCRATCH [OCLGEN-OPTION...]

Each overload's lowering and the translator's function run on the same arguments, and must give the
same value by the same opaque instructions, once the list has corrected the translator's. Then
faults are planted in a sample of the lowerings, and each must be noticed. When every overload is
compared, each entry of the list must be needed.
"""

import random
import re
import sys
import tomllib
from collections import Counter
from pathlib import Path

import dump
from data_flow import Call, Comparison
from mutants import Tally
from toolchain import EXHAUSTIVE
from translator_alone import MACROS, constants, translate

# Faults are planted in one overload of this many.
MUTATED = 5
SCRATCH = Path(sys.argv[2])


def chosen_overloads(model):
    """Those with an instruction tree on a device with everything; a seeded few of each family."""
    rng = random.Random(1)
    for family in model["builtins"]:
        found = [each for each in family["overloads"]
                 if each["lowering"]["kind"] == "steps" and "variadic" not in each["attributes"]
                 and dump.holds(each["guard"], 300, MACROS)]
        size = max(2, len(found) // 20)
        yield from found if EXHAUSTIVE or len(found) <= size else rng.sample(found, size)


def compare(overload, module, name, entries, tally):
    """The titles of the entries that the overload needs, and what they leave unexplained."""
    entries = [entry for entry in entries if re.match(entry["builtins"], overload["signature"])]
    if silence := "stops" if not module else "imports" if module.import_of(name) else None:
        titles = [entry["title"] for entry in entries if entry.get("translator") == silence]
        return titles, "" if titles else f"the translator {silence}"
    edits = {tuple(entry["edit"]): entry["title"] for entry in entries if "edit" in entry}
    comparison = Comparison(Call(overload, constants(overload), 64), module, name, list(edits))
    difference = comparison.difference(overload["lowering"])
    if tally and not difference:
        tally.add(comparison, overload["lowering"])
    return {edits[edit] for edit in comparison.fired}, difference


def main():
    listed = tomllib.loads(Path(sys.argv[1]).read_text())
    entries = listed["difference"] + listed["silence"]
    overloads = list(chosen_overloads(dump.model(*sys.argv[3:])))
    counts, unexplained, agree, tally = Counter(), [], 0, Tally()
    for start in range(0, len(overloads), 500):
        batch = overloads[start:start + 500]
        for number, (overload, theirs) in enumerate(zip(batch, translate(batch, SCRATCH))):
            titles, difference = compare(overload, *theirs, entries,
                                         tally if number % MUTATED == 0 else None)
            counts.update(titles)
            agree += not (titles or difference)
            if difference:
                unexplained.append(f"unexplained: {overload['signature']} {difference[:400]}")

    print(f"{len(overloads)} overloads: {agree} agree")
    titles = dict.fromkeys(entry["title"] for entry in entries)
    print(*(f"{counts[title]:6} {title}" for title in titles), tally, sep="\n")
    stale = [f"stale: {title}" for title in titles
             if EXHAUSTIVE and not sys.argv[3:] and not counts[title]]
    print(*unexplained, *stale, sep="\n")
    return bool(unexplained or stale or tally.survivors)


sys.exit(main())
