#include "sim/event.h"

static const Piece NOTHING;

static bool holds(const State *state, Square square, PieceId id) {
    return id != NO_PIECE && (state->top[square].id == id || state->inner[square].id == id);
}

static bool move_piece(State *state, PieceId id, Square from, Square to) {
    if (!holds(state, from, id)) return false;
    if (from == to) return true;
    bool on_top = state->top[from].id == id;
    bool enters = !state_is_open(state, to);
    Piece passenger = on_top ? state->inner[from] : NOTHING;
    if (enters && (state->inner[to].id != NO_PIECE || passenger.id != NO_PIECE)) return false;

    Piece piece = *state_piece_on(state, from, id);
    if (on_top) state->top[from] = NOTHING;
    state->inner[from] = NOTHING;
    state->inner[to] = enters ? piece : passenger;
    if (!enters) state->top[to] = piece;
    return true;
}

static bool add_piece(State *state, const Piece *piece, Square to) {
    if (piece->id == NO_PIECE || state->inner[to].id != NO_PIECE) return false;
    state->inner[to] = state->top[to];
    state->top[to] = *piece;
    state->last_piece = piece->id;
    return true;
}

static bool remove_piece(State *state, PieceId id, Square square) {
    if (!holds(state, square, id)) return false;
    if (state->top[square].id == id) state->top[square] = state->inner[square];
    state->inner[square] = NOTHING;
    return true;
}

static bool whirl(State *state, Square from, Square to) {
    if (!state_is_bare(state, to)) return false;
    move_piece(state, state->top[from].id, from, to);
    state->corpses[to] = state->corpses[from];
    state->corpses[from] = NO_SPELL;
    return true;
}

// Disbelieve that fails and Subversion that works both prove a creature real.
static bool prove_real(State *state, const Event *event, Seat owner) {
    Piece *piece = &state->top[event->to];
    if (piece->id == NO_PIECE || piece->id != event->target.id) return false;
    piece->known_real = true;
    piece->owner = owner;
    return true;
}

bool event_apply(State *state, const Event *event) {
    Wizard *wizard = &state->wizards[event->seat];
    switch (event->kind) {
    case EVENT_ROUND: state->round = event->amount; break;
    case EVENT_PHASE: state->phase = event->phase; break;
    case EVENT_ANNOUNCED:
    case EVENT_RETURNED:
    case EVENT_GIFTED: wizard->hand_size = int_clamp(event->amount, 0, MAX_HAND); break;
    case EVENT_CAST: state->alignment = event->amount; break;
    case EVENT_UPGRADED: wizard->upgrades[event->upgrade] = event->spell; break;
    case EVENT_CORPSE: state->corpses[event->to] = event->spell; break;
    case EVENT_APPEARED:
    case EVENT_SPREAD: return add_piece(state, &event->piece, event->to);
    case EVENT_DISBELIEVED:
        return event->roll.success || prove_real(state, event, event->target.owner);
    case EVENT_SUBVERTED: return !event->roll.success || prove_real(state, event, event->seat);
    case EVENT_WHIRLED: return whirl(state, event->from, event->to);
    case EVENT_WALKED:
    case EVENT_FLEW:
    case EVENT_ADVANCED:
    case EVENT_TOOK_BACK: return move_piece(state, event->piece.id, event->from, event->to);
    case EVENT_DESTROYED: return remove_piece(state, event->target.id, event->to);
    case EVENT_DIED:
        wizard->alive = false;
        wizard->hand_size = 0;
        break;
    case EVENT_OVER:
        state->phase = PHASE_OVER;
        state->winners = event->winners;
        break;
    case EVENT_TURN:
    case EVENT_PASSED:
    case EVENT_ABANDONED:
    case EVENT_BLASTED:
    case EVENT_JUDGED:
    case EVENT_BROKE_AWAY:
    case EVENT_ENGAGED:
    case EVENT_BLOCKED:
    case EVENT_STRUCK:
    case EVENT_SHOT:
    case EVENT_BURNED:
    case EVENT_COUNT: break;
    }
    return true;
}
