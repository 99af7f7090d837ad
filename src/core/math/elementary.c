/* Each function shrinks its argument exactly, then sums a Taylor series whose first missing term
 * is far below the last bit. */
#include "core/math/elementary.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

/* A number with twice the usual precision: high + low, where low is what high rounded away. */
typedef struct {
    double high, low;
} Wide;

static const Wide HALF_PI = {PI / 2, 6.123233995736766e-17};

/* The high part has 40 bits, so that its product with any exponent is exact. */
static const Wide LN2 = {0x1.62e42fefa2p-1, 0x1.9ef35793c7673p-41};

static Wide exact_sum(double a, double b)
{
    const double sum = a + b;
    const double from_b = sum - a;
    return (Wide){sum, (a - (sum - from_b)) + (b - from_b)};
}

static Wide halves(double x)
{
    const double scaled = x * (0x1p27 + 1);
    const double high = scaled - (scaled - x);
    return (Wide){high, x - high};
}

/* Dekker's product, since WebAssembly has no fused multiply-add. */
static Wide exact_product(double a, double b)
{
    const Wide p = halves(a), q = halves(b);
    const double product = a * b;
    const double error = (p.high * q.high - product) + p.high * q.low + p.low * q.high;
    return (Wide){product, error + p.low * q.low};
}

/* Adding this and taking it away again rounds anything below 2^51 to a whole number. */
#define ROUNDER 0x1.8p52

/* angle - quarters × π/2. The first three pieces of π/2 have 27 bits each, so their products are
 * exact for up to 2^26 quarters. */
static Wide remove_quarter_turns(double angle_rad, double quarters)
{
    const double rough = angle_rad - quarters * 0x1.921fb54p+0 - quarters * 0x1.10b46p-30;
    const double third = quarters * 0x1.1a6263p-54;
    const double high = rough - third;
    return (Wide){high, (rough - high) - third - quarters * 0x1.8a2e03707344ap-81};
}

/* For angles within π/4 of zero. */
static SinCos small_sincos(Wide angle)
{
    static const double SINE[] = {
        -1.0 / 6,        1.0 / 120,        -1.0 / 5040,          1.0 / 362880,
        -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000, 1.0 / 355687428096000,
    };
    static const double COSINE[] = {
        1.0 / 24,        -1.0 / 720,         1.0 / 40320,          -1.0 / 3628800,
        1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000,
    };
    const double x = angle.high, square = x * x;
    const double sine_rest = x * square * MATH_POLYNOMIAL(SINE, square) + angle.low;
    const double cosine_rest = square * square * MATH_POLYNOMIAL(COSINE, square) - x * angle.low;
    return (SinCos){x + sine_rest, 1 - (square / 2 - cosine_rest)};
}

SinCos math_sincos(double angle_rad)
{
    /* After rounding, the low bits of the sum count the quarter turns. */
    const union {
        double value;
        uint64_t bits;
    } sum = {angle_rad * (2 / PI) + ROUNDER};
    const SinCos small = small_sincos(remove_quarter_turns(angle_rad, sum.value - ROUNDER));

    const double sines[] = {small.sin, small.cos, -small.sin, -small.cos};
    return (SinCos){sines[sum.bits % 4], sines[(sum.bits + 1) % 4]};
}

double math_sin(double angle_rad)
{
    return math_sincos(angle_rad).sin;
}

double math_cos(double angle_rad)
{
    return math_sincos(angle_rad).cos;
}

/* For slopes from 0 to 1: the angle of the eighth below, plus the angle from there. */
static double shallow_atan(double slope)
{
    static const double EIGHTHS_RAD[] = {
        0,
        0.12435499454676144,
        0.24497866312686414,
        0.35877067027057225,
        0.4636476090008061,
        0.5585993153435624,
        0.6435011087932844,
        0.7188299996216245,
        PI / 4,
    };
    static const double SERIES[] = {
        -1.0 / 3, 1.0 / 5, -1.0 / 7, 1.0 / 9, -1.0 / 11, 1.0 / 13, -1.0 / 15, 1.0 / 17,
    };
    const int eighths = (int)(slope * 8);
    const double below = eighths / 8.0;
    const double x = (slope - below) / (1 + slope * below), square = x * x;
    return EIGHTHS_RAD[eighths] + (x + x * square * MATH_POLYNOMIAL(SERIES, square));
}

