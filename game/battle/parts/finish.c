// The main button, which ends whatever the player is doing, and the question that it may ask first.
#include "game/battle/parts/parts.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *label;
    char note[32];
    bool main, disabled;
    const char *question, *warning; // NULL when nothing would be lost
} Finish;

static const Finish READY = {.label = "Ready", .note = "you can still change it", .disabled = true};
static const Finish CAST_NOTHING = {.label = "Cast nothing",
                                    .question = "Cast nothing?",
                                    .warning = "You keep your spells for a later round."};

static bool plan_is_sent(const Feed *feed) {
    const Order *draft = &feed->commander.draft;
    const Order *sent = &feed->mirror->orders[draft->seat];
    if (!feed_order_is_in(feed) || sent->action_count != draft->action_count) return false;
    for (int i = 0; i < draft->action_count; i++) {
        const Action *ours = &draft->actions[i];
        const Action *theirs = &sent->actions[i];
        if (ours->piece != theirs->piece || ours->attack != theirs->attack ||
            ours->shoot != theirs->shoot || ours->hold != theirs->hold ||
            ours->path.length != theirs->path.length ||
            memcmp(ours->path.squares, theirs->path.squares,
                   (size_t)ours->path.length * sizeof(Square)) != 0)
            return false;
    }
    return true;
}

static Finish finish_aiming(const Commander *commander) {
    bool begun = commander->aiming ? commander->draft.target_count > 0
                                   : commander->view.state.casting.succeeded;
    Finish finish = {.label = "Done", .main = true};
    snprintf(finish.note, sizeof finish.note, "%d more allowed", commander_targets_left(commander));
    if (begun) return finish;
    if (commander->aiming) return CAST_NOTHING;
    return (Finish){.label = "Give up the spell",
                    .question = "Give up the spell?",
                    .warning = "It has left your hand, and will be lost."};
}

static Finish finish_moving(const Feed *feed, bool planning) {
    if (planning && plan_is_sent(feed)) return READY;
    if (planning && feed_order_is_in(feed)) return (Finish){.label = "Send changes", .main = true};
    Finish finish = {.label = planning ? "Ready" : "End turn", .main = true};
    int idle = commander_idle_count(&feed->commander);
    if (idle == 0) return finish;
    snprintf(finish.note, sizeof finish.note, planning ? "%d without orders" : "%d yet to move",
             idle);
    if (commander_only_wizard_rests(&feed->commander)) return finish;
    finish.question = planning ? "Hand in your plan?" : "End your turn?";
    finish.warning = planning ? "Pieces without orders stay where they are and defend themselves."
                              : "Not all of your pieces have moved.";
    return finish;
}

// The rest of the match is known, and the player has no part in it.
static bool may_skip_to_the_end(const Feed *feed) {
    return feed->mirror->position.state.phase == PHASE_OVER && feed->mirror->role.seats &&
           !(feed->mirror->role.seats & state_living(&feed->scene.shown));
}

static Finish finish_of(const Battle *battle) {
    const Feed *feed = &battle->feed;
    const Commander *commander = &feed->commander;
    if (scene_busy(&feed->scene) && !feed_in_own_run(feed))
        return (Finish){.label = may_skip_to_the_end(feed) ? "Skip to the end" : "Skip"};
    if (feed->scene.shown.phase == PHASE_OVER)
        return battle->guide.prompt ? (Finish){.label = "The end", .disabled = true}
                                    : (Finish){.label = "See the result", .main = true};
    Task task = commander_task(commander);
    if (task == TASK_WATCH) return (Finish){.label = "Waiting", .disabled = true};
    if (task == TASK_AIM) return finish_aiming(commander);
    if (task != TASK_CHOOSE) return finish_moving(feed, task == TASK_PLAN);
    if (!feed_order_is_in(feed)) return CAST_NOTHING;
    if (feed->mirror->orders[commander->view.seat].spell == NO_SPELL) return READY;
    Finish instead = CAST_NOTHING;
    instead.label = "Cast nothing instead";
    return instead;
}

static void finish_now(Battle *battle) {
    feed_skip(&battle->feed);
    if (feed_commanding(&battle->feed))
        battle_send(battle, commander_finish(&battle->feed.commander));
}

void finish_part(Battle *battle) {
    Feed *feed = &battle->feed;
    Finish finish = finish_of(battle);
    Button button = {.label = finish.label,
                     .name = "finish",
                     .note = finish.note[0] ? finish.note : NULL,
                     .kind = finish.main ? BUTTON_MAIN : BUTTON_PLAIN,
                     .disabled = finish.disabled,
                     .left = true};
    if (!finish.disabled) button.shortcut = (Shortcut){SDLK_SPACE, PAD_Y};
    if (!ui_button(battle->ui, battle->layout.button, button)) return;
    if (scene_busy(&feed->scene) && may_skip_to_the_end(feed))
        scene_skip(&feed->scene);
    else if (scene_busy(&feed->scene) && !feed_in_own_run(feed))
        feed_skip(feed);
    else if (feed->scene.shown.phase == PHASE_OVER)
        battle_show_result(battle);
    else if (finish.question)
        battle->box = BOX_FINISH;
    else
        finish_now(battle);
}

void finish_dialog(Battle *battle) {
    if (battle->box != BOX_FINISH) return;
    Finish finish = finish_of(battle);
    DialogResult result = DIALOG_NO;
    if (finish.question)
        result = ui_ask(battle->ui, finish.question, finish.warning, finish.label, "Go back");
    if (result != DIALOG_OPEN) battle->box = BOX_NONE;
    if (result == DIALOG_YES) finish_now(battle);
}
