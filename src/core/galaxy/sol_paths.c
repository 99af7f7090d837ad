/* How Sol's bodies move. The mean elements are JPL's. */
#include <stddef.h>

#include "core/galaxy/sol_tables.h"
#include "core/math/elementary.h"
#include "core/orbit/body.h"

#define DAYS_PER_CENTURY (CENTURY_S / DAY_S)

/* Bodies that follow a series. Their mean orbits only size spheres of influence and maps. */
static const struct {
    double semi_major_axis_m, eccentricity, span_days;
} SERIES_ORBITS[SOL_BODY_COUNT] = {
    [SOL_MERCURY] = {0.38709927 * AU_M, 0.20563593, 8},
    [SOL_VENUS] = {0.72333566 * AU_M, 0.00677672, 32},
    [SOL_EARTH] = {1.00000261 * AU_M, 0.01671123, 16},
    [SOL_LUNA] = {384400e3, 0.0554, 8},
    [SOL_MARS] = {1.52371034 * AU_M, 0.09339410, 64},
    [SOL_JUPITER] = {5.20288700 * AU_M, 0.04838624, 128},
    [SOL_SATURN] = {9.53667594 * AU_M, 0.05386179, 128},
    [SOL_URANUS] = {19.18916464 * AU_M, 0.04725744, 128},
    [SOL_NEPTUNE] = {30.06992276 * AU_M, 0.00859048, 128},
};

/* An ellipse whose node and periapsis drift. */
typedef struct {
    SolBody body;
    double epoch_jd, semi_major_axis_km, eccentricity;
    double inclination_deg, node_deg, periapsis_deg, mean_anomaly_deg;
    double longitude_deg_per_day, node_deg_per_century, periapsis_deg_per_century;
    const IauAxes *plane; /* Null for the ecliptic. */
} DriftingOrbit;

#define LAPLACE_PLANE(ra, dec) (&(const IauAxes){.ra_deg = (ra), .dec_deg = (dec)})

/* Pluto's is from Standish's table for 1800 to 2050, and is its barycentre's with Charon. */
static const DriftingOrbit DRIFTING_ORBITS[] = {
    {SOL_IO, 2450464.5, 421800, 0.0041, 0.036, 43.977, 84.129, 342.021, 203.4889583, -4851.752,
     -22153.846, LAPLACE_PLANE(268.057, 64.495)},
    {SOL_EUROPA, 2450464.5, 671100, 0.0094, 0.466, 219.106, 88.970, 171.016, 101.3747242, -1192.685,
     -25824.964, LAPLACE_PLANE(268.084, 64.506)},
    {SOL_GANYMEDE, 2450464.5, 1070400, 0.0013, 0.177, 63.552, 192.417, 317.540, 50.3176072,
     -271.383, 566.492, LAPLACE_PLANE(268.168, 64.543)},
    {SOL_CALLISTO, 2450464.5, 1882700, 0.0074, 0.192, 298.848, 52.643, 181.408, 21.5710728,
     -106.251, 174.970, LAPLACE_PLANE(268.639, 64.749)},
    {SOL_TITAN, J2000_JD, 1221865, 0.0288, 0.306, 28.060, 180.532, 163.310, 22.5769756, -51.093,
     102.238, LAPLACE_PLANE(36.214, 83.949)},
    {SOL_PLUTO, J2000_JD, 39.48211675 * AU_M / 1e3, 0.24882730, 17.14001206, 110.30393684,
     113.76497945, 14.86012204, 145.20780515 / DAYS_PER_CENTURY, -0.01183482, -0.02879460, NULL},
};

/* The other moons are tidally locked, and the IAU derived their axes from their orbits. Those
 * axes thus give the plane and the mean longitude, resonances included, and only the shape is
 * listed here. Apsides are the periapsis's drift along the orbit. For Mimas, Enceladus, Dione and
 * Iapetus, that and the anomaly are fitted to the distances in Dourneau's theory. */
