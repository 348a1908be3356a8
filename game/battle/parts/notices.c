// What interrupts play: a lost connection, missed moves, an absent player, and the hand-over
// curtain.
#include "game/battle/parts/parts.h"

#include "game/battle/scene/figure.h"
#include "game/ui/draw.h"

#include <stdio.h>

// One press too many by the last player must not lift the curtain.
enum { CURTAIN_LOCK_MS = 600 };

// A line over the board. True when its button, if it has one, is pressed.
static bool notice(const Battle *battle, const char *icon, const char *text, Color edge,
                   Button button) {
    Ui *ui = battle->ui;
    Rect board = grid_bounds(battle->layout.grid);
    TextStyle style = text_style(FONT_BOLD, 14, COLOR_TEXT);
    float button_width = button.label ? 140 : 0;
    float width = fminf(text_width(ui, text, style) + button_width + 56, board.w - 20);
    Rect box = prompt_place(battle->layout.grid, &battle->feed.commander.view, (Vec){width, 40},
                            NO_SQUARE, battle->choice_box);
    draw_round(ui, box, 10, color_fade(COLOR_INK, 0.92F));
    draw_outline(ui, box, 10, 1.5F, edge);
    box = rect_inset(box, 6, 6);
    sprite_icon(ui, icon, rect_centre(rect_cut_left(&box, 26, 4)), 16, edge);
    text_draw(ui, box, text, style);
    return button.label && ui_button(ui, rect_cut_right(&box, button_width, 0), button);
}

static Seat awaited_absentee(const Feed *feed) {
    SeatSet owing = feed->scene.shown.awaited & ~feed->mirror->waiting.ordered;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        const Contender *who = &feed->scene.lineup.seats[seat];
        if (seats_have(owing, seat) && who->away && !who->computer) return seat;
    }
    return NO_SEAT;
}

static void absence_notice(Battle *battle, Seat seat) {
    char text[LINEUP_NAME_SIZE + 32];
    snprintf(text, sizeof text, "Waiting for %s, who is away.",
             battle->feed.scene.lineup.seats[seat].name);
    if (!notice(battle, "clock", text, COLOR_GOLD,
                (Button){.label = menu_may_replace(battle, seat) ? "Options" : NULL}))
        return;
    battle->absent = seat;
    battle->box = BOX_ABSENT;
}

static const char *const FIRST_STEPS[] = {
    [TASK_CHOOSE] = "Pick a spell from your hand. The last side standing wins.",
    [TASK_AIM] = "Pick one of the marked squares.",
    [TASK_MOVE] = "Pick one of your pieces, then a square to go to or an enemy to attack.",
    [TASK_PLAN] = "Pick a piece, then a square or an enemy. Everyone moves at once."};

static bool needs_telling(const Battle *battle) {
    const Feed *feed = &battle->feed;
    return feed->scene.shown.round == 1 && feed_commanding(feed) && !feed_order_is_in(feed) &&
           !battle->guide.prompt && !battle->hint.wanted && !feed->commander.selected;
}

static bool aims_at_nothing(const Feed *feed) {
    return feed_commanding(feed) && !scene_busy(&feed->scene) &&
           commander_task(&feed->commander) == TASK_AIM &&
           marks_next(&feed->marks, 0, MARK_REACH | MARK_PREY) == NO_SQUARE;
}

// The others' spells have pushed this out of the strip by the time that the player is to move.
static void failed_spell_notice(const Battle *battle) {
    const Scene *scene = &battle->feed.scene;
    Problem news;
    problem_set(&news, "Your %s spell failed. You can still move.",
                scene->rules->spells[scene->fizzled].name);
    notice(battle, "sparkle", news.text, COLOR_ATTACK, (Button){0});
}

void notice_part(Battle *battle) {
    Feed *feed = &battle->feed;
    if (feed->commander.selected || battle->hint.wanted) feed->scene.fizzled = NO_SPELL;
    bool occupied = scene_busy(&feed->scene) || (feed_commanding(feed) && !feed_order_is_in(feed));
    if (feed->mirror->status.line == LINE_RECONNECTING && feed->mirror->lobby.stage != STAGE_OVER) {
        notice(battle, "clock", "Connection lost. Trying again; nothing is lost.", COLOR_ATTACK,
               (Button){0});
    } else if (feed->missed_from >= 0) {
        Button watch = {
            .label = "Watch", .shortcut = {SDLK_w, PAD_RT}, .disabled = feed->fetching_history};
        const char *text =
            feed->missed_from ? "The match went on without you." : "See how the match got here.";
        if (notice(battle, "eye", text, COLOR_GOLD, watch)) feed_watch_missed(feed);
    } else if (!occupied && awaited_absentee(feed) != NO_SEAT) {
        absence_notice(battle, awaited_absentee(feed));
    } else if (aims_at_nothing(feed)) {
        notice(battle, "eye", "This spell has no target within range and sight.", COLOR_ATTACK,
               (Button){0});
    } else if (feed->scene.fizzled && feed_commanding(feed) && !feed_order_is_in(feed) &&
               !battle->guide.prompt) {
        failed_spell_notice(battle);
    } else if (needs_telling(battle)) {
        notice(battle, "sparkle", FIRST_STEPS[commander_task(&feed->commander)], COLOR_GOLD,
               (Button){0});
    }
}

void curtain_part(Battle *battle) {
    Ui *ui = battle->ui;
    Feed *feed = &battle->feed;
    const View *view = &feed->commander.view;
    const Contender *who = &feed->scene.lineup.seats[view->seat];
    Vec centre = rect_centre(ui_bounds(ui));
    Figure wizard = figure_of_spell(&view->rules->spells[SPECIES_WIZARD], who->colour);
    draw_glow(ui, vec_moved(centre, 0, -100), 260, color_fade(palette_owner(who->colour), 0.35F));
    figure_draw(ui, rect_around(vec_moved(centre, 0, -100), 180, 180), &wizard, NULL, (Pose){0});

    Rect room = {centre.x - 400, centre.y + 10, 800, 200};
    text_drawf(ui, rect_cut_top(&room, 46, 0), text_centred(FONT_HEADING, 32, COLOR_TEXT),
               "Over to %s", who->name);
    text_drawf(ui, rect_cut_top(&room, 24, 22), text_centred(FONT_BODY, 15, COLOR_DIM),
               "Round %d: %s. Everyone else, look away.", (int)view->state.round,
               view->state.phase == PHASE_CHOOSE ? "choose a spell" : "plan your moves");
    Button ready = {.label = "They are not looking",
                    .name = "unveil",
                    .kind = BUTTON_MAIN,
                    .first = true,
                    .shortcut = {SDLK_RETURN, PAD_A}};
    int64_t locked_for = battle->errand_since + CURTAIN_LOCK_MS - ui_now(ui);
    ready.disabled = locked_for > 0;
    if (ready.disabled) ui_redraw_in(ui, locked_for);
    Rect middle = rect_inset(room, 240, 0);
    if (ui_button(ui, rect_cut_top(&middle, 48, 10), ready)) {
        feed_unveil(feed, true);
        battle_focus_task(battle);
    }
    Button menu = {.label = "Menu", .kind = BUTTON_QUIET, .shortcut = {SDLK_ESCAPE, PAD_START}};
    if (ui_button(ui, rect_inset(rect_cut_top(&middle, 32, 0), 100, 0), menu))
        battle->box = BOX_MENU;
}
