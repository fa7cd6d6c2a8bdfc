# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Random integer expressions. They have no side effect, and are defined for every value."""

BITS = {"char": 8, "short": 16, "int": 32, "long": 64}
TYPES = [sign + name for name in BITS for sign in ("", "u")]
WIDTHS = [2, 3, 4, 8, 16]
COMPARISONS = ["<", "<=", "==", "!=", ">", ">="]
LANES = "0123456789abcdef"


def signed(kind):
    return kind.removeprefix("u")


def unsigned(kind):
    return "u" + signed(kind)


def bits(kind):
    return BITS[signed(kind)]


def wrapping(kind):
    """The type in which arithmetic on `kind` wraps: a narrow one would be promoted to int."""
    return "ulong" if bits(kind) == 64 else "uint"


class Expressions:
    def __init__(self, random, scalars, vectors):
        """The variables in scope: `scalars` by name to a type, `vectors` to a type and width."""
        self.random = random
        self.pick = random.choice
        self.scalars = scalars
        self.vectors = vectors

    def constant(self, kind):
        size = bits(kind)
        power = 1 << self.random.randrange(size)
        value = self.pick([self.random.randrange(10), self.random.randrange(128), power, power - 1,
                           -power, self.random.getrandbits(size)]) % (1 << size)
        return f"({kind}){value:#x}{'ul' if size == 64 else 'u'}"

    def variable(self, kind):
        if self.vectors and self.random.random() < 0.15:
            name, (_, width) = self.pick(list(self.vectors.items()))
            return f"({kind}){name}.s{self.pick(LANES[:width])}"
        name, own = self.pick(list(self.scalars.items()))
        return name if own == kind else f"({kind}){name}"

    def condition(self, depth=1):
        kind = self.pick(TYPES)
        if depth and self.random.random() < 0.25:
            return f"({self.condition(0)} {self.pick(['&&', '||', '&', '^'])} {self.condition(0)})"
        left = self.scalar(kind, depth)
        return self.pick([
            lambda: f"({left} {self.pick(COMPARISONS)} {self.variable(kind)})",
            lambda: f"(({left} & {self.pick([1, 3, 4, 6])}) {self.pick(['==', '!='])} 0)",
            lambda: f"({left} {self.pick(['<', '>'])} {self.constant(kind)})",
        ])()

    def scalar(self, kind, depth=2):
        if not depth or self.random.random() < 0.2:
            return self.variable(kind)
        pick, wide = self.pick, wrapping(kind)

        def a(of=kind):
            return self.scalar(of, depth - 1)

        def b(of=kind):
            return self.constant(of) if self.random.random() < 0.4 else a(of)

        form = pick([
            *[lambda: f"({wide}){a()} {pick('+-*')} ({wide}){b()}"] * 3,
            *[lambda: f"{a()} {pick('&|^')} {b()}"] * 2,
            *[lambda: a(pick(TYPES))] * 2,
            lambda: f"({pick(TYPES)}){a(pick(TYPES))}",
            lambda: f"({wide}){a()} << {b('uchar')}",
            lambda: f"{a()} >> {b('uchar')}",
            lambda: f"{a()} {pick('/%')} ({kind})(({b()} & 63) + 1)",
            lambda: f"{a()} {pick('/%')} ({kind}){pick([2, 3, 7, 8, 10, 100, -3, -8])}",
            # These cannot overflow, and the optimizer is told so.
            lambda: f"{a('short')} {pick('+-*')} {b('char')}",
            lambda: f"(long){a('int')} {pick('+-*')} {b('int')}",
            lambda: f"{pick('~!')}{a()}",
            lambda: self.condition(depth - 1),
            lambda: f"{self.condition(depth - 1)} ? {a()} : {b()}",
            lambda: f"{pick(['min', 'max', 'add_sat', 'sub_sat', 'hadd', 'mul_hi', 'rotate'])}"
                    f"({a()}, {b()})",
            lambda: f"{pick(['clz', 'popcount'])}({a()})",
            lambda: f"convert_{kind}_sat({a(pick(TYPES))})",
        ])
        return f"({kind})({form()})"

    def swizzle(self, name, own, width):
        """`width` components of a variable that has `own` of them."""
        if own == 2 * width and self.random.random() < 0.6:
            return f"{name}.{self.pick(['lo', 'hi', 'even', 'odd'])}"
        if own == width and self.random.random() < 0.6:
            return name
        return f"{name}.s{''.join(self.pick(LANES[:own]) for _ in range(width))}"

    def vector_leaf(self, kind, width):
        if self.random.random() < 0.2:
            return f"({kind}{width})({self.variable(kind)})"
        name, (own_kind, own) = self.pick(list(self.vectors.items()))
        lanes = self.swizzle(name, own, width)
        return lanes if own_kind == kind else f"convert_{kind}{width}({lanes})"

    def vector(self, kind, width, depth=2):
        if not depth or self.random.random() < 0.15:
            return self.vector_leaf(kind, width)
        pick, name, plain = self.pick, f"{kind}{width}", unsigned(kind)

        def a(of=kind):
            return self.vector(of, width, depth - 1)

        def b(of=kind):
            if self.random.random() < 0.3:
                count = pick([1, width])
                return f"({of}{width})({', '.join(self.constant(of) for _ in range(count))})"
            return a(of)

        def mask():
            return f"({a()} {pick(COMPARISONS)} {b()})"

        def parts():
            if width < 4:
                return ", ".join(self.scalar(kind, 1) for _ in range(width))
            return ", ".join(self.vector(kind, width // 2, depth - 1) for _ in range(2))

        def reinterpreted():
            # The fourth component of three is undefined.
            shapes = [(of, count) for of in TYPES for count in WIDTHS
                      if bits(of) * count == bits(kind) * width and (count == 3) == (width == 3)]
            return f"as_{name}({self.vector(*pick(shapes), depth - 1)})"

        return pick([
            *[lambda: f"as_{name}({a(plain)} {pick(['+', '-', '*', '<<'])} {b(plain)})"] * 3,
            *[lambda: f"({a()} {pick(['&', '|', '^', '>>'])} {b()})"] * 2,
            *[lambda: f"convert_{name}({a(pick(TYPES))})"] * 2,
            lambda: f"({a()} {pick('/%')} (({b()} & ({kind})63) + ({kind})1))",
            lambda: f"as_{name}({mask()})",
            lambda: f"as_{name}({pick([f'!{a()}', f'{mask()} && {mask()}'])})",
            lambda: f"({mask()} ? {a()} : {b()})",
            lambda: f"({self.condition(0)} ? {a()} : {b()})",
            lambda: f"select({a()}, {b()}, {mask()})",
            lambda: f"{pick(['min', 'max', 'add_sat', 'rotate'])}({a()}, {b()})",
            lambda: f"({name})({parts()})",
            reinterpreted,
        ])()
