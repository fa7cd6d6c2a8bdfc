# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""LLVM's operations and intrinsics, on types that SPIR-V has and on types that it lacks.

A body computes %r from %a, %b and %c, and is never poison. In it, T is the type, S its scalar, B
the booleans of its shape, W the same shape with 64-bit integers, and $n a constant of type T.
"""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Case:
    name: str
    type: str
    body: str
    result: str
    # A math function may be some units in the last place off.
    inexact: bool = False


def shape(type):
    """The number of lanes, 0 for a scalar, and the scalar."""
    match = re.fullmatch(r"<(\d+) x (.*)>", type)
    return (int(match[1]), match[2]) if match else (0, type)


def like(type, scalar):
    lanes = shape(type)[0]
    return f"<{lanes} x {scalar}>" if lanes else scalar


def splat(type, value):
    lanes, scalar = shape(type)
    return f"splat ({scalar} {value})" if lanes else value


def bits(scalar):
    return {"float": 32, "double": 64}.get(scalar) or int(scalar[1:])


def case(name, type, body, result="T", inexact=False):
    scalar = shape(type)[1]

    def fill(text):
        text = text.replace("$bits", f"${bits(scalar)}")
        text = re.sub(r"\$(-?[\d.]+)", splat(type, r"\1"), text)
        text = re.sub(r"\blike\((\w+)\)", lambda match: like(type, match[1]), text)
        names = {"T": type, "S": scalar, "B": like(type, "i1"), "W": like(type, "i64")}
        return re.sub(r"\b[TSBW]\b", lambda match: names[match[0]], text).replace("; ", "\n  ")

    return Case(name, type, fill(body), fill(result), inexact)


def call(name, type, arguments="T %a", result="T", before="", inexact=False):
    return case(name, type, f"{before}%r = call {result} @llvm.{name}({arguments})", result,
                inexact)


def member(name, type, pair, index, arguments="T %a", before=""):
    both = f"{{{', '.join(pair)}}}"
    return case(f"{name}[{index}]", type, f"{before}%p = call {both} @llvm.{name}({arguments}); "
                f"%r = extractvalue {both} %p, {index}", pair[index], name == "sincos")


def on_integers(type):
    lanes, scalar = shape(type)
    width, two = bits(scalar), "T %a, T %b"
    count = "%n = urem T %b, $bits; " if width > 1 else "%n = and T %b, $0; "
    for op in "add sub mul and or xor".split():
        yield case(op, type, f"%r = {op} T %a, %b")
    for op in "shl lshr ashr".split():
        yield case(op, type, f"{count}%r = {op} T %a, %n")
    for op in "udiv urem sdiv srem".split() if width > 2 else []:
        yield case(op, type, "%m = add T %b, $1; %bad = icmp ult T %m, $2; "
                   f"%d = select B %bad, T $3, T %b; %r = {op} T %a, %d")
    for op in "eq ne ult ule slt sge".split():
        yield case(f"icmp.{op}", type, f"%r = icmp {op} T %a, %b", "B")
    yield case("select", type, "%t = icmp ult T %a, %b; %r = select B %t, T %c, T %b")
    for other in (3, 16, 40, 64, 100):
        for op in ("zext", "sext") if other > width else ("trunc",) * (other < width):
            yield case(f"{op}.{other}", type, f"%r = {op} T %a to like(i{other})",
                       f"like(i{other})")
    # The x86 backend is wrong for an integer beyond the range of the float.
    for real in ("float", "double")[width > 128:]:
        for to, back in (("sitofp", "fptosi"), ("uitofp", "fptoui")):
            yield case(f"{to}.{real}", type, f"%r = {to} T %a to like({real})", f"like({real})")
            if width > 2:
                yield case(f"{back}.{real}", type, f"%h = lshr T %a, $2; "
                           f"%f = {to} T %h to like({real}); %r = {back} like({real}) %f to T")
    for name in "smax smin umax umin sadd.sat ssub.sat uadd.sat usub.sat".split():
        yield call(name, type, two)
    for name in ("sshl.sat", "ushl.sat"):
        yield call(name, type, "T %a, T %n", before=count)
    for name in "sadd uadd ssub usub smul umul".split():
        for index in (0, 1):
            yield member(f"{name}.with.overflow", type, ("T", "B"), index, two)
    for name in ("abs", "ctlz", "cttz"):
        yield call(name, type, "T %a, i1 false")
    for name in ["ctpop", "bitreverse"] + ["bswap"] * (width % 16 == 0):
        yield call(name, type)
    for name in ("fshl", "fshr"):
        yield call(name, type, "T %a, T %b, T %c")
        yield case(f"{name}.constant", type, f"%r = call T @llvm.{name}(T %a, T %b, T $-1)")
        yield case(f"{name}.rotate", type, f"%r = call T @llvm.{name}(T %a, T %a, T %c)")
    for name in ("scmp", "ucmp"):
        yield call(name, type, two, "like(i8)")
    if lanes:
        yield from on_lanes(type)
        for name in "add mul and or xor smax smin umax umin".split():
            yield call(f"vector.reduce.{name}", type, result="S")
    else:
        labels = " ".join(f"T ${value}, label %on{value}" for value in (0, -1))
        yield case("switch", type, f"switch T %a, label %end [{labels}]; on0:; br label %end; "
                   "on-1:; br label %end; end:; %r = phi T [%b, %entry], [%c, %on0], [%a, %on-1]")


def on_lanes(type):
    lanes, scalar = shape(type)
    mask = ", ".join(f"i32 {(index * 5 + 1) % (2 * lanes)}" for index in range(6))
    yield case("shufflevector", type, f"%r = shufflevector T %a, T %b, <6 x i32> <{mask}>",
               "<6 x S>")
    lane = f"%i = urem i32 %row, {lanes}; "
    yield case("extractelement", type, f"{lane}%r = extractelement T %a, i32 %i", "S")
    yield case("insertelement", type, f"{lane}%e = extractelement T %b, i32 0; "
               "%r = insertelement T %a, S %e, i32 %i")
    if scalar.startswith("i") and bits(scalar) in (8, 16, 32, 64):
        slot = "%m = icmp ult T %a, %b; store T %c, ptr %slot; "
        yield call("masked.load", type, "ptr align 1 %slot, B %m, T %a", before=slot)
        yield call("masked.expandload", type, "ptr %slot, B %m, T %a", before=slot)
        for name in ("store", "compressstore"):
            yield case(f"masked.{name}", type, f"{slot}call void @llvm.masked.{name}"
                       "(T %a, ptr align 1 %slot, B %m); %r = load T, ptr %slot")


def on_floats(type):
    for name in "fabs ceil floor trunc rint nearbyint round roundeven canonicalize".split():
        yield call(name, type)
    for name in "maximum minimum maximumnum minimumnum".split():
        yield call(name, type, "T %a, T %b")
    # The sign of a NaN, and which zero is the larger, are not defined for these.
    number = "%t = fcmp one T %b, $0.0; %n = select B %t, T %b, T $-2.0; "
    for name in ("maxnum", "minnum", "copysign"):
        yield call(name, type, "T %a, T %n", before=number)
    yield call("fma", type, "T %a, T %b, T %c")
    yield case("frem", type, "%r = frem T %a, %b")
    for name in "sqrt asin acos atan sinh cosh tanh exp exp2 exp10 log log2 log10".split():
        yield call(name, type, inexact=True)
    for name in ("pow", "atan2"):
        yield call(name, type, "T %a, T %b", inexact=True)
    yield call("powi", type, "T %a, i32 3", inexact=True)
    yield call("ldexp", type, "T %a, like(i32) %e", before="%t = fcmp olt T %b, %c; "
               "%e = sext B %t to like(i32); ")
    # PoCL's sine of a vector is wrong when its lanes differ greatly in size, from source too.
    small = ("%s = call T @llvm.fabs(T %a); %t = fcmp olt T %s, $100.0; "
             "%n = select B %t, T %a, T $2.5; ")
    for name in ("sin", "cos", "tan"):
        yield call(name, type, "T %n", before=small, inexact=True)
    for index in (0, 1):
        yield member("modf", type, ("T", "T"), index)
        yield member("sincos", type, ("T", "T"), index, "T %n", small)
        yield member("frexp", type, ("T", "like(i32)"), index, "T %n", small)
    for name in "lrint llrint".split() + "lround llround".split() * (not shape(type)[0]):
        yield call(name, type, "T %n", "W", small)
    for width in (1, 7, 32, 64, 90):
        for name in ("fptosi.sat", "fptoui.sat"):
            yield case(f"{name}.{width}", type, f"%r = call like(i{width}) @llvm.{name}(T %a)",
                       f"like(i{width})")
    for classes in (3, 0x18, 0x60, 0x90, 0x1f8, 0x204, 0x380):
        yield case(f"is.fpclass.{classes}", type,
                   f"%r = call B @llvm.is.fpclass(T %a, i32 {classes})", "B")
    if shape(type)[0]:
        yield from on_lanes(type)
        for name in ("fadd", "fmul"):
            yield call(f"vector.reduce.{name}", type, "S 2.0, T %a", "S")
        for name in ("fmaximum", "fminimum"):
            yield call(f"vector.reduce.{name}", type, result="S")
        for name in ("fmax", "fmin"):
            yield call(f"vector.reduce.{name}", type, "T %n", "S", number)


INTEGERS = ["i1", "i3", "i8", "i24", "i32", "i48", "i64", "i65", "i128", "i256",
            "<4 x i1>", "<5 x i1>", "<1 x i64>", "<3 x i32>", "<4 x i5>", "<7 x i16>", "<2 x i80>",
            "<32 x i8>"]
FLOATS = ["float", "double", "<4 x float>", "<5 x float>", "<1 x double>"]
CASES = [each for type in INTEGERS for each in on_integers(type)]
CASES += [each for type in FLOATS for each in on_floats(type)]
