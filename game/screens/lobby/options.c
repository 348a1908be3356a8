// The terms of the match, which everyone sees and the leader sets.
#include "game/screens/lobby/room.h"

#include <stdio.h>

#define ROW 30.0F
#define GAP 6.0F

typedef struct {
    int32_t value;
    const char *text;
} Preset;

enum { MOST_PRESETS = 12 };

static const Preset STYLES[] = {{TURNS_CLASSIC, "Classic"}, {TURNS_SIMULTANEOUS, "Simultaneous"}};
static const Preset TIMERS[] = {{0, "None"},         {30, "30 seconds"}, {60, "1 minute"},
                                {120, "2 minutes"},  {300, "5 minutes"}, {3600, "1 hour"},
                                {43200, "12 hours"}, {86400, "1 day"},   {259200, "3 days"},
                                {604800, "7 days"}};

typedef struct {
    const char *label, *tip;
    const Preset *presets;
    int count;
    const char *unit; // of a value from the command line that is no preset
} Setting;

static bool preset_choice(const Room *room, Rect *rows, Setting setting, int32_t *value) {
    const char *texts[MOST_PRESETS + 1];
    char other[32];
    int index = setting.count;
    for (int i = 0; i < setting.count; i++) {
        texts[i] = setting.presets[i].text;
        if (setting.presets[i].value == *value) index = i;
    }
    (void)snprintf(other, sizeof other, "%d %s", (int)*value, setting.unit);
    texts[setting.count] = other;
    Choice choice = {.label = setting.label,
                     .options = texts,
                     .count = int_max(setting.count, index + 1),
                     .disabled = !room->role->leader};
    Rect row = rect_cut_top(rows, ROW, GAP);
    ui_tooltip(room->ui, row, setting.tip);
    if (!ui_choice(room->ui, row, choice, &index)) return false;
    *value = setting.presets[index].value;
    return true;
}

static const char *style_tip(TurnStyle turns) {
    return turns == TURNS_CLASSIC
               ? "Spells are chosen at once and in secret. Then the wizards cast and move one after another."
               : "Everyone gives orders at the same time, and then watches the round play out.";
}

static void rule_set_row(Room *room, Rect row) {
    Ui *ui = room->ui;
    Rect box = rect_cut_right(&row, row.w * 0.58F, 8);
    bool ours = room_is_ours(room);
    text_draw(ui, row, "Rule set", text_style(FONT_BODY, 14, ours ? COLOR_TEXT : COLOR_DIM));
    if (ui_button(ui, box, (Button){.name = "Rule set", .disabled = !ours}))
        room_ask(room, ASKING_RULES, "");
    text_draw(ui, rect_inset(box, 8, 0), room->mirror->rules.name,
              text_centred(FONT_BOLD, 13, ours ? COLOR_TEXT : COLOR_DIM));
}

static bool round_limit_choice(const Room *room, Rect *rows, int32_t *limit) {
    MatchOptions match = {.seat_count = int_max(room->lobby->seat_count, MIN_SEATS),
                          .round_limit = ROUND_LIMIT_USUAL};
    char usual[32];
    (void)snprintf(usual, sizeof usual, "Usual: %d rounds", (int)match_round_limit(&match));
    const Preset limits[] = {{ROUND_LIMIT_USUAL, usual}, {10, "10 rounds"}, {20, "20 rounds"},
                             {30, "30 rounds"},          {50, "50 rounds"}, {100, "100 rounds"},
                             {ROUND_LIMIT_NONE, "None"}};
    Setting setting = {
        "Round limit",
        "The match is drawn when it is reached. The usual limit grows with the number of wizards.",
        limits, COUNT(limits), "rounds"};
    return preset_choice(room, rows, setting, limit);
}

static bool choices(const Room *room, Rect *rows, LobbyOptions *options) {
    int32_t turns = (int32_t)options->turns;
    bool changed = preset_choice(
        room, rows, (Setting){"Turns", style_tip(options->turns), STYLES, COUNT(STYLES), ""},
        &turns);
    options->turns = (TurnStyle)turns;
    Setting timer = {"Turn timer",
                     "When it runs out, the order given so far stands, or else the wizard passes.",
                     TIMERS, COUNT(TIMERS), "seconds"};
    changed |= round_limit_choice(room, rows, &options->round_limit);
    changed |= preset_choice(room, rows, timer, &options->turn_seconds);
    return changed;
}

// Only where there is room to spare.
static void explain_match(Ui *ui, Rect room, const LobbyOptions *options) {
    const char *const paragraphs[] = {
        style_tip(options->turns),
        "The last wizard standing wins. Those who pick the same team win together.",
        "Any creature can be cast as an illusion. That never fails, but one Disbelieve destroys it."};
    TextStyle style = text_style(FONT_BODY, 13, COLOR_DIM);
    for (size_t i = 0; i < COUNT(paragraphs); i++) {
        rect_cut_top(&room, 10, 0);
        if (text_wrap_height(ui, room.w, paragraphs[i], style) > room.h) return;
        rect_cut_top(&room, text_wrap(ui, room, paragraphs[i], style), 0);
    }
}

void room_options(Room *room, Rect area) {
    Ui *ui = room->ui;
    LobbyOptions options = room->lobby->options;
    bool networked = room_is_networked(room);
    Rect inside = page_panel(ui, area, "The match");
    Rect rows = ui_scroll_begin(ui, &room->options_scroll, inside,
                                (networked ? 6.0F : 5.0F) * (ROW + GAP) - GAP);
    bool changed = choices(room, &rows, &options);
    rule_set_row(room, rect_cut_top(&rows, ROW, GAP));
    changed |= ui_toggle(ui, rect_cut_top(&rows, ROW, GAP), "Shuffle the seats", &options.shuffle,
                         room->role->leader);
    if (networked) {
        changed |= ui_toggle(ui, rect_cut_top(&rows, ROW, GAP), "Let spectators in",
                             &options.spectators, room->role->leader);
    }
    ui_scroll_end(ui, &room->options_scroll);
    rect_cut_top(&inside, rows.y - inside.y + room->options_scroll.offset, 0);
    explain_match(ui, inside, &options);
    if (changed) room_send(room, (Command){.kind = COMMAND_OPTIONS, .options = options});
}
