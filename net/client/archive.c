// The match goes on without the file: the host can always send its contents again.
#include <string.h>

#include "net/client/parts.h"
#include "net/store/history.h"

static void complain(Client *client, const Problem *problem) {
    tell_notice(client, "Your own copy of the match cannot be saved. %s", problem->text);
}

void archive_open(Client *client) {
    Problem problem = {""};
    client->store_behind = false;
    if (!client->io.store) return;
    client->store =
        client->io.store(client->io.context, client->lobby.id, client->lobby.rematches, &problem);
    if (!client->store && problem.text[0]) complain(client, &problem);
}

static void commit(Client *client) {
    Problem problem;
    bool stored = store_commit(client->store, &problem);
    if (!stored && !client->store_behind) complain(client, &problem);
    client->store_behind = !stored;
}

static void put_lobby(Client *client) {
    Heading heading = lobby_heading(&client->lobby, client->role.seats);
    memcpy(heading.address, client->address, sizeof heading.address);
    json_t *lobby = fields_write(&LOBBY_TABLE, &client->lobby, NULL);
    store_put_lobby(client->store, &heading, lobby);
    json_decref(lobby);
    if (!store_has_started(client->store)) store_put_rules(client->store, &client->rules);
}

void archive_put_lobby(Client *client) {
    if (!client->store) return;
    bool behind = client->store_behind;
    put_lobby(client);
    commit(client);
    client->store_behind |= behind;
}

void archive_put_position(Client *client) {
    if (!client->store) return;
    put_lobby(client);
    store_put_state(client->store, &client->rules, &client->position.state, NULL);
    commit(client);
}

void archive_put_step(Client *client, const Step *step) {
    if (!client->store || client->store_behind) {
        archive_put_position(client);
        return;
    }
    store_put_step(client->store, &client->rules, step, &client->events, &client->position.state,
                   NULL);
    commit(client);
}

int32_t archive_last_step(Client *client) {
    Match match;
    Problem problem;
    if (!client->store || !store_has_started(client->store)) return 0;
    return store_get_match(client->store, &client->rules, &match, &problem) ? match.state.step : 0;
}

static void end_recall(Client *client) {
    client->recalling = false;
    tell(client, tell_new(UPDATE_HISTORY, NULL));
}

// Asks for the first gap, unless the last answer did nothing to close it.
void archive_recall(Client *client) {
    RecallMessage recall = {.first = HISTORY_COMPLETE};
    if (client->store && client->in_step)
        recall.first = history_first_gap(client->store, &recall.end);
    if (recall.first == HISTORY_COMPLETE || recall.first <= client->recalled) {
        end_recall(client);
        return;
    }
    client->recalled = recall.first;
    client_send(client, MESSAGE_RECALL, &recall);
}

void archive_take_history(Client *client, const json_t *steps) {
    Problem problem;
    if (!client->recalling) return;
    if (client->store && !history_add(client->store, &client->rules, steps, &problem))
        tell_notice(client, "The steps that you missed cannot be fetched. %s", problem.text);
    archive_recall(client);
}

void client_history(Client *client) {
    if (client->recalling) return;
    client->recalling = true;
    client->recalled = HISTORY_COMPLETE;
    archive_recall(client);
}
