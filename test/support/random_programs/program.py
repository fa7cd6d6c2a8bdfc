# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Fills in the idioms of idioms.txt, and makes a kernel of a few of them."""

import random
import re
from pathlib import Path

from .expressions import LANES, TYPES, WIDTHS, Expressions, bits, signed, unsigned, wrapping

# A kernel runs as one group on a zeroed buffer of 4,096 bytes, and leaves its result at the start.
GROUP = 4
HASHES = [f"h{index}" for index in range(2)]
WORDS = GROUP * len(HASHES)

PRELUDE = """\
#define MIX(h, e) { ulong m_ = (ulong)(e); h = h * 33 + (uint)m_ + (uint)(m_ >> 32); }
#define NOINLINE __attribute__((noinline))
#if !__has_builtin(__builtin_elementwise_popcount)
#define __builtin_elementwise_popcount popcount
#endif
"""
PLACEHOLDER = re.compile(r"\$(?:\[(.*?)\]\$|(fold|list|ramp)\((\w+)\)|(body|lane|lanes)\b|(\w))")


class Idiom:
    def __init__(self, text):
        title, _, rest = text.partition("\n")
        self.name, *marks = title.split()
        self.uniform = "(uniform)" in marks
        self.avoids = set(re.findall(r"\(not-(\w+)\)", title))
        self.outside, _, self.inside = rest.strip().rpartition("\n--\n")


IDIOMS = [Idiom(text) for text
          in Path(__file__).with_name("idioms.txt").read_text().split("\n== ")[1:]]


class Statement:
    """One use of an idiom: `outside` is what it needs at program scope."""

    def __init__(self, kernel, idiom, depth):
        self.kernel, self.depth, self.name = kernel, depth, idiom.name
        pick = kernel.random.choice
        self.kind, self.other, self.width = pick(TYPES), pick(TYPES), pick(WIDTHS)
        self.avoids = set(idiom.avoids)
        kernel.count += 1
        self.fixed = {
            "T": self.kind, "U": unsigned(self.kind), "S": signed(self.kind), "W": self.other,
            "A": wrapping(self.kind), "B": bits(self.kind), "N": self.width,
            "V": f"{self.kind}{self.width}", "K": pick([2, 3, 5, 6, 7, 9, 12, 13]),
            "P": pick([4, 8, 16]), "O": pick([2, 3, 5, 7, 9, 12, 17, 24, 31, 33, 40, 48, 63]),
            "L": pick([1, 5, 6, 7, 9, 12, 32]), "Q": pick([65, 72, 96, 127, 128]),
            "H": pick(HASHES), "F": pick(["float", "float", "double"]),
            "I": pick(["static NOINLINE", "NOINLINE", "static", "static inline"]),
            "_": f"_{kernel.seed}_{kernel.count}",
        }
        self.outside = []
        parameters = Expressions(kernel.random, {"a": "uint", "b": self.kind}, {})
        if idiom.outside:
            self.outside.append(self.fill(idiom.outside, parameters))
        text = self.fill(idiom.inside, kernel.scope)
        # Local variables are allowed only in a kernel's outermost scope.
        shared = re.match(r"(local .*\n)*", text)[0]
        self.inside = f"{shared}{{ // {idiom.name}\n{indent(text.removeprefix(shared))}\n}}"

    def fill(self, text, scope):
        def replace(match):
            choices, function, argument, word, letter = match.groups()
            if choices:
                return self.fill(scope.pick(choices.split(" @ ")), scope)
            if function:
                return getattr(self, function)(scope, self.fixed.get(argument, argument))
            return getattr(self, word)(scope) if word else self.letter(scope, letter)
        return PLACEHOLDER.sub(replace, text)

    def letter(self, scope, letter):
        if letter in self.fixed:
            return str(self.fixed[letter])
        return {
            "t": lambda: scope.scalar(self.kind),
            "u": lambda: scope.scalar(unsigned(self.kind), 1),
            "s": lambda: scope.scalar(signed(self.kind), 1),
            "w": lambda: scope.scalar(self.other, 1),
            "x": lambda: scope.scalar("uint", 1),
            "l": lambda: scope.scalar("ulong", 1),
            "k": lambda: scope.constant(self.kind),
            "v": lambda: scope.vector(self.kind, self.width),
            "c": scope.condition,
            "y": lambda: scope.pick(list(scope.scalars)[len(HASHES):]),
        }[letter]()

    def lane(self, scope):
        return "s" + scope.pick(LANES[:self.width])

    def lanes(self, scope):
        return "s" + "".join(scope.random.sample(LANES[:self.width], 2))

    def fold(self, scope, name):
        return fold(scope.random, name, self.width)

    def list(self, scope, count):
        return ", ".join(scope.constant(self.kind) for _ in range(int(count)))

    def ramp(self, scope, count):
        return ", ".join(str(scope.random.randrange(int(count))) for _ in range(int(count)))

    def body(self, scope):
        if self.depth:
            return f"MIX({scope.pick(HASHES)}, {scope.scalar(self.kind)});"
        inner = Statement(self.kernel, scope.pick([i for i in IDIOMS if not i.uniform]), 1)
        self.outside += inner.outside
        self.avoids |= inner.avoids
        return inner.inside


