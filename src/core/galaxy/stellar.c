#include "core/galaxy/stellar.h"

#include "core/base/memory.h"
#include "core/math/elementary.h"

#define LN_10 2.302585092994046
#define SUN_BOLOMETRIC_MAG 4.74

/* B−V hardly changes among dwarfs fainter than this, and the catalogue's is often a neighbour's. */
#define RED_DWARF_MAG 8.0

/* A yellow or red star this much brighter than a dwarf of its colour is a giant. Light alone does
 * not give its mass, so it gets that of a typical one. */
#define GIANT_EXCESS_MAG 2.5
#define GIANT_FAINTEST_MAG 3.8
#define GIANT_COLOUR_INDEX 0.75
#define GIANT_MASS_SUNS 1.5

typedef enum { TEMPERATURE, COLOUR_INDEX, VISUAL, CORRECTION, BOLOMETRIC, MASS } Column;

/* Pecaut and Mamajek's main sequence: kelvins, B−V, absolute V, bolometric correction, their sum,
 * and solar masses. */
#define ROW(kelvins, index, visual, correction, suns)                                              \
    kelvins, index, visual, correction, (visual) + (correction), suns
static const double DWARFS[][MASS + 1] = {
    {ROW(20600, -0.215, -1.80, -2.03, 7.3)}, /* B2 */
    {ROW(15700, -0.156, -0.85, -1.34, 4.7)}, /* B5 */
    {ROW(12300, -0.109, 0.00, -0.73, 3.38)}, /* B8 */
    {ROW(9700, 0.000, 0.99, -0.21, 2.33)},   /* A0 */
    {ROW(8840, 0.070, 1.35, -0.07, 2.06)},   /* A2 */
    {ROW(8100, 0.160, 2.01, 0.00, 1.86)},    /* A5 */
    {ROW(7220, 0.295, 2.57, 0.01, 1.60)},    /* F0 */
    {ROW(6550, 0.440, 3.37, -0.02, 1.32)},   /* F5 */
    {ROW(5930, 0.595, 4.48, -0.065, 1.07)},  /* G0 */
    {ROW(5770, 0.650, 4.80, -0.085, 1.00)},  /* G2 */
    {ROW(5480, 0.730, 5.30, -0.14, 0.93)},   /* G8 */
    {ROW(5290, 0.816, 5.78, -0.195, 0.86)},  /* K0 */
    {ROW(5100, 0.884, 6.07, -0.26, 0.82)},   /* K2 */
    {ROW(4870, 0.990, 6.53, -0.365, 0.76)},  /* K3 */
    {ROW(4440, 1.150, 7.28, -0.63, 0.70)},   /* K5 */
    {ROW(4090, 1.340, 8.20, -0.93, 0.64)},   /* K7 */
    {ROW(3850, 1.420, 8.80, -1.15, 0.585)},  /* M0 */
    {ROW(3660, 1.485, 9.64, -1.42, 0.51)},   /* M1 */
    {ROW(3560, 1.505, 10.21, -1.62, 0.45)},  /* M2 */
    {ROW(3430, 1.530, 11.15, -1.93, 0.36)},  /* M3 */
    {ROW(3210, 1.650, 12.61, -2.51, 0.24)},  /* M4 */
    {ROW(3060, 1.830, 14.15, -3.11, 0.16)},  /* M5 */
};

/* Interpolates between rows, and holds at the table's ends. */
static double dwarf(Column wanted, Column given, double value)
{
    for (size_t row = 1;; row++) {
        const double *above = DWARFS[row - 1], *below = DWARFS[row];
        const double share = (value - above[given]) / (below[given] - above[given]);
        if (share <= 1 || row + 1 == COUNT_OF(DWARFS))
            return above[wanted] + math_clamp(share, 0, 1) * (below[wanted] - above[wanted]);
    }
}

