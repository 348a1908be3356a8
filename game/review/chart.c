#include "game/review/chart.h"

#include "game/ui/draw.h"
#include "game/ui/sprite.h"
#include "game/ui/text.h"

enum { GRID_LINES = 4, ROUND_LABELS = 12, BADGES_A_LINE = 4 };

typedef struct {
    Rect plot;
    const Story *story;
    const State *last;
    int32_t top; // the strength at the plot's upper edge
} Chart;

static int32_t strength_of(const Chart *chart, int sample, Seat side) {
    int32_t sum = 0;
    for (Seat seat = 0; seat < chart->last->seat_count; seat++)
        if (chart->last->wizards[seat].team == side) sum += chart->story->strength[sample][seat];
    return sum;
}

static Vec point_of(const Chart *chart, int sample, int32_t strength) {
    const Story *story = chart->story;
    int32_t span = int_max(story->rounds[story->sample_count - 1] - story->rounds[0], 1);
    Rect plot = chart->plot;
    return (Vec){plot.x + plot.w * (float)(story->rounds[sample] - story->rounds[0]) / (float)span,
                 plot.y + plot.h * (1 - (float)strength / (float)chart->top)};
}

static void draw_axes(Ui *ui, const Chart *chart) {
    Rect plot = chart->plot;
    for (int line = 0; line <= GRID_LINES; line++) {
        int32_t strength = chart->top * line / GRID_LINES;
        float y = point_of(chart, 0, strength).y;
        draw_rect(ui, (Rect){plot.x, y, plot.w, 1}, color_fade(COLOR_EDGE, line ? 0.5F : 1));
        text_drawf(ui, (Rect){plot.x - 44, y - 8, 34, 16}, text_right(FONT_BODY, 12, COLOR_DIM),
                   "%d", (int)strength);
    }
    int end = chart->story->sample_count - 1;
    int stride = end / ROUND_LABELS + 1;
    TextStyle style = text_centred(FONT_BODY, 12, COLOR_DIM);
    for (int sample = 0; sample + stride / 2 < end; sample += stride)
        text_drawf(ui, (Rect){point_of(chart, sample, 0).x - 24, plot.y + plot.h + 10, 48, 16},
                   style, "%d", (int)chart->story->rounds[sample]);
    text_draw(ui, (Rect){plot.x + plot.w - 24, plot.y + plot.h + 10, 48, 16}, "End", style);
}

// A line ends where its side is wiped out.
static int last_sample_of(const Chart *chart, Seat side) {
    int sample = 0;
    while (sample + 1 < chart->story->sample_count && strength_of(chart, sample, side) > 0)
        sample++;
    return sample;
}

static void draw_side(Ui *ui, const Chart *chart, Seat side, int colour) {
    for (int sample = last_sample_of(chart, side); sample > 0; sample--)
        draw_line(ui, point_of(chart, sample - 1, strength_of(chart, sample - 1, side)),
                  point_of(chart, sample, strength_of(chart, sample, side)), 3,
                  palette_owner(colour));
}

// Emblems along a line tell it from the others without its colour.
static void mark_side(Ui *ui, const Chart *chart, Seat side, int colour) {
    int stride = chart->story->sample_count / BADGES_A_LINE + 1;
    int end = last_sample_of(chart, side);
    for (int sample = 1; sample <= end; sample++)
        if (sample == end || (sample + side) % stride == 0)
            sprite_badge(ui, colour, point_of(chart, sample, strength_of(chart, sample, side)),
                         sample == end ? 22 : 16, 1);
}

void chart_draw(Ui *ui, Rect box, const Story *story, const State *last, const Lineup *lineup) {
    if (story->sample_count < 2) return;
    Chart chart = {{box.x + 40, box.y + 12, box.w - 60, box.h - 40}, story, last, 1};
    for (int sample = 0; sample < story->sample_count; sample++)
        for (Seat side = 0; side < last->seat_count; side++)
            chart.top = int_max(chart.top, strength_of(&chart, sample, side));
    int unit = 5 * GRID_LINES;
    chart.top = (chart.top + unit - 1) / unit * unit;

    draw_axes(ui, &chart);
    for (Seat side = 0; side < last->seat_count; side++)
        draw_side(ui, &chart, side, lineup_colour(lineup, side));
    for (Seat side = 0; side < last->seat_count; side++)
        mark_side(ui, &chart, side, lineup_colour(lineup, side));
}