def indent(text):
    return "  " + text.replace("\n", "\n  ")


def fold(generator, name, width):
    """A number made of some of a vector's components: the optimizer drops the others."""
    lanes = generator.sample(LANES[:width], generator.randint(1, min(width, 5)))
    return " + ".join(f"(ulong){name}.s{lane} * {2 * at + 1}" for at, lane in enumerate(lanes))


class Kernel:
    """Any subset of `statements` is a defined kernel too, so a failure is easy to reduce."""

    def __init__(self, seed, idioms=None, length=4):
        """`idioms` are the names to choose from; by default all."""
        self.seed, self.name, self.count = seed, f"k{seed}", 0
        self.random = random.Random(seed)
        pick = self.random.choice
        self.scope = Expressions(self.random, dict.fromkeys(HASHES, "uint"), {})
        self.start = ["uint id = get_local_id(0), seed = o[64 + id] + id;",
                      "global uint *g = o + 128 + 128 * id;"]
        self.start += [f"uint {name} = (seed + {self.random.getrandbits(16)}u) * "
                       f"{self.random.getrandbits(32) | 1}u;" for name in HASHES]
        self.end = []
        for name in ("y0", "y1", "y2"):
            kind = self.scope.scalars[name] = pick(TYPES)
            self.start.append(f"{kind} {name} = ({kind})({pick(HASHES)} * "
                              f"{self.random.getrandbits(64) | 1:#x}ul >> {64 - bits(kind)});")
            self.end.append(f"MIX({pick(HASHES)}, {name});")
        for name in ("v0", "v1"):
            kind, width = pick(TYPES), pick(WIDTHS)
            plain = unsigned(kind)
            factors = ", ".join(str(self.random.getrandbits(7) | 1) for _ in range(width))
            self.start.append(f"{kind}{width} {name} = as_{kind}{width}(({plain}{width})({factors})"
                              f" * ({plain}){pick(list(self.scope.scalars))});")
            self.scope.vectors[name] = kind, width
        self.end += [f"o[{len(HASHES)} * id + {at}] = {name};" for at, name in enumerate(HASHES)]
        choices = [each for each in IDIOMS if not idioms or each.name in idioms]
        self.statements = [Statement(self, pick(choices), 0) for _ in range(length)]

    def suits(self, driver):
        return not any(driver in statement.avoids for statement in self.statements)

    def __str__(self):
        outside = [text for statement in self.statements for text in statement.outside]
        body = [*self.start, *(statement.inside for statement in self.statements), *self.end]
        return "\n".join([*outside, f"kernel void {self.name}(global uint *o) {{",
                          *map(indent, body), "}\n"])


def source(kernels):
    return "\n".join([PRELUDE, *map(str, kernels)])