double math_atan2(double y, double x)
{
    if (isnan(x) || isnan(y))
        return NAN;
    const double small = math_min(fabs(x), fabs(y)), large = math_max(fabs(x), fabs(y));
    const double slope = small == 0 ? 0 : small == large ? 1 : small / large;

    /* Measure from the nearest axis. */
    const bool steep = fabs(y) > fabs(x), leftward = signbit(x) != 0;
    const double quarters = steep ? 1 : leftward ? 2 : 0;
    const double from_axis = steep == leftward ? shallow_atan(slope) : -shallow_atan(slope);
    return copysign(quarters * HALF_PI.high + (from_axis + quarters * HALF_PI.low), y);
}

double math_acos(double x)
{
    const double cosine = math_clamp(x, -1, 1);
    return math_atan2(sqrt((1 - cosine) * (1 + cosine)), cosine);
}

static double wide_exp(Wide x)
{
    static const double SERIES[] = {
        1.0 / 2,     1.0 / 6,      1.0 / 24,      1.0 / 120,      1.0 / 720,       1.0 / 5040,
        1.0 / 40320, 1.0 / 362880, 1.0 / 3628800, 1.0 / 39916800, 1.0 / 479001600, 1.0 / 6227020800,
    };
    if (!(fabs(x.high) < 800))
        return x.high < 0 ? 0 : x.high * INFINITY;

    const double doublings = (x.high * (1 / LN2.high) + ROUNDER) - ROUNDER;
    const double rest = (x.high - doublings * LN2.high) + (x.low - doublings * LN2.low);
    return ldexp(1 + (rest + rest * rest * MATH_POLYNOMIAL(SERIES, rest)), (int)doublings);
}

double math_exp(double x)
{
    return wide_exp((Wide){x, 0});
}

/* For finite x > 0, from log m = 2 atanh((m - 1) / (m + 1)). The extra bits are for math_pow,
 * which multiplies the error by its exponent. */
static Wide wide_log(double x)
{
    static const double SERIES[] = {
        2.0 / 3,  2.0 / 5,  2.0 / 7,  2.0 / 9,  2.0 / 11, 2.0 / 13,
        2.0 / 15, 2.0 / 17, 2.0 / 19, 2.0 / 21, 2.0 / 23,
    };
    int exponent;
    double mantissa = frexp(x, &exponent);
    if (mantissa * mantissa < 0.5) {
        mantissa *= 2;
        exponent--;
    }

    const Wide divisor = exact_sum(mantissa, 1);
    const double ratio = (mantissa - 1) / divisor.high, square = ratio * ratio;
    const Wide product = exact_product(ratio, divisor.high);
    const double remainder = (mantissa - 1 - product.high) - product.low - ratio * divisor.low;
    const double rest = 2 * remainder / divisor.high * (1 + square) +
                        ratio * square * MATH_POLYNOMIAL(SERIES, square);

    const Wide leading = exact_sum(exponent * LN2.high, 2 * ratio);
    return exact_sum(leading.high, leading.low + (rest + exponent * LN2.low));
}

double math_log(double x)
{
    if (x > 0)
        return isinf(x) ? x : wide_log(x).high;
    return x == 0 ? -INFINITY : NAN;
}

double math_pow(double base, double exponent)
{
    if (exponent == 0 || base == 1)
        return 1;
    if (!(base > 0) || isinf(base))
        return math_exp(exponent * math_log(base));

    const Wide logarithm = wide_log(base);
    const Wide product = exact_product(exponent, logarithm.high);
    return wide_exp((Wide){product.high, product.low + exponent * logarithm.low});
}

double math_asinh(double x)
{
    const double size = fabs(x);
    if (!(size < 0x1p28))
        return copysign(math_log(size) + LN2.low + LN2.high, x);

    /* log(1 + excess), keeping the bits of a small excess that the sum would lose. */
    const Wide sum = exact_sum(1, size + x * x / (1 + sqrt(1 + x * x)));
    const Wide logarithm = wide_log(sum.high);
    return copysign(logarithm.high + (logarithm.low + sum.low / sum.high), x);
}

double math_cbrt(double x)
{
    if (x == 0 || !isfinite(x))
        return x;
    int exponent;
    const double mantissa = frexp(fabs(x), &exponent);
    const int spare = (exponent % 3 + 3) % 3;
    const double cube = mantissa * (1 << spare); /* From 1/2 to 4. */

    /* A line within 7%, two steps of Halley's method, and one of Newton's to settle the end. */
    double root = 0.73 + 0.23 * cube;
    for (int i = 0; i < 2; i++) {
        const double cubed = root * root * root;
        root *= (cubed + 2 * cube) / (2 * cubed + cube);
    }
    root -= (root - cube / (root * root)) / 3;
    return copysign(ldexp(root, (exponent - spare) / 3), x);
}