static const struct {
    double semi_major_axis_km, eccentricity, mean_anomaly_deg, apsides_deg_per_year;
} LOCKED_ORBITS[SOL_BODY_COUNT] = {
    [SOL_PHOBOS] = {9375, 0.015, 189.7, 158.966},
    [SOL_DEIMOS] = {23457, 0, 0, 0},
    [SOL_MIMAS] = {186000, 0.020, 11.5, 365.6},
    [SOL_ENCELADUS] = {238042, 0.005, 10.7, 123.44},
    [SOL_TETHYS] = {295000, 0, 0, 0},
    [SOL_DIONE] = {377700, 0.002, 317.6, 30.82},
    [SOL_RHEA] = {527200, 0.001, 31.5, 0.5},
    [SOL_IAPETUS] = {3561700, 0.028, 208.8, 0.1},
    [SOL_MIRANDA] = {129846, 0.001, 73.0, 20.0},
    [SOL_ARIEL] = {190929, 0.001, 193.5, 12.5},
    [SOL_UMBRIEL] = {265986, 0.004, 253.0, 2.8},
    [SOL_TITANIA] = {436298, 0.002, 68.1, 0.4},
    [SOL_OBERON] = {583511, 0.002, 143.6, 0.4},
    [SOL_TRITON] = {354759, 0, 0, 0},
    [SOL_CHARON] = {19600, 0, 0, 0},
};

static double radps(double deg_per_day)
{
    return deg_per_day * RAD_PER_DEG / DAY_S;
}

static Path series_path(SolBody body)
{
    return (Path){.kind = PATH_SERIES,
                  .elements = {.semi_major_axis_m = SERIES_ORBITS[body].semi_major_axis_m,
                               .eccentricity = SERIES_ORBITS[body].eccentricity},
                  .series = SOL_SERIES[body],
                  .series_span_s = SERIES_ORBITS[body].span_days * DAY_S};
}

static Path drifting_path(const DriftingOrbit *orbit)
{
    const double node_radps = radps(orbit->node_deg_per_century / DAYS_PER_CENTURY);
    const double periapsis_radps = radps(orbit->periapsis_deg_per_century / DAYS_PER_CENTURY);
    const double anomaly_radps = radps(orbit->longitude_deg_per_day) - node_radps - periapsis_radps;
    const GameTime epoch = time_from_seconds((orbit->epoch_jd - J2000_JD) * DAY_S);
    const Elements elements = {
        orbit->semi_major_axis_km * 1e3,
        orbit->eccentricity,
        orbit->inclination_deg * RAD_PER_DEG,
        orbit->node_deg * RAD_PER_DEG - time_angle_rad(epoch, node_radps),
        orbit->periapsis_deg * RAD_PER_DEG - time_angle_rad(epoch, periapsis_radps),
        orbit->mean_anomaly_deg * RAD_PER_DEG - time_angle_rad(epoch, anomaly_radps),
    };
    return (Path){.kind = PATH_CONIC,
                  .elements = elements,
                  .mean_motion_radps = anomaly_radps,
                  .node_rate_radps = node_radps,
                  .periapsis_rate_radps = periapsis_radps,
                  .axes = orbit->plane};
}

/* In the moon's own axes the periapsis runs backwards as fast as the anomaly runs forwards. That
 * holds the mean moon on -x, with its planet over the prime meridian. */
static Path locked_path(SolBody body)
{
    const IauAxes *axes = &SOL_AXES[body];
    const double anomaly_rad = LOCKED_ORBITS[body].mean_anomaly_deg * RAD_PER_DEG;
    const double anomaly_radps =
        radps(fabs(axes->deg_per_day) - LOCKED_ORBITS[body].apsides_deg_per_year / 365.25);
    return (Path){.kind = PATH_CONIC,
                  .elements = {.semi_major_axis_m = LOCKED_ORBITS[body].semi_major_axis_km * 1e3,
                               .eccentricity = LOCKED_ORBITS[body].eccentricity,
                               .inclination_rad = axes->deg_per_day < 0 ? PI : 0,
                               .periapsis_rad = PI - anomaly_rad,
                               .mean_anomaly_rad = anomaly_rad},
                  .mean_motion_radps = anomaly_radps,
                  .periapsis_rate_radps = -anomaly_radps,
                  .axes = axes};
}

Path sol_path(SolBody body)
{
    if (body == SOL_SUN)
        return (Path){.kind = PATH_STILL};
    if (SOL_SERIES[body])
        return series_path(body);
    for (size_t i = 0; i < sizeof DRIFTING_ORBITS / sizeof *DRIFTING_ORBITS; i++)
        if (DRIFTING_ORBITS[i].body == body)
            return drifting_path(&DRIFTING_ORBITS[i]);
    return locked_path(body);
}
