#include "game/battle/orders/commander.h"

#include "game/battle/orders/intents.h"

Task commander_task(const Commander *commander) {
    const State *state = &commander->view.state;
    if (!seats_have(state->awaited, commander->view.seat)) return TASK_WATCH;
    switch (state->phase) {
    case PHASE_CHOOSE: return commander->aiming ? TASK_AIM : TASK_CHOOSE;
    case PHASE_CAST: return TASK_AIM;
    case PHASE_MOVE: return state->turns == TURNS_CLASSIC ? TASK_MOVE : TASK_PLAN;
    default: return TASK_WATCH;
    }
}

static const Order *if_legal(const Commander *commander) {
    const View *view = &commander->view;
    Reason reason = order_check(view->rules, &view->state, &commander->outgoing);
    return reason == REASON_OK ? &commander->outgoing : NULL;
}

static Order *new_order(Commander *commander, OrderKind kind) {
    commander->outgoing = (Order){.kind = kind, .seat = commander->view.seat};
    return &commander->outgoing;
}

static void clear_draft(Commander *commander) {
    commander->draft = (Order){.seat = commander->view.seat};
    commander->aiming = false;
}

// Someone conceding can take pieces off the board while a plan is being made.
static void keep_legal_actions(Commander *commander) {
    Order old = commander->draft;
    commander->draft.action_count = 0;
    for (int i = 0; i < old.action_count; i++) {
        Action *action = &old.actions[i];
        if (!state_piece(&commander->view.state, action->attack)) action->attack = NO_PIECE;
        if (!state_piece(&commander->view.state, action->shoot)) action->shoot = NO_PIECE;
        commander_plan(commander, action);
    }
}

void commander_observe(Commander *commander, const View *view) {
    const State *before = &commander->view.state;
    bool same_errand = view->seat == commander->view.seat && view->state.round == before->round &&
                       view->state.phase == before->phase;
    PieceId was_active = before->active.piece;
    commander->view = *view;
    if (!same_errand) clear_draft(commander);
    if (commander_task(commander) == TASK_PLAN) keep_legal_actions(commander);
    PieceId active = view->state.active.piece;
    PieceId kept = same_errand ? commander->selected : NO_PIECE;
    commander_select(commander, active && active != was_active ? active : kept);
}

void commander_adopt(Commander *commander, const Order *order) {
    clear_draft(commander);
    if (commander_task(commander) == TASK_PLAN && order->kind == ORDER_ACT)
        commander->draft = *order;
}

Intent commander_intent(const Commander *commander, Square square) {
    Task task = square_exists(square) ? commander_task(commander) : TASK_WATCH;
    if (task == TASK_AIM) return intent_to_aim(commander, square);
    if (task == TASK_MOVE || task == TASK_PLAN) return intent_to_act(commander, square);
    return (Intent){.square = square};
}

SpellId commander_spell(const Commander *commander) {
    const State *state = &commander->view.state;
    if (commander_task(commander) == TASK_WATCH) return NO_SPELL;
    return state->phase == PHASE_CAST ? state->casting.spell : commander->draft.spell;
}

int commander_targets_left(const Commander *commander) {
    if (!commander->aiming) return commander->view.state.casting.targets_left;
    return commander->view.rules->spells[commander->draft.spell].count -
           commander->draft.target_count;
}

static bool wants_targets_now(const Commander *commander) {
    const View *view = &commander->view;
    return view->state.turns == TURNS_SIMULTANEOUS &&
           kind_takes_target(view->rules->spells[commander->draft.spell].kind);
}

void commander_consider(Commander *commander, SpellId spell) {
    if (commander_task(commander) == TASK_WATCH || commander->view.state.phase != PHASE_CHOOSE)
        return;
    clear_draft(commander);
    commander->draft.kind = ORDER_CHOOSE;
    commander->draft.spell = spell;
    bool nothing_to_ask = commander->view.rules->spells[spell].kind != KIND_CREATURE;
    commander->aiming = nothing_to_ask && wants_targets_now(commander);
}

static const Order *hand_in_choice(Commander *commander) {
    commander->outgoing = commander->draft;
    clear_draft(commander);
    return &commander->outgoing;
}

const Order *commander_settle(Commander *commander, bool illusion) {
    if (commander->draft.spell == NO_SPELL) return NULL;
    commander->draft.illusion = illusion;
    commander->aiming = wants_targets_now(commander);
    return commander->aiming ? NULL : hand_in_choice(commander);
}

static const Order *aim(Commander *commander, const Intent *intent) {
    Order *order = commander->aiming ? &commander->draft : new_order(commander, ORDER_AIM);
    order->targets[order->target_count++] = intent->square;
    order->at_summons = intent->at_summons;
    if (!commander->aiming) return order;
    return commander_targets_left(commander) > 0 ? NULL : hand_in_choice(commander);
}

static void unaim(Order *draft, Square square) {
    int kept = 0;
    for (int i = 0; i < draft->target_count; i++)
        if (draft->targets[i] != square) draft->targets[kept++] = draft->targets[i];
    draft->targets[kept] = 0;
    draft->target_count = kept;
}

// A planned piece stays in hand while there may be something for it to strike or shoot.
static void plan(Commander *commander, const Intent *intent) {
    const View *view = &commander->view;
    commander_plan(commander, &intent->action);
    Stats stats = piece_stats(view->rules, &view->state, &commander->reach.mover.piece);
    if (intent->kind != INTENT_MOVE || !(intent->engages || stats_can_shoot(stats)))
        commander_select(commander, NO_PIECE);
}

