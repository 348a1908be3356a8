#include <stdarg.h>
#include <string.h>

#include "net/client/parts.h"
#include "sim/base/memory.h"

Update *tell_new(UpdateKind kind, const Events *events) {
    int32_t count = events ? events->count : 0;
    Update *update = memory_new(sizeof *update + count * sizeof(Event));
    update->kind = kind;
    update->event_count = count;
    if (events) memcpy(update->events, events->list, count * sizeof(Event));
    return update;
}

void tell(Client *client, Update *update) {
    client->io.update(client->io.context, update);
}

void tell_status(Client *client) {
    Update *update = tell_new(UPDATE_STATUS, NULL);
    update->status = client->status;
    tell(client, update);
}

void tell_rules(Client *client) {
    Update *update = memory_new(sizeof *update + sizeof(Rules));
    Rules *rules = (Rules *)(void *)(update + 1);
    rules_copy(rules, &client->rules);
    update->kind = UPDATE_RULES;
    update->rules = rules;
    tell(client, update);
}

void tell_waiting(Client *client) {
    Update *update = tell_new(UPDATE_WAITING, NULL);
    update->waiting = client->waiting;
    tell(client, update);
}

void tell_result(Client *client) {
    if (client->result_shown || !client->has_position || client->repairing) return;
    if (client->position.state.phase != PHASE_OVER) return;
    client->result_shown = true;
    Update *update = tell_new(UPDATE_RESULT, NULL);
    update->repairs = client->repairs;
    tell(client, update);
}

void tell_rejection(Client *client, const Order *order, const char *why) {
    Update *update = tell_new(UPDATE_REJECTED, NULL);
    update->rejection = rejection_of(&client->position.state, order);
    problem_set(&update->rejection.why, "%s", why);
    tell(client, update);
}

void tell_notice(Client *client, const char *format, ...) {
    Update *update = tell_new(UPDATE_NOTICE, NULL);
    va_list arguments;
    va_start(arguments, format);
    text_format(update->notice.text, sizeof update->notice.text, format, arguments);
    va_end(arguments);
    tell(client, update);
}
