#include "cli/orrery.h"

#include "core/math/elementary.h"
#include "core/orbit/ephemeris.h"
#include "core/wire/galaxy_names.h"

#define INK "#dfe6f0"
#define FAINT "#8391a7"
#define PORT_INK "#ffb454"

/* In pixels. The chart is on the left, and the list of planets on the right. */
enum { WIDTH = 1400, HEIGHT = 900, CHART_X = 450, CHART_Y = 480, CHART_RADIUS = 365 };
enum { LIST_X = 930, LIST_TOP = 40, LIST_HEIGHT = 830, MARGIN = 36, ORBIT_POINTS = 181 };

/* Distances are true to scale unless that would crowd the innermost orbit into the star. */
#define TRUE_SCALE_SPREAD_MAX 25.0

typedef struct {
    double x, y;
} Pixel;

typedef struct {
    Pixel centre, half;
} Box;

typedef struct {
    FILE *file;
    const StarSystem *system;
    Ephemeris ephemeris;
    GameTime time;
    double edge_m, power; /* The radius drawn goes as this power of the true one. */

    /* What a name must not cover: the star, the planets and the other names. */
    int taken_count;
    Box taken[2 * BODIES_MAX];
} Orrery;

static Pixel project(const Orrery *orrery, Vec3 position_m)
{
    const double distance_m = hypot(position_m.x, position_m.y);
    const double scale =
        CHART_RADIUS * pow(distance_m / orrery->edge_m, orrery->power) / distance_m;
    return (Pixel){CHART_X + scale * position_m.x, CHART_Y - scale * position_m.y};
}

static void choose_scale(Orrery *orrery)
{
    const Bodies *bodies = &orrery->system->bodies;
    for (int i = 1; i < bodies->count; i++)
        orrery->edge_m =
            fmax(orrery->edge_m, bodies->at[i].mean_distance_m * (1 + bodies->at[i].eccentricity));
    const bool crowded = orrery->edge_m > TRUE_SCALE_SPREAD_MAX * bodies->at[1].mean_distance_m;
    orrery->power = crowded ? 0.5 : 1;
}

/* No name holds a character that XML reserves. */
static void write_text(FILE *file, Pixel at, int size, const char *fill, const char *text)
{
    fprintf(file, "<text x='%.1f' y='%.1f' font-size='%d' fill='%s'>%s</text>\n", at.x, at.y, size,
            fill, text);
}

static void write_backdrop(const Orrery *orrery)
{
    const uint32_t light = orrery->system->star.colour;
    fprintf(orrery->file,
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' width='%d' height='%d' "
            "font-family='B612 Mono, DejaVu Sans Mono, monospace'>\n<title>%s</title>\n<defs>\n"
            "<radialGradient id='glow'><stop stop-color='#%06x' stop-opacity='.9'/>"
            "<stop offset='.12' stop-color='#%06x' stop-opacity='.3'/>"
            "<stop offset='.4' stop-color='#%06x' stop-opacity='.06'/>"
            "<stop offset='1' stop-color='#%06x' stop-opacity='0'/></radialGradient>\n"
            "<radialGradient id='night' cx='.2' cy='.4' r='.9'>"
            "<stop offset='.4' stop-color='#04060b' stop-opacity='0'/>"
            "<stop offset='.9' stop-color='#04060b' stop-opacity='.85'/></radialGradient>\n"
            "</defs>\n<rect width='100%%' height='100%%' fill='#070a12'/>\n"
            "<rect x='%d' width='%d' height='100%%' fill='#0c111d'/>\n"
            "<circle cx='%d' cy='%d' r='150' fill='url(#glow)'/>\n"
            "<circle cx='%d' cy='%d' r='7' fill='#%06x'/>\n",
            WIDTH, HEIGHT, WIDTH, HEIGHT, orrery->system->star.name, light, light, light, light,
            LIST_X - MARGIN, WIDTH - LIST_X + MARGIN, CHART_X, CHART_Y, CHART_X, CHART_Y, light);
}

static void write_captions(const Orrery *orrery)
{
    const StarSystem *system = orrery->system;
    const Star *star = &system->star;
    char line[200], date[TIME_TEXT_SIZE];
    write_text(orrery->file, (Pixel){MARGIN, 58}, 30, INK, star->name);
    snprintf(line, sizeof line, "%s%s%.0f K · %.2f Suns · %.1f ly from Sol · %s · %s",
             star->spectrum, *star->spectrum ? " · " : "", star->temperature_k, star->mass_suns,
             vec3_length(star->position_ly), ECONOMIES.values[system->economy],
             GOVERNMENTS.values[system->government]);
    write_text(orrery->file, (Pixel){MARGIN, 84}, 14, FAINT, line);

    time_format(orrery->time, date);
    const int length =
        snprintf(line, sizeof line, "%.10s · %.3g au to the edge, %s", date, orrery->edge_m / AU_M,
                 orrery->power == 1 ? "to scale" : "by the square root of distance");
    if (system->common_period_s > 0)
        snprintf(line + length, sizeof line - (size_t)length, " · repeats every %.0f days",
                 system->common_period_s / DAY_S);
    write_text(orrery->file, (Pixel){MARGIN, HEIGHT - 24}, 13, FAINT, line);
}

