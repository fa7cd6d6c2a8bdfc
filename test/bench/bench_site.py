# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What the reference site costs to write, to load and to search."""

import gzip
from pathlib import Path
from typing import Iterator
from urllib.parse import unquote, urlparse

from browser import Browser
from measure import Figure, instructions, ratio
from toolchain import OCLGEN

# The first letters of each match most of the index.
QUERIES = ["convert_uchar4_sat", "_Z6vload4mPU3AS1Kf", "OpAtomicIAdd", "a work-group", "e"]

# From the key's event until its results are laid out.
TIMER = """
window.times = [];
addEventListener("keydown", () => { window.pressed = performance.now(); }, true);
new MutationObserver(() => {
  document.body.offsetHeight;
  times.push(performance.now() - pressed);
}).observe(document.querySelector("main"), {childList: true});
"""


def figures(scratch: Path) -> Iterator[Figure]:
    site = scratch / "site"
    yield ratio("writing the site / generate",
                instructions([OCLGEN, "emit", "reference", "-o", site]),
                instructions([OCLGEN, "generate", "-o", scratch / "generated"]), 2)

    browser = Browser(scratch / "profile")
    browser.visit((site / "index.html").as_uri())
    files = [Path(unquote(urlparse(address).path)) for address in browser.requested
             if address.startswith("file:")]
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
    yield Figure("the first page, KB after gzip", size // 1000, 300, f"{len(files)} files")

    browser.evaluate(TIMER)
    for query in QUERIES:
        browser.evaluate("document.activeElement.select()")
        browser.press(*query)
    times = sorted(browser.evaluate("times"))
    browser.close()
    if len(times) != len("".join(QUERIES)):
        raise RuntimeError("a keystroke gave no results")
    yield Figure("the slowest keystroke, ms", times[-1], 50,
                 f"median {times[len(times) // 2]:.1f} of {len(times)}")
