#include "cli/plan_svg.h"

#include <time.h>

#include "cli/plan_places.h"
#include "core/base/memory.h"

#define INK "#dfe6f0"
#define FAINT "#8391a7"
#define NIGHT "#090d16"

/* In pixels. */
enum { WIDTH = 1120, HEIGHT = 900, LEFT = 160, TOP = 100, ACROSS = 800, DOWN = 720 };
enum { KEY_LEFT = LEFT + ACROSS + 36, KEY_WIDTH = 22, KEY_STEP = 44 };

enum { BANDS = 10, TICKS_MAX = 7, DIAGONALS_MAX = 7 };

/* Each band ends at about this many times the best delta-v. */
static const double BAND_RATIOS[BANDS] = {1.03, 1.08, 1.15, 1.25, 1.4, 1.6, 1.9, 2.3, 3, 4};
static const char *const BAND_COLOURS[BANDS] = {"#fdf3a7", "#cde86b", "#8fd863", "#52c379",
                                                "#2aa788", "#24898e", "#2b6c8c", "#344e82",
                                                "#333268", "#221c43"};

typedef struct {
    FILE *file;
    const PorkchopChart *chart;
    double levels_mps[BANDS];
} Canvas;

typedef struct {
    double x, y;
} Pixel;

static double share_of(TimeRange range, GameTime time)
{
    return range.last > range.first
               ? (double)(time - range.first) / (double)(range.last - range.first)
               : 0.5;
}

static Pixel pixel_of_times(const PorkchopJob *job, GameTime depart, GameTime arrive)
{
    return (Pixel){LEFT + ACROSS * share_of(job->depart, depart),
                   TOP + DOWN * (1 - share_of(job->arrive, arrive))};
}

/* A single line of the grid fills the whole plot. */
static Pixel pixel_of_grid(const PorkchopJob *job, double column, double row)
{
    return (Pixel){LEFT + ACROSS * (job->columns > 1 ? column / (job->columns - 1) : column + 0.5),
                   TOP + DOWN * (1 - (job->rows > 1 ? row / (job->rows - 1) : row + 0.5))};
}

static double cost_at(const Canvas *canvas, int column, int row)
{
    return canvas->chart->plot->delta_v_mps[row * canvas->chart->job->columns + column];
}

static void choose_levels(Canvas *canvas)
{
    const double best_mps = fmax(canvas->chart->best.delta_v_mps, 1);
    for (int band = 0; band < BANDS; band++) {
        const double spare_mps = best_mps * (BAND_RATIOS[band] - 1);
        const double unit_mps = pow(10, floor(log10(spare_mps / 2)));
        canvas->levels_mps[band] = round((best_mps + spare_mps) / unit_mps) * unit_mps;
    }
}

static void write_text(FILE *file, Pixel at, const char *style, const char *text)
{
    fprintf(file, "<text x='%.1f' y='%.1f' %s>%s</text>\n", at.x, at.y, style, text);
}

/* Everything at or below a level, as runs of cells. Cheaper bands are painted over it. */
static void write_band(const Canvas *canvas, int band)
{
    const PorkchopJob *job = canvas->chart->job;
    fprintf(canvas->file, "<path fill='%s' shape-rendering='crispEdges' d='", BAND_COLOURS[band]);
    for (int row = 0; row < job->rows; row++)
        for (int column = 0; column < job->columns; column++) {
            const int first = column;
            while (column < job->columns &&
                   cost_at(canvas, column, row) <= canvas->levels_mps[band])
                column++;
            if (column == first)
                continue;
            const Pixel from = pixel_of_grid(job, first - 0.5, row - 0.5);
            const Pixel to = pixel_of_grid(job, column - 0.5, row + 0.5);
            fprintf(canvas->file, "M%.1f %.1fH%.1fV%.1fH%.1fz", from.x, from.y, to.x, to.y, from.x);
        }
    fputs("'/>\n", canvas->file);
}