static void write_ring_half(FILE *file, const Body *body, double radius, int sweep)
{
    const BodyLook *look = &body->look;
    const double scale = radius / body->radius_m;
    const double middle = scale * (look->ring_inner_m + look->ring_outer_m) / 2;
    if (look->ring_outer_m > 0)
        fprintf(file,
                "<path transform='rotate(-22) scale(1 .3)' d='M%.1f 0A%.1f %.1f 0 0 %d %.1f 0' "
                "fill='none' stroke='#d9cfb8' stroke-opacity='.7' stroke-width='%.1f'/>",
                -middle, middle, middle, sweep, middle,
                scale * (look->ring_outer_m - look->ring_inner_m));
}

/* Belts for a world of clouds, and patches for one with ground, within a circle of radius 1. */
static const char *markings(Surface surface)
{
    if (surface == SURFACE_GAS_GIANT || surface == SURFACE_ICE_GIANT || surface == SURFACE_CLOUDY)
        return "M-.86-.5H.86L.96-.25H-.96ZM-.99.1H.99L.91.4H-.91ZM-.76.64H.76L.64.76H-.64Z";
    return "M-.7-.4Q-.3-.9.1-.6T0-.1-.4.1-.7-.4ZM.1.3Q.5-.1.75.2T.3.75.1.3Z";
}

/* Lit from the left, once turned by the angle. */
static void write_globe(FILE *file, const Body *body, Pixel at, double radius, double light_deg)
{
    const BodyLook *look = &body->look;
    fprintf(file, "<g transform='translate(%.1f %.1f)'>", at.x, at.y);
    write_ring_half(file, body, radius, 1);
    if (look->haze)
        fprintf(file, "<circle r='%.1f' fill='#%06x' opacity='.3'/>", radius + 1.3, look->haze);
    fprintf(file,
            "<circle r='%.1f' fill='#%06x'/>"
            "<path transform='rotate(-22) scale(%.1f)' d='%s' fill='#%06x' opacity='.8'/>"
            "<circle r='%.1f' transform='rotate(%.0f)' fill='url(#night)'/>",
            radius, look->colour, radius, markings(look->surface), look->accent, radius, light_deg);
    write_ring_half(file, body, radius, 0);
    fputs("</g>\n", file);
}

static double globe_radius(const Body *body)
{
    return 6.5 * pow(body->radius_m / 6e6, 0.33);
}

static void write_orbit(Orrery *orrery, int index)
{
    const Bodies *bodies = &orrery->system->bodies;
    const Body *planet = &bodies->at[index];
    Vec3 points_m[ORBIT_POINTS];
    conic_trace(ephemeris_local(&orrery->ephemeris, index, orrery->time), bodies->at[0].mu_m3ps2,
                2 * orrery->edge_m, points_m, ORBIT_POINTS);

    fprintf(orrery->file,
            "<polyline class='orbit' fill='none' stroke='#%06x' stroke-opacity='.55' "
            "stroke-width='1.2' points='",
            planet->look.haze ? planet->look.haze : planet->look.colour | 0x808080);
    for (int i = 0; i < ORBIT_POINTS; i++) {
        const Pixel at = project(orrery, points_m[i]);
        fprintf(orrery->file, "%.1f,%.1f ", at.x, at.y);
    }
    fputs("'/>\n", orrery->file);
}

static Box planet_box(Orrery *orrery, int index)
{
    const Body *planet = &orrery->system->bodies.at[index];
    const double radius = globe_radius(planet);
    const double reach = fmax(1, planet->look.ring_outer_m / planet->radius_m);
    const State state = ephemeris_local(&orrery->ephemeris, index, orrery->time);
    return (Box){project(orrery, state.position_m), {radius * reach, radius}};
}

static double outwards_rad(Pixel at)
{
    return atan2(at.y - CHART_Y, at.x - CHART_X);
}

static void write_planet(Orrery *orrery, int index)
{
    const Box box = planet_box(orrery, index);
    write_globe(orrery->file, &orrery->system->bodies.at[index], box.centre, box.half.y,
                outwards_rad(box.centre) / RAD_PER_DEG);
    orrery->taken[orrery->taken_count++] = box;
}

static bool is_free(const Orrery *orrery, Box box)
{
    for (int i = 0; i < orrery->taken_count; i++) {
        const Box *other = &orrery->taken[i];
        if (fabs(box.centre.x - other->centre.x) < box.half.x + other->half.x &&
            fabs(box.centre.y - other->centre.y) < box.half.y + other->half.y)
            return false;
    }
    return box.centre.x > box.half.x && box.centre.x + box.half.x < LIST_X - MARGIN;
}

