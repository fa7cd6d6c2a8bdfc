// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C, "Math Functions", with the results of "Edge Case Behavior".

#include "reference/Accuracy.h"

#include <climits>
#include <cmath>
#include <mpfr.h>

using namespace llvm;

namespace oclconform {
namespace {

/// An MPFR number that a long double holds exactly.
class Real {
public:
  static constexpr mpfr_prec_t Precision = 64;

  explicit Real(double X = 0) {
    mpfr_init2(Number, Precision);
    mpfr_set_d(Number, X, MPFR_RNDN);
  }
  Real(const Real &) = delete;
  Real &operator=(const Real &) = delete;
  ~Real() { mpfr_clear(Number); }

  mpfr_ptr get() { return Number; }

private:
  mpfr_t Number;
};

struct Operands {
  explicit Operands(Lane X)
      : A(real(X, 0)), B(real(X, 1)), C(real(X, 2)),
        Integer(X.size() > 1 ? long(X[1].integer()) : 0) {}

  static double real(Lane X, size_t N) {
    return N < X.size() && X[N].Type.isFloat() ? X[N].real() : 0;
  }

  Real A, B, C;
  long Integer;
};

/// Calls an MPFR function with \p Rounding, and gives its ternary value.
using Function = std::function<int(mpfr_ptr, Operands &, mpfr_rnd_t Rounding)>;

/// Rounded to odd: an inexact result has its last bit set, so that rounding it
/// again, to 53 bits or fewer, equals rounding the true result once.
long double evaluate(const Function &F, Lane X) {
  constexpr int FarBeyondDouble = 4000;
  Operands In(X);
  Real Result;
  mpfr_ptr R = Result.get();
  if (F(R, In, MPFR_RNDZ) != 0 && mpfr_min_prec(R) < Real::Precision)
    (mpfr_signbit(R) ? mpfr_nextbelow : mpfr_nextabove)(R);
  if (mpfr_regular_p(R))
    mpfr_set_exp(R, std::clamp<mpfr_exp_t>(mpfr_get_exp(R), -FarBeyondDouble,
                                           FarBeyondDouble));
  return mpfr_get_ld(R, MPFR_RNDZ);
}

Function of(int (*F)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t)) {
  return [=](mpfr_ptr R, Operands &X, mpfr_rnd_t Mode) {
    return F(R, X.A.get(), Mode);
  };
}
Function of(int (*F)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t)) {
  return [=](mpfr_ptr R, Operands &X, mpfr_rnd_t Mode) {
    return F(R, X.A.get(), X.B.get(), Mode);
  };
}
Function of(int (*F)(mpfr_ptr, mpfr_srcptr, long, mpfr_rnd_t)) {
  return [=](mpfr_ptr R, Operands &X, mpfr_rnd_t Mode) {
    return F(R, X.A.get(), X.Integer, Mode);
  };
}

int reciprocal(mpfr_ptr R, mpfr_srcptr X, mpfr_rnd_t Mode) {
  return mpfr_ui_div(R, 1, X, Mode);
}

/// MPFR's is +infinity at -0, where 1 / sqrt(x) is -infinity.
int reciprocalRoot(mpfr_ptr R, mpfr_srcptr X, mpfr_rnd_t Mode) {
  return (mpfr_zero_p(X) ? reciprocal : mpfr_rec_sqrt)(R, X, Mode);
}

/// MPFR 4.2.0 gives 1 for 1 to the power NaN, as pow does.
int positivePower(mpfr_ptr R, mpfr_srcptr X, mpfr_srcptr Y, mpfr_rnd_t Mode) {
  return mpfr_nan_p(Y) ? mpfr_set(R, Y, Mode) : mpfr_powr(R, X, Y, Mode);
}

int logGamma(mpfr_ptr R, mpfr_srcptr X, mpfr_rnd_t Mode) {
  int Sign = 0;
  return mpfr_lgamma(R, &Sign, X, Mode);
}

int fusedMultiplyAdd(mpfr_ptr R, Operands &X, mpfr_rnd_t Mode) {
  return mpfr_fma(R, X.A.get(), X.B.get(), X.C.get(), Mode);
}

/// Whether C99's annex F or OpenCL gives the result for these arguments, where
/// that is a number other than zero and no multiple of pi.
using EdgeCase = bool (*)(double X, double Y);

bool atZero(double X, double) { return X == 0; }
bool atInfinity(double X, double) { return std::isinf(X); }
bool onAnAxis(double X, double Y) { return X == 0 || Y == 0; }
bool onAnAxisOrFar(double X, double Y) {
  return onAnAxis(X, Y) || std::isinf(X) || std::isinf(Y);
}
bool toTheZero(double, double Y) { return Y == 0; }
bool unitPower(double X, double Y) {
  return Y == 0 || X == 1 || (X == -1 && std::isinf(Y));
}