/* Marching squares: joins the points where a square's sides cross the level, in pairs. */
static void write_crossings(const Canvas *canvas, int column, int row, double level_mps)
{
    static const int CORNERS[5][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    int crossings = 0;
    for (int side = 0; side < 4; side++) {
        const int *a = CORNERS[side], *b = CORNERS[side + 1];
        const double a_mps = cost_at(canvas, column + a[0], row + a[1]);
        const double b_mps = cost_at(canvas, column + b[0], row + b[1]);
        if ((a_mps <= level_mps) == (b_mps <= level_mps))
            continue;
        const double share = isfinite(a_mps + b_mps) ? (level_mps - a_mps) / (b_mps - a_mps) : 0.5;
        const Pixel at = pixel_of_grid(canvas->chart->job, column + a[0] + share * (b[0] - a[0]),
                                       row + a[1] + share * (b[1] - a[1]));
        fprintf(canvas->file, "%c%.1f %.1f", crossings++ % 2 ? 'L' : 'M', at.x, at.y);
    }
}

/* Drawn broad and in the band's own colour, which smooths the corners of its cells. */
static void write_contour(const Canvas *canvas, int band)
{
    const PorkchopJob *job = canvas->chart->job;
    fprintf(canvas->file,
            "<path fill='none' stroke='%s' stroke-width='4' stroke-linecap='round' d='",
            BAND_COLOURS[band]);
    for (int row = 0; row + 1 < job->rows; row++)
        for (int column = 0; column + 1 < job->columns; column++)
            write_crossings(canvas, column, row, canvas->levels_mps[band]);
    fputs("'/>\n", canvas->file);
}

/* The least round length of time that cuts a span into no more than so many parts. */
static double round_step_s(double span_s, int parts)
{
    static const double STEPS_S[] = {1, 10, 60, 300, 900, 1800, 3600, 7200, 10800, 21600, 43200};
    for (size_t i = 0; i < COUNT_OF(STEPS_S); i++)
        if (STEPS_S[i] * parts >= span_s)
            return STEPS_S[i];
    const double days = span_s / parts / DAY_S, decade = fmax(pow(10, floor(log10(days))), 1);
    return DAY_S * decade *
           (days <= decade       ? 1
            : days <= 2 * decade ? 2
            : days <= 5 * decade ? 5
                                 : 10);
}

/* Lines along which the flight takes the same time, each named where it leaves the plot. */
static void write_diagonals(const Canvas *canvas)
{
    const PorkchopJob *job = canvas->chart->job;
    const double shortest_s = fmax(time_seconds(job->arrive.first - job->depart.last), 0);
    const double longest_s = time_seconds(job->arrive.last - job->depart.first);
    const double step_s = round_step_s(longest_s - shortest_s, DIAGONALS_MAX);
    for (int i = (int)(shortest_s / step_s) + 1; i * step_s < longest_s; i++) {
        const int64_t flight_us = time_from_seconds(i * step_s);
        const GameTime low = job->arrive.first - flight_us, high = job->arrive.last - flight_us;
        const GameTime first = low > job->depart.first ? low : job->depart.first;
        const GameTime last = high < job->depart.last ? high : job->depart.last;
        const Pixel from = pixel_of_times(job, first, first + flight_us);
        const Pixel to = pixel_of_times(job, last, last + flight_us);
        char text[DURATION_TEXT_SIZE];
        plan_format_duration(i * step_s, text);
        fprintf(canvas->file,
                "<path d='M%.1f %.1fL%.1f %.1f' stroke='" INK
                "' stroke-opacity='.45' stroke-dasharray='4 5'/>\n",
                from.x, from.y, to.x, to.y);
        if (hypot(to.x - from.x, to.y - from.y) > 130)
            fprintf(canvas->file,
                    "<text transform='translate(%.1f %.1f) rotate(%.1f)' x='-24' y='-5' "
                    "text-anchor='end' stroke='" NIGHT
                    "' stroke-width='3' paint-order='stroke'>%s</text>\n",
                    to.x, to.y, atan2(to.y - from.y, to.x - from.x) * 180 / M_PI, text);
    }
}

typedef struct {
    int count;
    GameTime times[TICKS_MAX + 1];
    char labels[TICKS_MAX + 1][TIME_TEXT_SIZE];
} Ticks;

static void add_tick(Ticks *ticks, TimeRange range, time_t unix_s, const char *format)
{
    const GameTime time = time_from_unix_us((int64_t)unix_s * US_PER_S);
    if (time < range.first || time > range.last || ticks->count > TICKS_MAX)
        return;
    struct tm civil;
    strftime(ticks->labels[ticks->count], TIME_TEXT_SIZE, format, gmtime_r(&unix_s, &civil));
    ticks->times[ticks->count++] = time;
}

static void add_month_ticks(Ticks *ticks, TimeRange range, time_t first_s, double months)
{
    static const int STEPS[] = {1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 2400};
    size_t step = 0;
    while (step + 1 < COUNT_OF(STEPS) && STEPS[step] * TICKS_MAX < months)
        step++;
    struct tm civil;
    gmtime_r(&first_s, &civil);
    const int first = ((civil.tm_year + 1900) * 12 + civil.tm_mon) / STEPS[step];
    for (int i = first; i <= first + TICKS_MAX + 1; i++) {
        civil = (struct tm){.tm_year = -1900, .tm_mon = i * STEPS[step], .tm_mday = 1};
        add_tick(ticks, range, timegm(&civil), STEPS[step] < 12 ? "%b %Y" : "%Y");
    }
}

static Ticks ticks_for(TimeRange range)
{
    Ticks ticks = {0};
    const double span_s = time_seconds(range.last - range.first);
    const time_t first_s = time_to_unix_us(range.first) / US_PER_S;
    const time_t step_s = (time_t)round_step_s(span_s, TICKS_MAX - 1);
    if (span_s == 0) {
        ticks = (Ticks){.count = 1, .times = {range.first}};
        plan_format_minute(range.first, ticks.labels[0]);
    } else if (span_s > 120 * DAY_S) {
        add_month_ticks(&ticks, range, first_s, 1200 * span_s / CENTURY_S);
    } else {
        const char *format = step_s >= 86400 ? "%Y-%m-%d" : step_s >= 60 ? "%d %b %H:%M" : "%T";
        for (int i = 0; i <= TICKS_MAX; i++)
            add_tick(&ticks, range, (first_s / step_s + i) * step_s, format);
    }
    return ticks;
}

static void write_axes(const Canvas *canvas)
{
    FILE *file = canvas->file;
    const PorkchopJob *job = canvas->chart->job;
    const Ticks departs = ticks_for(job->depart), arrives = ticks_for(job->arrive);
    for (int i = 0; i < departs.count; i++) {
        const double x = pixel_of_times(job, departs.times[i], job->arrive.first).x;
        fprintf(file, "<path d='M%.1f %dv%d' stroke='" INK "' stroke-opacity='.14'/>\n", x, TOP,
                DOWN + 6);
        write_text(file, (Pixel){x, TOP + DOWN + 24}, "text-anchor='middle'", departs.labels[i]);
    }
    for (int i = 0; i < arrives.count; i++) {
        const double y = pixel_of_times(job, job->depart.first, arrives.times[i]).y;
        fprintf(file, "<path d='M%d %.1fh%d' stroke='" INK "' stroke-opacity='.14'/>\n", LEFT - 6,
                y, ACROSS + 6);
        write_text(file, (Pixel){LEFT - 12, y + 4}, "text-anchor='end'", arrives.labels[i]);
    }
    fprintf(file,
            "<rect x='%d' y='%d' width='%d' height='%d' fill='none' stroke='" FAINT "'/>\n"
            "<g font-size='15' text-anchor='middle' fill='" FAINT "'>"
            "<text x='%d' y='%d'>Departure (UTC)</text>"
            "<text transform='translate(20 %d) rotate(-90)'>Arrival (UTC)</text></g>\n",
            LEFT, TOP, ACROSS, DOWN, LEFT + ACROSS / 2, HEIGHT - 24, TOP + DOWN / 2);
}

static void write_key(const Canvas *canvas)
{
    write_text(canvas->file, (Pixel){KEY_LEFT, TOP + 10}, "fill='" FAINT "'", "Δv (km/s)");
    for (int band = 0; band < BANDS; band++) {
        const int top = TOP + 32 + (BANDS - 1 - band) * KEY_STEP;
        fprintf(canvas->file,
                "<rect x='%d' y='%d' width='%d' height='%d' fill='%s'/>"
                "<text x='%d' y='%d'>%.4g</text>\n",
                KEY_LEFT, top, KEY_WIDTH, KEY_STEP, BAND_COLOURS[band], KEY_LEFT + KEY_WIDTH + 8,
                top + 4, canvas->levels_mps[band] / 1e3);
    }
    fprintf(canvas->file, "<text x='%d' y='%d'>%.4g</text>\n", KEY_LEFT + KEY_WIDTH + 8,
            TOP + 36 + BANDS * KEY_STEP, canvas->chart->best.delta_v_mps / 1e3);
}

static void write_best(const Canvas *canvas)
{
    const PorkchopChart *chart = canvas->chart;
    const PorkchopCell *best = &chart->best;
    char depart[TIME_TEXT_SIZE], arrive[TIME_TEXT_SIZE];
    plan_format_minute(best->depart, depart);
    plan_format_minute(best->arrive, arrive);
    const Pixel at = pixel_of_times(chart->job, best->depart, best->arrive);
    fprintf(canvas->file,
            "<circle cx='%.1f' cy='%.1f' r='6' fill='#ff5c7a' stroke='" NIGHT
            "' stroke-width='2'/>\n"
            "<text x='%d' y='48' font-size='26'>%s to %s</text>\n"
            "<circle cx='%d' cy='73' r='5' fill='#ff5c7a'/>"
            "<text x='%d' y='78'>Best: %s to %s. Δv %.2f km/s, C3 %.1f km²/s², arrival v∞ %.2f km/s"
            "</text>\n",
            at.x, at.y, LEFT, chart->from, chart->to, LEFT + 5, LEFT + 18, depart, arrive,
            best->delta_v_mps / 1e3, best->c3_m2ps2 / 1e6, best->arrival_vinf_mps / 1e3);
}

void plan_write_svg(FILE *file, const PorkchopChart *chart)
{
    Canvas canvas = {.file = file, .chart = chart};
    choose_levels(&canvas);
    fprintf(file,
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' width='%d' height='%d' "
            "font-family='B612 Mono, DejaVu Sans Mono, monospace' font-size='13' fill='" INK "'>\n"
            "<title>%s to %s</title>\n<rect width='100%%' height='100%%' fill='" NIGHT "'/>\n"
            "<clipPath id='plot'><rect x='%d' y='%d' width='%d' height='%d'/></clipPath>\n"
            "<g clip-path='url(#plot)'>\n",
            WIDTH, HEIGHT, WIDTH, HEIGHT, chart->from, chart->to, LEFT, TOP, ACROSS, DOWN);
    for (int band = BANDS - 1; band >= 0; band--) {
        write_band(&canvas, band);
        write_contour(&canvas, band);
    }
    if (chart->job->columns > 1 && chart->job->rows > 1)
        write_diagonals(&canvas);
    fputs("</g>\n", file);
    write_axes(&canvas);
    write_key(&canvas);
    write_best(&canvas);
    fputs("</svg>\n", file);
}