/* Flower's fit for all but supergiants, with the coefficients as Torres corrected them. */
static double giant_temperature_k(double colour_index)
{
    static const double TERMS[] = {3.979145106714099,  -0.654992268598245, 1.740690042385095,
                                   -4.608815154057166, 6.792599779944473,  -5.396909891322525,
                                   2.192970376522490,  -0.359495739295671};
    return math_exp(LN_10 * MATH_POLYNOMIAL(TERMS, colour_index));
}

/* The number in a white dwarf's type is 50,400 K over its temperature. 0 if it has none. */
static double temperature_index(const char *spectrum)
{
    const char *digit = spectrum;
    while (*digit >= 'A')
        digit++;
    if (*digit < '1' || *digit > '9')
        return 0;
    return digit[0] - '0' + (digit[1] == '.' ? (digit[2] - '0') / 10.0 : 0);
}

/* Nauenberg's radius of a degenerate star, solved for the mass. */
static double white_dwarf_mass_suns(double radius_suns)
{
    const double chandrasekhar_suns = 1.433, scaled = radius_suns / 0.0112;
    const double square = scaled * scaled;
    return chandrasekhar_suns * math_pow((sqrt(square * square + 4) - square) / 2, 1.5);
}

void stellar_figures(const CatalogueEntry *entry, Star *star)
{
    const char *spectrum = &CATALOGUE_TEXT[entry->spectrum];
    const double visual = entry->absolute_mmag / 1e3, colour_index = entry->colour_index_mmag / 1e3;
    const bool has_colour = entry->colour_index_mmag != NO_COLOUR_INDEX;
    const bool white_dwarf = spectrum[0] == 'D';
    const bool giant = has_colour && colour_index > GIANT_COLOUR_INDEX &&
                       visual < dwarf(VISUAL, COLOUR_INDEX, colour_index) - GIANT_EXCESS_MAG &&
                       visual < GIANT_FAINTEST_MAG;

    if (white_dwarf && temperature_index(spectrum) > 0)
        star->temperature_k = 50400 / temperature_index(spectrum);
    else if (giant)
        star->temperature_k = giant_temperature_k(colour_index);
    else if (has_colour && (white_dwarf || visual < RED_DWARF_MAG))
        star->temperature_k = dwarf(TEMPERATURE, COLOUR_INDEX, colour_index);
    else
        star->temperature_k = dwarf(TEMPERATURE, VISUAL, visual);

    const double bolometric = visual + dwarf(CORRECTION, TEMPERATURE, star->temperature_k);
    const double coolness = SUN_TEMPERATURE_K / star->temperature_k;
    star->luminosity_suns = math_exp(0.4 * LN_10 * (SUN_BOLOMETRIC_MAG - bolometric));
    star->radius_suns = sqrt(star->luminosity_suns) * coolness * coolness;
    if (white_dwarf)
        star->mass_suns = white_dwarf_mass_suns(star->radius_suns);
    else
        star->mass_suns = giant ? GIANT_MASS_SUNS : dwarf(MASS, BOLOMETRIC, bolometric);
}

uint32_t stellar_colour(double temperature_k)
{
    /* Planck's law at one wavelength for each primary, against sRGB's white. */
    static const double WAVELENGTHS_M[] = {620e-9, 540e-9, 450e-9};
    const double second_constant_mk = 1.438777e-2, white_k = 6500, gamma = 2.2;

    double light[3], brightest = 0;
    for (int i = 0; i < 3; i++) {
        const double quantum_k = second_constant_mk / WAVELENGTHS_M[i];
        light[i] = (math_exp(quantum_k / white_k) - 1) / (math_exp(quantum_k / temperature_k) - 1);
        brightest = math_max(brightest, light[i]);
    }
    uint32_t colour = 0;
    for (int i = 0; i < 3; i++)
        colour = colour << 8 | (uint32_t)round(255 * math_pow(light[i] / brightest, 1 / gamma));
    return colour;
}
