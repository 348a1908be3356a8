
#include "net/client/parts.h"

static bool has_checksum(const Client *client, const State *state, const Checksum *md5) {
    return checksum_is(snapshot_checksum(&client->rules, state), md5->hex);
}

static void ask_for_repair(Client *client, int32_t step) {
    client->repairing = true;
    if (!client->in_step) return; // a snapshot comes with the next connection
    client_send(client, MESSAGE_MISMATCH, &(MismatchMessage){int_clamp(step, 0, MAX_SERIAL)});
}

bool follow_check(Client *client) {
    if (client->repairing) return false;
    if (has_checksum(client, &client->position.state, &client->position.md5)) return true;
    ask_for_repair(client, client->position.state.step);
    return false;
}

void follow_forget(Client *client) {
    client->has_position = client->in_step = client->repairing = client->result_shown = false;
    client->docket.given = client->docket.conceding = 0;
    client->repairs = 0;
}

static void take_waiting(Client *client, const WaitingMessage *waiting) {
    client->waiting.ordered = waiting->ordered & client->position.state.awaited;
    client->waiting.deadline_ms = waiting->ms_left < 0 ? 0 : client->now + waiting->ms_left;
    tell_waiting(client);
}

void follow_waiting(Client *client, const WaitingMessage *waiting) {
    if (client->in_step && !client->repairing) take_waiting(client, waiting);
}

static void tell_position(Client *client, Update *update) {
    update->position = client->position;
    tell(client, update);
}

static void acknowledge_result(Client *client) {
    if (client->position.state.phase == PHASE_OVER) client_send(client, MESSAGE_FINISHED, NULL);
}

static bool check_snapshot(const Client *client, const SnapshotMessage *snapshot,
                           Problem *problem) {
    const State *state = &snapshot->state;
    if (client->lobby.stage == STAGE_LOBBY || state->seat_count != client->lobby.seat_count)
        return problem_set(problem, "a snapshot does not fit the lobby");
    if (!snapshot_check(&client->rules, state, problem)) return false;
    if (!has_checksum(client, state, &snapshot->md5))
        return problem_set(problem, "a snapshot does not have its checksum");
    SeatSet seats = 0;
    for (int i = 0; i < snapshot->secret_count; i++) {
        const SecretsMessage *entry = &snapshot->secrets[i];
        seats |= seat_bit(entry->seat);
        if (!seats_have(client->role.seats, entry->seat)) break;
        if (!snapshot_check_secrets(&client->rules, state, entry->seat, &entry->secrets, problem))
            return false;
    }
    return seats == client->role.seats ||
           problem_set(problem, "a snapshot has the wrong seats' secrets");
}

static void report_repair(Client *client, const SnapshotMessage *snapshot) {
    const State *ours = &client->position.state;
    client->repairs = int_min(client->repairs + 1, MAX_SERIAL);
    tell_notice(client, "Your game had fallen out of step with the host's, and has been repaired.");
    if (!client->io.report) return;
    json_t *report = json_pack(
        "{ss ss si si ss ss so}", "version", SPELLMOOT_VERSION, "match", client->lobby.id,
        "our_step", (int)ours->step, "host_step", (int)snapshot->state.step, "our_md5",
        snapshot_checksum(&client->rules, ours).hex, "host_md5", snapshot->md5.hex, "differences",
        fields_compare(&STATE_TABLE, ours, &snapshot->state, &client->rules));
    char *text = json_dumps(report, JSON_INDENT(2));
    if (text) client->io.report(client->io.context, client->lobby.id, snapshot->state.step, text);
    free(text);
    json_decref(report);
}

static void adopt(Client *client, const SnapshotMessage *snapshot) {
    client->position = (Position){.state = snapshot->state, .md5 = snapshot->md5};
    for (int i = 0; i < snapshot->secret_count; i++)
        client->position.secrets[snapshot->secrets[i].seat] = snapshot->secrets[i].secrets;
    client->has_position = client->in_step = true;
    client->repairing = false;
    client->renewed = 0;
}

bool follow_snapshot(Client *client, const SnapshotMessage *snapshot, Problem *problem) {
    if (!check_snapshot(client, snapshot, problem)) return false;
    int32_t step = snapshot->state.step;
    int32_t seen = client->has_position ? client->shown_step : archive_last_step(client);
    bool same_step = client->has_position && seen == step;
    if (client->has_position && (snapshot->repair || client->repairing))
        report_repair(client, snapshot);
    adopt(client, snapshot);
    client->shown_step = step;
    if (!same_step) client->turn_began = step;

    Update *update = tell_new(UPDATE_SNAPSHOT, NULL);
    update->missed_from = seen < step ? seen : -1;
    tell_position(client, update);
    client_show_lobby(client);
    take_waiting(client, &snapshot->waiting);
    docket_reopen(client, same_step ? client->docket.given & ~client->docket.accepted : 0,
                  snapshot);
    archive_put_position(client);
    acknowledge_result(client);
    return true;
}

bool follow_secrets(Client *client, const SecretsMessage *message, Problem *problem) {
    if (!seats_have(client->role.seats, message->seat))
        return problem_set(problem, "it sent another seat's secrets");
    client->renewed |= seat_bit(message->seat);
    client->next_secrets[message->seat] = message->secrets;
    return true;
}

static bool replay(Client *client, const StepMessage *message, State *state) {
    *state = client->position.state;
    return message->number == state->step &&
           step_replay(&client->rules, state, &message->step, &client->events);
}

static bool renew_secrets(Client *client, const State *state) {
    Problem problem;
    for (Seat seat = 0; seat < state->seat_count; seat++) {
        SeatSecrets *secrets = &client->position.secrets[seat];
        if (seats_have(client->renewed, seat)) *secrets = client->next_secrets[seat];
        if (seats_have(client->role.seats, seat) &&
            !snapshot_check_secrets(&client->rules, state, seat, secrets, &problem))
            return false;
    }
    client->renewed = 0;
    return true;
}

static void show_step(Client *client, const StepMessage *message, const State *after) {
    bool conceded = message->step.orders[0].kind == ORDER_CONCEDE;
    Update *update = tell_new(UPDATE_STEP, &client->events);
    update->predicted = int_min(docket_settle(client, &message->step), client->events.count);
    client->position.state = *after;
    client->position.md5 = message->md5;
    client->shown_step = after->step;
    if (!conceded) client->turn_began = after->step;
    tell_position(client, update);
    take_waiting(client, &message->waiting);
    archive_put_step(client, &message->step);
    docket_reopen(client, conceded ? client->docket.given : 0, NULL);
    acknowledge_result(client);
}

bool follow_step(Client *client, const StepMessage *message, Problem *problem) {
    if (!client->in_step) return problem_set(problem, "a step came before any snapshot");
    State after;
    bool ran = replay(client, message, &after);
    if (ran && !client->repairing && has_checksum(client, &after, &message->md5) &&
        renew_secrets(client, &after)) {
        show_step(client, message, &after);
        return true;
    }
    // Following on unseen lets the report compare two states of the same step.
    if (ran) client->position.state = after;
    if (!client->repairing) ask_for_repair(client, message->number);
    return true;
}
