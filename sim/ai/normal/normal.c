#include "sim/ai/normal/normal.h"

#include "sim/ai/normal/sorcery.h"

static Square aim(const Mind *mind, SpellId spell) {
    Survey survey;
    Shortlist list;
    survey_take(mind, &survey);
    shortlist_begin(&list, 1);
    sorcery_list_targets(&survey, spell, &list);
    return list.count > 0 ? list.options[0].square : NO_SQUARE;
}

void normal_order_spell(const Mind *mind, const Option *option, Order *order) {
    mind_order_spell(mind, option->spell, option->illusion, option->square, aim, order);
    order->at_summons = option->at_summons;
}

Option normal_choice(const Mind *mind) {
    Survey survey;
    Shortlist list;
    survey_take(mind, &survey);
    shortlist_begin(&list, 1);
    sorcery_list_spells(&survey, &list);
    return list.count > 0 ? list.options[0] : (Option){0};
}

static bool is_beside_refuge(const Mind *mind) {
    if (mind->state->inner[mind->home].id != NO_PIECE) return false;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Square next = square_neighbour(mind->home, direction);
        if (next != NO_SQUARE && piece_can_carry(mind->rules, &mind->state->top[next], mind->seat))
            return true;
    }
    return false;
}

// The wizard himself, unless he rides.
static void enrol_wizard(const Mind *mind, Roster *roster) {
    const State *state = mind->state;
    const Piece *piece = state_is_ridden(mind->rules, state, mind->home)
                             ? &state->top[mind->home]
                             : state_piece_on(state, mind->home, wizard_id(mind->seat));
    if (!piece->spent) roster->actors[roster->count++] = (Actor){mind->home, piece->id, false};
}

// Oldest first, and only those younger than any that has acted.
static void enrol_others(const Mind *mind, Roster *roster) {
    const State *state = mind->state;
    int first = roster->count;
    PieceId latest = NO_PIECE;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        const Piece *piece = &state->top[square];
        if (piece->id == NO_PIECE || piece->owner != mind->seat || square == mind->home) continue;
        if (piece->spent) latest = int_max(latest, piece->id);
        if (piece->spent || !mind_commands(mind, square)) continue;
        int i = roster->count++;
        for (; i > first && roster->actors[i - 1].id > piece->id; i--)
            roster->actors[i] = roster->actors[i - 1];
        roster->actors[i] = (Actor){square, piece->id, false};
    }
    int listed = roster->count;
    roster->count = first;
    for (int i = first; i < listed; i++)
        if (roster->actors[i].id > latest) roster->actors[roster->count++] = roster->actors[i];
}

// The wizard goes last, when he knows which enemies are left, unless his mount might run off.
void normal_roster(const Mind *mind, Roster *roster) {
    const State *state = mind->state;
    PieceId active = state->active.piece;
    roster->count = 0;
    if (active != NO_PIECE)
        roster->actors[roster->count++] =
            (Actor){state_locate(state, active), active, state->take_back.piece != NO_PIECE};
    bool wizard_first = state->turns == TURNS_SIMULTANEOUS || is_beside_refuge(mind);
    if (wizard_first) enrol_wizard(mind, roster);
    enrol_others(mind, roster);
    if (!wizard_first) enrol_wizard(mind, roster);
    *mind->work += 25;
}

void normal_plan(const Survey *survey, Roster *roster, Action *actions) {
    Square boarded = NO_SQUARE;
    for (int i = 0; i < roster->count; i++) {
        Actor *actor = &roster->actors[i];
        Tactics tactics;
        actor->waits = actor->square == boarded;
        tactics_list(survey, actor->square, actor->id, actor->waits, 1, &tactics);
        actions[i] = tactics.actions[0];
        if (i == 0) boarded = path_end(&actions[0].path, NO_SQUARE);
    }
}

static void move_together(const Survey *survey, Roster *roster, Order *order) {
    Action actions[COUNT(roster->actors)];
    normal_plan(survey, roster, actions);
    for (int i = 0; i < roster->count; i++) mind_plan_action(&actions[i], order);
}

static void move_in_turn(const Survey *survey, const Roster *roster, Order *order) {
    for (int i = 0; i < roster->count; i++) {
        const Actor *actor = &roster->actors[i];
        Tactics tactics;
        tactics_list(survey, actor->square, actor->id, actor->waits, 1, &tactics);
        if (mind_order_action(survey->mind, &tactics.mover, &tactics.actions[0], order)) return;
    }
}

void normal_decide(const Mind *mind, Order *order) {
    const State *state = mind->state;
    mind_pass(mind, order);
    if (state->phase == PHASE_CAST) {
        mind_order_aim(mind, aim(mind, state->casting.spell), order);
    } else if (state->phase == PHASE_CHOOSE) {
        Option choice = normal_choice(mind);
        if (choice.spell != NO_SPELL) normal_order_spell(mind, &choice, order);
    } else {
        Survey survey;
        Roster roster;
        normal_roster(mind, &roster);
        if (roster.count == 0) return;
        survey_take(mind, &survey);
        if (state->turns == TURNS_CLASSIC)
            move_in_turn(&survey, &roster, order);
        else
            move_together(&survey, &roster, order);
    }
}
