// The one line over the board: a lost connection, missed moves, an absent player or a first step.
#include "game/battle/parts/parts.h"

#include "game/ui/draw.h"
#include "game/ui/sprite.h"

#include <stdio.h>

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
