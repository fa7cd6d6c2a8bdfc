# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Copies clang's library into a folder, with some words of its messages in capitals."""

import sys
from pathlib import Path

library = Path(sys.argv[1])
data = library.read_bytes()
for words in (b"no member ", b"candidate ", b"the global namespace", b"undeclared identifier"):
    assert words in data, words
    data = data.replace(words, words.upper())
(Path(sys.argv[2]) / library.name).write_bytes(data)