Expectation expectationOf(const Function &F, EdgeCase Edge, Lane X) {
  Scalar Y = X.back();
  return {.Exact = evaluate(F, X),
          .Prescribed =
              Edge && Edge(X[0].real(),
                           Y.Type.isFloat() ? Y.real() : double(Y.integer()))};
}

LaneExpectation within(Function F, EdgeCase Edge = nullptr) {
  return [F = std::move(F), Edge](Lane X) { return expectationOf(F, Edge, X); };
}

/// For a function that rounds as the device's addition does. In the embedded
/// profile, a sum of zero may be positive whatever its terms.
LaneExpectation likeAddition(Function F) {
  return [F = std::move(F)](Lane X, const TestRound &T) {
    return Expectation{.Exact = evaluate(F, X),
                       .AnyZero = T.Device.Embedded,
                       .DefaultRounding = true};
  };
}

/// For a function whose results a double holds exactly.
LaneExpectation exactly(double (*F)(double)) {
  return [=](Lane X) { return Expectation{F(X[0].real())}; };
}

/// For a function that returns one of its arguments.
LaneExpectation choice(double (*F)(double, double)) {
  return [=](Lane X) {
    double A = X[0].real(), B = X[1].real();
    return Expectation{.Exact = F(A, B), .AnyZero = A == 0 && B == 0};
  };
}

struct Row {
  StringRef Name;
  Function F;
  EdgeCase Edge = nullptr;
};

std::vector<Row> boundedFunctions() {
  return {{"acos", of(mpfr_acos)},
          {"acosh", of(mpfr_acosh)},
          {"acospi", of(mpfr_acospi)},
          {"asin", of(mpfr_asin)},
          {"asinh", of(mpfr_asinh)},
          {"asinpi", of(mpfr_asinpi)},
          {"atan", of(mpfr_atan)},
          {"atan2", of(mpfr_atan2)},
          {"atan2pi", of(mpfr_atan2pi), onAnAxisOrFar},
          {"atanh", of(mpfr_atanh)},
          {"atanpi", of(mpfr_atanpi), atInfinity},
          {"cbrt", of(mpfr_cbrt)},
          {"cos", of(mpfr_cos), atZero},
          {"cosh", of(mpfr_cosh), atZero},
          {"cospi", of(mpfr_cospi), atZero},
          {"erf", of(mpfr_erf), atInfinity},
          {"erfc", of(mpfr_erfc), atInfinity},
          {"exp", of(mpfr_exp), atZero},
          {"exp10", of(mpfr_exp10)},
          {"exp2", of(mpfr_exp2), atZero},
          {"expm1", of(mpfr_expm1), atInfinity},
          {"fmod", of(mpfr_fmod)},
          {"hypot", of(mpfr_hypot), onAnAxis},
          {"log", of(mpfr_log)},
          {"log10", of(mpfr_log10)},
          {"log1p", of(mpfr_log1p)},
          {"log2", of(mpfr_log2)},
          {"pow", of(mpfr_pow), unitPower},
          {"powr", of(positivePower), unitPower},
          {"remainder", of(mpfr_remainder)},
          {"rsqrt", of(reciprocalRoot)},
          {"sin", of(mpfr_sin)},
          {"sinh", of(mpfr_sinh)},
          {"sinpi", of(mpfr_sinpi)},
          {"sqrt", of(mpfr_sqrt)},
          {"tan", of(mpfr_tan)},
          {"tanh", of(mpfr_tanh), atInfinity},
          {"tanpi", of(mpfr_tanpi)},
          {"tgamma", of(mpfr_gamma)}};
}

/// Most integers would only overflow or underflow the result.
void preferSmallExponents(MutableArrayRef<Scalar> X, Random &Rng) {
  int Limit = Rng.below(2) ? 9 : 2 * X[0].Type.maxExponent();
  if (Rng.below(4))
    X[1] = Scalar::wrap(X[1].Type, Rng.between(-Limit, Limit));
}

void addIntegerPowers(References &R) {
  for (const Row &Power :
       {Row{"ldexp", of(mpfr_mul_2si)}, Row{"pown", of(mpfr_pow_si), toTheZero},
        Row{"rootn", of(mpfr_rootn_si)}})
    R.add(Power.Name, approximateLanes(within(Power.F, Power.Edge))
                          .prepare(fixLanes(preferSmallExponents)));
}

