#include "game/battle/hint.h"

#include "game/battle/panels/narration.h"
#include "sim/ai/ai.h"

#include <stdio.h>

enum { STACK_BYTES = 8 << 20 };

static int think(void *data) {
    Hint *hint = data;
    ai_decide(&hint->view, AI_HARD, 1, &hint->order);
    SDL_AtomicSet(&hint->done, 1);
    ui_wake(hint->ui);
    return 0;
}

void hint_close(Hint *hint) {
    SDL_WaitThread(hint->thread, NULL);
    hint->thread = NULL;
    hint->wanted = false;
}

void hint_ask(Hint *hint, Ui *ui, const View *view) {
    if (hint->thread && !SDL_AtomicGet(&hint->done)) return;
    hint_close(hint);
    hint->ui = ui;
    hint->view = *view;
    SDL_AtomicSet(&hint->done, 0);
    hint->thread = SDL_CreateThreadWithStackSize(think, "hint", STACK_BYTES, hint);
    hint->wanted = hint->thread != NULL;
}

const Order *hint_order(Hint *hint, const View *view) {
    hint->wanted &= hint->view.state.step == view->state.step;
    return hint->wanted && SDL_AtomicGet(&hint->done) ? &hint->order : NULL;
}

static const char *name_of(const Hint *hint, const Lineup *lineup, PieceId id) {
    return narration_name(hint->view.rules, lineup, state_piece(&hint->view.state, id));
}

static void describe_action(Hint *hint, const Lineup *lineup, Prompt *prompt) {
    const Action *action = &hint->order.actions[0];
    const char *name = name_of(hint, lineup, action->piece);
    if (hint->order.kind == ORDER_BREAK_AWAY)
        snprintf(hint->text, sizeof hint->text, "Let %s try to break away.", name);
    else if (action->attack || action->shoot)
        snprintf(hint->text, sizeof hint->text, "Let %s %s %s.", name,
                 action->attack ? "attack" : "shoot at",
                 name_of(hint, lineup, action->attack ? action->attack : action->shoot));
    else
        snprintf(hint->text, sizeof hint->text, "Move %s as the arrow shows.", name);
    prompt->spot = SPOT_SQUARE;
    prompt->square = state_locate(&hint->view.state, action->piece);
}

Prompt hint_prompt(Hint *hint, const View *view, const Lineup *lineup) {
    static const char *const PASSES[PHASE_COUNT] = {[PHASE_CHOOSE] = "Cast nothing this round.",
                                                    [PHASE_CAST] = "Aim no further.",
                                                    [PHASE_MOVE] =
                                                        "Leave your pieces where they are."};
    const Order *order = hint_order(hint, view);
    if (!order) return (Prompt){.title = "Hint", .text = hint->wanted ? "Thinking…" : NULL};
    Prompt prompt = {.title = "Hint", .text = hint->text, .button = "Do that"};
    if (order->kind == ORDER_CHOOSE) {
        snprintf(hint->text, sizeof hint->text, "Cast %s%s.",
                 view->rules->spells[order->spell].name, order->illusion ? " as an illusion" : "");
        prompt.spot = SPOT_SPELL;
        prompt.spell = order->spell;
    } else if (order->kind == ORDER_AIM) {
        prompt.text = "Aim at the marked square.";
        prompt.spot = SPOT_SQUARE;
        prompt.square = order->targets[0];
    } else if (order->action_count == 0) {
        prompt.text = PASSES[view->state.phase];
    } else if (view->state.turns == TURNS_SIMULTANEOUS) {
        prompt.text = "Give the orders that the gold arrows show.";
    } else {
        describe_action(hint, lineup, &prompt);
    }
    return prompt;
}
