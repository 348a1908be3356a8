#include "game/battle/battle.h"

#include "game/battle/panels/hand.h"
#include "game/battle/parts/parts.h"
#include "game/review/review.h"
#include "game/screens/screens.h"
#include "game/ui/draw.h"
#include "sim/base/memory.h"

#include <stdio.h>

// A plan that is still being made when the timer gets this low is handed in as it stands.
enum { LAST_CALL_SECONDS = 2 };

// By how much the host's timer may run ahead of ours.
enum { TIMER_SLACK_MS = 500 };

// Someone who has just clicked is watching, and needs no chime.
enum { WATCHFUL_MS = 2500 };

void battle_send(Battle *battle, const Order *order) {
    const BattleGuide *guide = &battle->guide;
    const char *objection = order && guide->objection
                                ? guide->objection(guide->self, &battle->feed.commander, order)
                                : NULL;
    if (objection) ui_toast(battle->ui, objection);
    if (order) battle->hint.wanted = false;
    feed_send(&battle->feed, objection ? NULL : order);
}

void battle_focus_task(Battle *battle) {
    const Commander *commander = &battle->feed.commander;
    if (battle->log_open || battle->box != BOX_NONE || feed_needs_curtain(&battle->feed)) return;
    if (battle->prompted)
        input_focus(battle->ui, "prompt");
    else if (commander_task(commander) != TASK_CHOOSE)
        input_focus(battle->ui, "board");
    else if (commander_spell(commander))
        input_focus(battle->ui, "cast");
    else
        hand_focus(battle->ui, &commander->view.secrets, NO_SPELL);
}

void battle_show_result(Battle *battle) {
    app_push(battle->app, result_screen(battle->app, &battle->feed));
}

// True if it calls for an order.
static bool notice_new_errand(Battle *battle) {
    Feed *feed = &battle->feed;
    const View *view = &feed->commander.view;
    int errand =
        ((int)view->state.round * PHASE_COUNT + (int)view->state.phase) * MAX_SEATS + view->seat;
    if (!feed_commanding(feed) || errand == battle->errand) return false;
    battle->errand = errand;
    battle->errand_since = ui_now(battle->ui);
    if (battle->box == BOX_FINISH) battle->box = BOX_NONE;
    battle->cursor = state_locate(&view->state, wizard_id(view->seat));
    // Where the pointer rests would tell the next player what the last one clicked.
    if (feed_needs_curtain(feed)) input_centre_pointer(battle->ui);
    battle_focus_task(battle);
    if (feed_order_is_in(feed)) return false;
    ui_ask_attention(battle->ui);
    if (ui_idle_ms(battle->ui) > WATCHFUL_MS) audio_play(feed->audio, SOUND_YOUR_TURN);
    return true;
}

static bool can_only_attack(const Feed *feed) {
    return feed->commander.selected && marks_next(&feed->marks, 0, MARK_REACH) == NO_SQUARE &&
           marks_next(&feed->marks, 0, MARK_PREY) != NO_SQUARE;
}

static void describe_task(char *text, size_t size, const Feed *feed) {
    const Commander *commander = &feed->commander;
    const Spell *spell = &commander->view.rules->spells[commander_spell(commander)];
    const char *name = feed->scene.lineup.seats[commander->view.seat].name;
    Task task = commander_task(commander);
    if (task == TASK_AIM)
        snprintf(text, size, "%s %s", kind_makes_piece(spell->kind) ? "Place" : "Aim", spell->name);
    else if (task == TASK_MOVE && can_only_attack(feed))
        snprintf(text, size, "Pick a target");
    else if (task == TASK_MOVE && feed_shared_screen(feed))
        banner_name(text, size, name, "to move");
    else
        snprintf(text, size, "%s",
                 task == TASK_CHOOSE ? "Choose a spell"
                 : task == TASK_MOVE ? "Your move"
                                     : "Plan your moves");
}

static void update_banner(Battle *battle) {
    const Feed *feed = &battle->feed;
    const Commander *commander = &feed->commander;
    int64_t now = ui_now(battle->ui);
    Task task = commander_task(commander);
    char text[BANNER_TEXT_SIZE];
    if (task == TASK_WATCH || (feed->stale && !feed_in_own_run(feed))) {
        banner_describe(&battle->banner, &feed->scene, now);
    } else if (feed_order_is_in(feed) && task != TASK_AIM) {
        banner_set(&battle->banner, NO_SEAT, false, "Waiting for the others", now);
    } else {
        describe_task(text, sizeof text, feed);
        banner_set(&battle->banner, commander->view.seat, true, text, now);
    }
}

