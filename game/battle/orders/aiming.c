#include "game/battle/orders/intents.h"

#include "sim/event.h"
#include "sim/target.h"

static bool already_named(const Order *draft, Square square) {
    for (int i = 0; i < draft->target_count; i++)
        if (draft->targets[i] == square) return true;
    return false;
}

// The trees or walls that are already planned will stand by the time that this one is placed.
static Reason check_among_planned(const Commander *commander, Square from, Square square) {
    const View *view = &commander->view;
    const Order *draft = &commander->draft;
    State planted = view->state;
    for (int i = 0; i < draft->target_count; i++)
        planted.top[draft->targets[i]] =
            (Piece){.id = ++planted.last_piece, .species = draft->spell, .owner = view->seat};
    return target_check_spell(view->rules, &planted, view->seat, from, draft->spell, square);
}

static bool names_summoner(const Commander *commander, Square square) {
    const View *view = &commander->view;
    if (!commander->aiming || view->rules->spells[commander->draft.spell].kind != KIND_DISBELIEVE)
        return false;
    Seat wizard = state_wizard_on(&view->state, square);
    bool on_a_mount = piece_kind(view->rules, &view->state.top[square]) == KIND_CREATURE;
    return wizard != NO_SEAT && wizard != view->seat &&
           (!on_a_mount || view->state.top[square].known_real);
}

Intent intent_to_aim(const Commander *commander, Square square) {
    const View *view = &commander->view;
    SpellId spell = commander_spell(commander);
    Kind kind = view->rules->spells[spell].kind;
    Square from = state_locate(&view->state, wizard_id(view->seat));
    bool places = commander->aiming && kind_makes_piece(kind);
    Intent intent = {.kind = INTENT_AIM, .square = square, .stand = from};
    if (places && already_named(&commander->draft, square)) intent.kind = INTENT_UNAIM;
    intent.at_summons = names_summoner(commander, square);
    if (intent.kind == INTENT_UNAIM || intent.at_summons) return intent;

    Reason reason =
        places ? check_among_planned(commander, from, square)
               : target_check_spell(view->rules, &view->state, view->seat, from, spell, square);
    if (reason != REASON_OK) return intent_refused(square, reason);
    intent.has_odds = kind_tests_target(kind);
    if (intent.has_odds)
        intent.odds = odds_of(view->rules, &view->state,
                              (Attempt){.kind = ATTEMPT_EFFECT,
                                        .seat = view->seat,
                                        .spell = spell,
                                        .target = &view->state.top[square]});
    return intent;
}