static const Order *act(Commander *commander, const Intent *intent) {
    if (commander_task(commander) == TASK_PLAN) {
        plan(commander, intent);
        return NULL;
    }
    commander->other_weapon = false;
    if (intent->escape_percent == NO_ESCAPE_NEEDED) {
        intent_order(commander, &intent->action, &commander->outgoing);
        return &commander->outgoing;
    }
    commander->sequel = intent->action;
    Order *order = new_order(commander, ORDER_BREAK_AWAY);
    order->actions[order->action_count++].piece = intent->action.piece;
    return order;
}

const Order *commander_click(Commander *commander, Square square) {
    Intent intent = commander_intent(commander, square);
    switch (intent.kind) {
    case INTENT_NONE:
    case INTENT_REFUSED: break;
    case INTENT_SELECT:
    case INTENT_DESELECT: commander_select(commander, intent.action.piece); break;
    case INTENT_AIM: return aim(commander, &intent);
    case INTENT_UNAIM: unaim(&commander->draft, square); break;
    case INTENT_MOVE:
    case INTENT_BOARD:
    case INTENT_STRIKE:
    case INTENT_SHOOT: return act(commander, &intent);
    }
    return NULL;
}

const Order *commander_sequel(Commander *commander) {
    Action sequel = commander->sequel;
    commander->sequel = (Action){0};
    if (!sequel.piece || sequel.piece != commander->view.state.active.piece) return NULL;
    intent_order(commander, &sequel, &commander->outgoing);
    return if_legal(commander);
}

const Order *commander_finish(Commander *commander) {
    if (commander_task(commander) == TASK_WATCH) return NULL;
    commander_select(commander, NO_PIECE);
    if (commander->draft.action_count > 0) return &commander->draft;
    if (commander->draft.target_count > 0) return hand_in_choice(commander);
    clear_draft(commander);
    return new_order(commander, ORDER_PASS);
}

const Order *commander_take_back(Commander *commander) {
    if (commander_task(commander) != TASK_MOVE) return NULL;
    new_order(commander, ORDER_TAKE_BACK);
    return if_legal(commander);
}

bool commander_cancel(Commander *commander) {
    Order *draft = &commander->draft;
    if (commander->selected)
        commander_select(commander, NO_PIECE);
    else if (draft->target_count > 0)
        draft->targets[--draft->target_count] = 0;
    else if (draft->spell != NO_SPELL)
        clear_draft(commander);
    else
        return false;
    return true;
}

bool commander_may_select(const Commander *commander, PieceId piece) {
    const View *view = &commander->view;
    Task task = commander_task(commander);
    return piece != NO_PIECE && (task == TASK_MOVE || task == TASK_PLAN) &&
           order_check_piece(view->rules, &view->state, view->seat, piece) == REASON_OK;
}

void commander_select(Commander *commander, PieceId piece) {
    const View *view = &commander->view;
    commander->other_weapon &= piece == commander->selected;
    commander->selected = commander_may_select(commander, piece) ? piece : NO_PIECE;
    if (!commander->selected) return;
    Mover mover = mover_of(view->rules, &view->state, piece);
    reach_find(view->rules, &view->state, &mover, &commander->reach);
}

PieceId commander_rider(const Commander *commander) {
    if (!commander->selected) return NO_PIECE;
    PieceId inner = commander->view.state.inner[commander->reach.mover.at].id;
    return inner != commander->selected && commander_may_select(commander, inner) ? inner
                                                                                  : NO_PIECE;
}

static bool awaits_rider(const Commander *commander, Square square) {
    const Action *his = commander_planned(commander, wizard_id(commander->view.seat));
    return his && path_end(&his->path, NO_SQUARE) == square;
}

// A tree needs an order only in classic turns with an enemy beside it. A sheltered wizard needs
// none, and nor does a mount that must stand still for him.
bool commander_is_idle(const Commander *commander, Square square) {
    const View *view = &commander->view;
    const Piece *piece = &view->state.top[square];
    if (piece->owner != view->seat || piece->spent || !commander_may_select(commander, piece->id) ||
        commander_planned(commander, piece->id) || awaits_rider(commander, square))
        return false;
    if (kind_is_being(piece_kind(view->rules, piece))) return true;
    return view->state.turns == TURNS_CLASSIC &&
           state_threatened(view->rules, &view->state, view->seat, square);
}

int commander_idle_count(const Commander *commander) {
    int count = 0;
    for (int square = 0; square < SQUARE_COUNT; square++)
        count += commander_is_idle(commander, square);
    return count;
}

bool commander_only_wizard_rests(const Commander *commander) {
    const View *view = &commander->view;
    Square home = state_locate(&view->state, wizard_id(view->seat));
    bool begun = commander->draft.action_count > 0;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        const Piece *piece = &view->state.top[square];
        if (square != home && commander_is_idle(commander, square)) return false;
        begun |= piece->owner == view->seat && piece->spent;
    }
    return begun && !state_threatened(view->rules, &view->state, view->seat, home);
}

const Action *commander_planned(const Commander *commander, PieceId piece) {
    for (int i = 0; i < commander->draft.action_count; i++)
        if (commander->draft.actions[i].piece == piece) return &commander->draft.actions[i];
    return NULL;
}

void commander_plan(Commander *commander, const Action *action) {
    intent_order(commander, action, &commander->outgoing);
    if (if_legal(commander)) commander->draft = commander->outgoing;
}