static void mention_lapse(Battle *battle) {
    const Feed *feed = &battle->feed;
    const Mirror *mirror = feed->mirror;
    int32_t step = mirror->position.state.step;
    if (battle->due && step != battle->due_step && session_now() > battle->due - TIMER_SLACK_MS)
        ui_toast(battle->ui, "Your time ran out.");
    bool owing =
        mirror->status.line == LINE_ONLINE && feed_commanding(feed) && !feed_order_is_in(feed);
    battle->due = owing ? mirror->waiting.deadline_ms : 0;
    battle->due_step = step;
}

// Negative without a timer.
static int64_t run_timer(Battle *battle) {
    Feed *feed = &battle->feed;
    mention_lapse(battle);
    int64_t deadline = feed->mirror->waiting.deadline_ms;
    if (!deadline || feed->mirror->status.line != LINE_ONLINE) return -1;
    int64_t left = deadline - session_now();
    if (left > 0) ui_redraw_in(battle->ui, left % (left > 3660000 ? 60000 : 1000) + 1);
    const Order *draft = &feed->commander.draft;
    if (left <= LAST_CALL_SECONDS * 1000 && feed_commanding(feed) && !feed_order_is_in(feed) &&
        draft->action_count + draft->target_count > 0)
        battle_send(battle, commander_finish(&feed->commander));
    return left > 0 ? (left + 999) / 1000 : 0;
}

static void keep_up(Battle *battle) {
    Ui *ui = battle->ui;
    Feed *feed = &battle->feed;
    const Settings *settings = &battle->app->settings;
    feed->scene.speed = settings->double_speed ? 2 : 1;
    feed->scene.reduced_motion = settings->reduced_motion;
    if (feed_pump(feed, ui_now(ui))) ui_invalidate(ui);
    if (feed->notice.text[0]) ui_toast(ui, feed->notice.text);
    feed->notice.text[0] = '\0';
}

static void run_parts(Battle *battle, int64_t seconds_left) {
    update_banner(battle);
    topbar_draw(battle->ui, battle->layout.top, &battle->feed.scene, &battle->banner, seconds_left);
    board_part(battle);
    column_part(battle);
    finish_part(battle);
    strip_part(battle);
    notice_part(battle);
    prompt_part(battle);
    choice_part(battle);
    log_part(battle);
}

static void frame(App *app, void *self) {
    Battle *battle = self;
    keep_up(battle);
    if (battle->feed.mirror->lobby.stage == STAGE_LOBBY) {
        app_replace(app, lobby_screen(app));
        return;
    }
    notice_new_errand(battle);
    int64_t seconds_left = run_timer(battle);
    battle->layout = layout_battle(battle->ui, battle->feed.scene.shown.seat_count);
    draw_rect(battle->ui, ui_bounds(battle->ui), COLOR_BACKDROP);
    if (feed_needs_curtain(&battle->feed))
        curtain_part(battle);
    else
        run_parts(battle, seconds_left);
    finish_dialog(battle);
    menu_dialogs(battle);
}

// The match goes on behind the spellbook and the settings. The result screen does its own polling.
static void tend(void *self) {
    Battle *battle = self;
    const Feed *feed = &battle->feed;
    if (feed->scene.shown.phase == PHASE_OVER || feed->mirror->lobby.stage == STAGE_LOBBY) return;
    keep_up(battle);
    if (notice_new_errand(battle)) ui_toast(battle->ui, "It is your turn.");
    run_timer(battle);
    if (scene_busy(&feed->scene)) ui_animate(battle->ui);
}

static void close_battle(void *self) {
    Battle *battle = self;
    hint_close(&battle->hint);
    feed_close(&battle->feed);
    if (battle->guide.close) battle->guide.close(battle->guide.self);
    free(battle);
}

Screen battle_screen_guided(App *app, BattleGuide guide) {
    Battle *battle = memory_new(sizeof *battle);
    battle->app = app;
    battle->ui = app->ui;
    battle->guide = guide;
    battle->pointed = battle->ordered_on = NO_SQUARE;
    battle->pointed_seat = NO_SEAT;
    feed_open(&battle->feed, app->session, &app->audio);
    return (Screen){.frame = frame, .close = close_battle, .self = battle, .tend = tend};
}

Screen battle_screen(App *app) {
    return battle_screen_guided(app, (BattleGuide){0});
}