/// Nothing is asked of a native_ function, so this only tells one that is some
/// use from one that is not, on arguments that trouble none.
Reference native(const Function &F) {
  auto Expect = [=](Lane X) {
    return Expectation{.Exact = evaluate(F, X),
                       .Ulps = 0x1p14,
                       .Excuse = NoBound,
                       .Slack = 0x1p-9};
  };
  return approximateLanes(Expect)
      .when([](const Test &T) { return T.Result.Type == FloatType; })
      .prepare(fixLanes([](MutableArrayRef<Scalar> X, Random &Rng) {
        for (Scalar &S : X)
          S = Scalar::round(S.Type, Rng.real(0.25, 1.25));
      }));
}

void addReducedAccuracy(References &R) {
  auto Add = [&](StringRef Name, const Function &F, EdgeCase Edge = nullptr,
                 double Limit = INFINITY) {
    R.add("native_" + Name, native(F));
    auto Expect = [=](Lane X) {
      Expectation E = expectationOf(F, Edge, X);
      E.MayFlush = true;
      return E;
    };
    // Subnormal arguments are optional too.
    auto Fix = [=](MutableArrayRef<Scalar> X, Random &Rng) {
      for (Scalar &S : X)
        if (S.isSubnormal() ||
            (std::isfinite(S.real()) && std::fabs(S.real()) > Limit))
          S = Scalar::round(S.Type, Rng.real(-0x1p16, 0x1p16));
    };
    R.add("half_" + Name, approximateLanes(Expect).prepare(fixLanes(Fix)));
  };
  Add("cos", of(mpfr_cos), atZero, 0x1p16);
  Add("sin", of(mpfr_sin), nullptr, 0x1p16);
  Add("tan", of(mpfr_tan), nullptr, 0x1p16);
  Add("divide", of(mpfr_div));
  Add("exp", of(mpfr_exp), atZero);
  Add("exp2", of(mpfr_exp2), atZero);
  Add("exp10", of(mpfr_exp10));
  Add("log", of(mpfr_log));
  Add("log2", of(mpfr_log2));
  Add("log10", of(mpfr_log10));
  Add("powr", of(positivePower), unitPower);
  Add("recip", of(reciprocal));
  Add("rsqrt", of(reciprocalRoot));
  Add("sqrt", of(mpfr_sqrt));
}

Expectation nextAfter(Lane X, const TestRound &T) {
  double From = X[0].real(), To = X[1].real();
  if (std::isunordered(From, To))
    return {NAN};
  if (From == To)
    return {To};
  if (From == 0) {
    Expectation E{std::copysign(Scalar{X[0].Type, 1}.real(), To)};
    if (!T.support(X[0].Type).Denormals)
      E.Alternatives = {std::copysign(X[0].Type.smallestNormal(), To)};
    return E;
  }
  return {Scalar{X[0].Type, X[0].Bits + ((From < To) == (From > 0) ? 1 : -1)}
              .real()};
}

Expectation integerExponent(Lane X) {
  // FP_ILOGB0 and FP_ILOGBNAN each have two permitted values.
  double A = X[0].real();
  if (A == 0 || std::isnan(A))
    return {.Exact = INT_MIN,
            .Alternatives = {A == 0 ? -1.0L * INT_MAX : INT_MAX}};
  return {static_cast<long double>(std::ilogb(A))};
}

Expectation multiplyAdd(Lane X, const TestRound &T) {
  // A product of two floats is exact in a double. A sum of two floats is not,
  // but a double is wide enough that rounding twice does no harm.
  ScalarType Type = X[0].Type;
  double Product = X[0].real() * X[1].real(), Addend = X[2].real();
  bool Bounded = Type == FloatType && !T.Device.Embedded;
  Expectation E{.Exact = evaluate(fusedMultiplyAdd, X),
                .Alternatives = {Scalar::round(Type, Product).real() + Addend},
                .Ulps = 0,
                .Excuse = Bounded ? nullptr : NoBound,
                .AnyZero = !Bounded};
  if (!T.support(Type).Denormals && Product != 0 &&
      std::fabs(Product) < Type.smallestNormal()) {
    E.Alternatives.push_back(Addend);
    E.AnyZero = true;
  }
  return E;
}

/// Only float in the full profile has a bound. Elsewhere the arguments are
/// integers so small that no step can round.
void prepareMultiplyAdd(TestRound &T) {
  if (T.Result.type() != FloatType || T.Device.Embedded)
    fixLanes([](MutableArrayRef<Scalar> X, Random &Rng) {
      for (Scalar &S : X)
        S = Scalar::round(S.Type, Rng.between(1, 30) * (Rng.below(2) ? 1 : -1));
    })(T);
}

