#include "net/update.h"

static void take_lobby(Mirror *mirror, const Update *update) {
    mirror->has_lobby = true;
    mirror->lobby = update->lobby;
    mirror->role = update->role;
    if (update->lobby.stage == STAGE_LOBBY) mirror->has_position = mirror->has_result = false;
}

static void take_position(Mirror *mirror, const Position *position) {
    mirror->has_position = true;
    mirror->position = *position;
    mirror->pending = 0;
    mirror->waiting.ordered = 0;
}

static void take_order(Mirror *mirror, const Order *order) {
    mirror->pending |= seat_bit(order->seat);
    mirror->orders[order->seat] = *order;
}

void mirror_apply(Mirror *mirror, const Update *update) {
    switch (update->kind) {
    case UPDATE_STATUS: mirror->status = update->status; break;
    case UPDATE_RULES: rules_copy(&mirror->rules, update->rules); break;
    case UPDATE_LOBBY: take_lobby(mirror, update); break;
    case UPDATE_SNAPSHOT:
        take_position(mirror, &update->position);
        mirror->missed_from = update->missed_from;
        break;
    case UPDATE_STEP: take_position(mirror, &update->position); break;
    case UPDATE_WAITING: mirror->waiting = update->waiting; break;
    case UPDATE_ORDERED: take_order(mirror, &update->order); break;
    case UPDATE_REJECTED:
        if (seats_have(mirror->pending, update->rejection.seat))
            mirror->pending &= ~seat_bit(update->rejection.seat);
        break;
    case UPDATE_CHAT: mirror->chat[mirror->chat_count++ % MIRROR_CHAT_LINES] = update->chat; break;
    case UPDATE_RESULT:
        mirror->has_result = true;
        mirror->repairs = update->repairs;
        break;
    case UPDATE_NOTICE:
    case UPDATE_HISTORY: break;
    }
}

void mirror_view(const Mirror *mirror, Seat seat, View *view) {
    *view = (View){.rules = &mirror->rules, .state = mirror->position.state, .seat = seat};
    if (seat != NO_SEAT) view->secrets = mirror->position.secrets[seat];
}

const ChatLine *mirror_chat(const Mirror *mirror, int age) {
    if (age < 0 || age >= int_min(mirror->chat_count, MIRROR_CHAT_LINES)) return NULL;
    return &mirror->chat[(mirror->chat_count - 1 - age) % MIRROR_CHAT_LINES];
}