/* On the side away from the star if there is room; otherwise round the planet, ever farther off. */
static void write_name(Orrery *orrery, int index)
{
    enum { SIDES = 12, LAPS = 5 };
    const char *name = orrery->system->bodies.at[index].name;
    const Box planet = planet_box(orrery, index);
    Box box = {.half = {3.7 * (double)strlen(name), 7}};
    for (int i = 0; i < SIDES * LAPS; i++) {
        const int lap = i / SIDES;
        const double angle_rad = outwards_rad(planet.centre) + i * TAU / SIDES, gap = 4 + 8 * lap;
        const double x = cos(angle_rad), y = sin(angle_rad), to_edge = 1 / fmax(fabs(x), fabs(y));
        box.centre = (Pixel){planet.centre.x + x * to_edge * (planet.half.x + box.half.x + gap),
                             planet.centre.y + y * to_edge * (planet.half.y + box.half.y + gap)};
        if (is_free(orrery, box))
            break;
    }
    orrery->taken[orrery->taken_count++] = box;
    fprintf(orrery->file,
            "<text x='%.1f' y='%.1f' font-size='12' text-anchor='middle' fill='" INK "' "
            "stroke='#070a12' stroke-width='3' paint-order='stroke'>%s</text>\n",
            box.centre.x, box.centre.y + 4, name);
}

static bool belongs_to(const Bodies *bodies, int body, int planet)
{
    return body == planet || bodies->at[body].parent == planet;
}

/* Returns how many lines of ports there are. */
static int write_ports(FILE *file, const StarSystem *system, int planet, double y)
{
    int lines = 0;
    for (int i = 0; i < system->port_count; i++) {
        const Port *port = &system->ports[i];
        if (!belongs_to(&system->bodies, port->parent, planet))
            continue;
        fprintf(file,
                "<text x='%d' y='%.1f' font-size='12' fill='" PORT_INK "'>◇ %s "
                "<tspan fill='" FAINT "'>%s</tspan></text>\n",
                LIST_X + 70, y + 16 * lines, port->name, ECONOMIES.values[port->economy]);
        lines++;
    }
    return lines;
}

static void write_entry(const Orrery *orrery, int index, double y)
{
    const StarSystem *system = orrery->system;
    const Body *planet = &system->bodies.at[index];
    const double period_s =
        TAU * sqrt(pow(planet->mean_distance_m, 3) / system->bodies.at[0].mu_m3ps2);
    write_globe(orrery->file, planet, (Pixel){LIST_X + 17, y + 4}, 1.3 * globe_radius(planet), 0);
    write_text(orrery->file, (Pixel){LIST_X + 70, y}, 16, INK, planet->name);

    char line[100];
    const int length =
        snprintf(line, sizeof line, "%.3g au · e %.2f · %.0f days", planet->mean_distance_m / AU_M,
                 planet->eccentricity, period_s / DAY_S);
    if (system->base_period_s > 0)
        snprintf(line + length, sizeof line - (size_t)length, " · ×%.0f",
                 period_s / system->base_period_s);
    write_text(orrery->file, (Pixel){LIST_X + 70, y + 18}, 12, FAINT, line);

    Pixel at = {LIST_X + 220, y - 5};
    for (int i = index + 1; i < system->bodies.count && system->bodies.at[i].parent == index; i++) {
        write_globe(orrery->file, &system->bodies.at[i], at,
                    fmax(2, 1.3 * globe_radius(&system->bodies.at[i])), 0);
        at.x += 22;
    }
}

static void write_list(const Orrery *orrery)
{
    const StarSystem *system = orrery->system;
    int planets = 0;
    for (int i = 1; i < system->bodies.count; i++)
        planets += system->bodies.at[i].parent == 0;

    const double row = (LIST_HEIGHT - 16.0 * system->port_count) / fmax(planets, 1);
    double y = LIST_TOP + row / 2 - 10;
    for (int i = 1; i < system->bodies.count; i++)
        if (system->bodies.at[i].parent == 0) {
            write_entry(orrery, i, y);
            y += row + 16 * write_ports(orrery->file, system, i, y + 36);
        }
}

static void for_each_planet(Orrery *orrery, void (*write)(Orrery *orrery, int index))
{
    for (int i = 1; i < orrery->system->bodies.count; i++)
        if (orrery->system->bodies.at[i].parent == 0)
            write(orrery, i);
}

void orrery_write(FILE *file, const StarSystem *system, GameTime time)
{
    Orrery orrery = {
        .file = file, .system = system, .ephemeris.bodies = system->bodies, .time = time};
    choose_scale(&orrery);
    write_backdrop(&orrery);
    write_captions(&orrery);
    orrery.taken[orrery.taken_count++] = (Box){{CHART_X, CHART_Y}, {10, 10}};
    for_each_planet(&orrery, write_orbit);
    for_each_planet(&orrery, write_planet);
    for_each_planet(&orrery, write_name);
    write_list(&orrery);
    fputs("</svg>\n", file);
}