void addExactFunctions(References &R) {
  auto Add = [&](StringRef Name, LaneExpectation Expect) {
    R.add(Name, approximateLanes(std::move(Expect)));
  };
  Add("ceil", exactly([](double X) { return std::ceil(X); }));
  Add("fabs", exactly([](double X) { return std::fabs(X); }));
  Add("floor", exactly([](double X) { return std::floor(X); }));
  Add("logb", exactly([](double X) { return std::logb(X); }));
  Add("rint", exactly([](double X) { return std::nearbyint(X); }));
  Add("round", exactly([](double X) { return std::round(X); }));
  Add("trunc", exactly([](double X) { return std::trunc(X); }));
  Add("copysign", [](Lane X) {
    return Expectation{std::copysign(X[0].real(), X[1].topBit() ? -1.0 : 1.0)};
  });
  Add("fmax", choice([](double X, double Y) { return std::fmax(X, Y); }));
  Add("fmin", choice([](double X, double Y) { return std::fmin(X, Y); }));
  Add("maxmag", choice([](double X, double Y) {
        if (std::islessgreater(std::fabs(X), std::fabs(Y)))
          return std::fabs(X) > std::fabs(Y) ? X : Y;
        return std::fmax(X, Y);
      }));
  Add("minmag", choice([](double X, double Y) {
        if (std::islessgreater(std::fabs(X), std::fabs(Y)))
          return std::fabs(X) < std::fabs(Y) ? X : Y;
        return std::fmin(X, Y);
      }));
  Add("fdim", likeAddition(of(mpfr_dim)));
  Add("fma", likeAddition(fusedMultiplyAdd));
  Add("ilogb", integerExponent);
  Add("nan", [](Lane) { return Expectation{NAN}; });
  Add("nextafter", nextAfter);
  R.add("mad", approximateLanes(multiplyAdd).prepare(prepareMultiplyAdd));
}

Expectation fraction(Lane X) {
  double A = X[0].real();
  if (A == 0 || std::isinf(A))
    return {std::copysign(0.0, A)};
  Scalar Floor = Scalar::round(X[0].Type, std::floor(A));
  long double BelowOne = 1 - std::ldexp(1.0L, -X[0].Type.precision());
  return {.Exact = std::min(evaluate(of(mpfr_sub), {X[0], Floor}), BelowOne),
          .AnyZero = A == std::floor(A),
          .DefaultRounding = true};
}

Expectation binaryExponent(Lane X) {
  int Exponent = 0;
  if (std::isfinite(X[0].real()))
    std::frexp(X[0].real(), &Exponent);
  return {static_cast<long double>(Exponent)};
}

std::optional<Expectation> signOfGamma(Lane X) {
  double A = X[0].real();
  if (!std::isfinite(A))
    return std::nullopt;
  if (A <= 0 && A == std::floor(A))
    return Expectation{0};
  return Expectation{A < 0 && std::fmod(std::floor(A), 2) != 0 ? -1.0L : 1.0L};
}

Expectation quotient(Lane X, const TestRound &T) {
  constexpr unsigned Bits = 7;
  Operands In(X);
  Real Remainder;
  long Quotient = 0;
  mpfr_remquo(Remainder.get(), &Quotient, In.A.get(), In.B.get(), MPFR_RNDN);
  if (mpfr_nan_p(Remainder.get()))
    return {0};
  bool Tiny = T.mayHaveLostAStep(mpfr_get_ld(Remainder.get(), MPFR_RNDN),
                                 {X[0].Type, 0});
  return {.Exact = static_cast<long double>(Quotient % (1 << Bits)),
          .Excuse = Tiny ? TestRound::LostAStep : nullptr,
          .LowBits = Bits};
}

void addFunctionsWithTwoResults(References &R) {
  R.add("fract", approximateLanes(fraction, exactly([](double X) {
                                    return std::floor(X);
                                  })));
  R.add("frexp", approximateLanes(exactly([](double X) {
                                    int Exponent = 0;
                                    return std::frexp(X, &Exponent);
                                  }),
                                  binaryExponent));
  R.add("modf",
        approximateLanes(exactly([](double X) {
                           double Integral = 0;
                           return std::modf(X, &Integral);
                         }),
                         exactly([](double X) { return std::trunc(X); })));
  R.add("remquo", approximateLanes(within(of(mpfr_remainder)), quotient));
  R.add("sincos",
        approximateLanes(within(of(mpfr_sin)), within(of(mpfr_cos), atZero)));

  LaneExpectation Gamma = within(of(logGamma));
  R.add("lgamma", approximateLanes(Gamma));
  R.add("lgamma_r", approximateLanes(Gamma, signOfGamma));
}

const RegisterReferences Registered([](References &R) {
  for (const Row &Bounded : boundedFunctions())
    R.add(Bounded.Name, approximateLanes(within(Bounded.F, Bounded.Edge)));
  addIntegerPowers(R);
  addReducedAccuracy(R);
  addExactFunctions(R);
  addFunctionsWithTwoResults(R);
});

} // namespace
} // namespace oclconform
