#include <string.h>

#include "net/client/parts.h"
#include "net/protocol/password.h"
#include "sim/base/memory.h"
#include "sim/json/rule_set.h"

static void copy_text(char *to, size_t size, const char *from) {
    text_tidy(to, size, from ? from : "");
}

Client *client_open(const ClientOptions *options, ClientIo io) {
    Client *client = memory_new(sizeof *client);
    client->io = io;
    copy_text(client->name, sizeof client->name, options->name);
    copy_text(client->password, sizeof client->password, options->password);
    copy_text(client->address, sizeof client->address, options->address);
    copy_text(client->match_id, sizeof client->match_id, options->match_id);
    client->spectate = options->spectate;
    client->bot = options->bot;
    client->level = options->level;
    client->seed = options->seed;
    return client;
}

void client_close(Client *client) {
    if (client) free(client->next_rules);
    free(client);
}

bool client_online(const Client *client) {
    return client->link == LINK_ONLINE;
}

void client_send(Client *client, MessageType type, const void *body) {
    if (client->link == LINK_DOWN || client->link == LINK_CLOSING) return;
    char *line = message_encode(type, body, &client->rules);
    client->io.send(client->io.context, line, strlen(line));
    free(line);
}

static void hang_up(Client *client, Refusal refusal, bool retry, const char *why) {
    client->status.refusal = refusal;
    problem_set(&client->status.why, "%s", why);
    client->retry = retry;
    client->link = LINK_CLOSING;
    client->in_step = false;
    client->io.close(client->io.context);
}

void client_connected(Client *client) {
    client->link = LINK_GREETED;
    client->has_rules = client->has_role = false;
    HelloMessage hello = {PROTOCOL_VERSION, RULES_VERSION, SPELLMOOT_VERSION};
    client_send(client, MESSAGE_HELLO, &hello);
}

bool client_disconnected(Client *client, const char *why) {
    if (client->status.line == LINE_FAILED) return false;
    if (client->link != LINK_CLOSING) {
        client->retry = true;
        client->status.refusal = REFUSAL_NONE;
        problem_set(&client->status.why, "%s", why);
    }
    client->link = LINK_DOWN;
    client->in_step = false;
    if (client->recalling) archive_recall(client);
    tell_result(client);
    if (client->result_shown && client->lobby.headless) {
        client->retry = false;
        problem_set(&client->status.why, "The match is over, and its host has closed.");
    }
    bool retry = client->retry && client->admitted;
    client->status.line = retry ? LINE_RECONNECTING : LINE_FAILED;
    tell_status(client);
    return retry;
}

void client_give_up(Client *client, const char *why) {
    client->link = LINK_CLOSING;
    client->retry = false;
    problem_set(&client->status.why, "%s", why);
    client_disconnected(client, why);
}

static bool may_join(Client *client, const char *match_id, Problem *problem) {
    if (client->match_id[0] && strcmp(client->match_id, match_id) != 0)
        return problem_set(problem, "Another match is being hosted at that address now.");
    if (text_length(client->name) > MAX_NAME)
        return problem_set(problem, "A name may have %d characters at most.", MAX_NAME);
    memcpy(client->match_id, match_id, sizeof client->match_id);
    if (!client->has_token)
        client->has_token = client->io.token(client->io.context, match_id, client->token, problem);
    return client->has_token;
}

static bool take_challenge(Client *client, const ChallengeMessage *challenge, Problem *problem) {
    if (!lobby_is_id(challenge->match)) return problem_set(problem, "the match has no proper id");
    if (!may_join(client, challenge->match, problem)) {
        hang_up(client, REFUSAL_NONE, false, problem->text);
        return true;
    }
    JoinMessage join = {.spectate = client->spectate};
    memcpy(join.token, client->token, sizeof join.token);
    copy_text(join.name, sizeof join.name, client->name);
    if (challenge->password && client->password[0]) {
        uint8_t key[SHA256_SIZE];
        password_key(challenge->match, client->password, key);
        digest_hmac(key, challenge->nonce, sizeof challenge->nonce, join.proof);
    }
    client->link = LINK_JOINING;
    client_send(client, MESSAGE_JOIN, &join);
    return true;
}

// A position is only safe to use with the rules that it was checked against, so other rules must
// wait for a lobby that ends the match in hand.
static bool take_rules(Client *client, const json_t *json, Problem *problem) {
    Rules *rules = memory_new(sizeof *rules);
    if (!rule_set_read(json, rules, problem)) {
        free(rules);
        return false;
    }
    free(client->next_rules);
    client->next_rules = rules;
    client->has_rules = true;
    return true;
}

static bool same_rules(const Rules *a, const Rules *b) {
    json_t *first = rule_set_write(a);
    json_t *second = rule_set_write(b);
    bool same = json_equal(first, second);
    json_decref(first);
    json_decref(second);
    return same;
}

static bool adopt_rules(Client *client, Problem *problem) {
    Rules *rules = client->next_rules;
    if (!rules) return true;
    client->next_rules = NULL;
    bool fits = !client->has_position || same_rules(rules, &client->rules);
    if (!client->has_position) {
        rules_copy(&client->rules, rules);
        tell_rules(client);
    }
    free(rules);
    return fits || problem_set(problem, "the rules changed in the middle of the match");
}

static void tell_lobby(Client *client, Stage stage) {
    Update *update = tell_new(UPDATE_LOBBY, NULL);
    update->lobby = client->lobby;
    update->lobby.stage = stage;
    update->role = client->role;
    tell(client, update);
}

void client_show_lobby(Client *client) {
    if (client->lobby_shown || (client->lobby.stage != STAGE_LOBBY && !client->in_step)) return;
    client->lobby_shown = true;
    tell_lobby(client, client->lobby.stage);
}

static bool check_lobby(const Client *client, const Lobby *lobby, Problem *problem) {
    if (!client->has_rules || !client->has_role)
        return problem_set(problem, "a lobby came before the rules or a role");
    bool goes_on = client->has_position && lobby->rematches == client->lobby.rematches;
    if (!lobby_is_sound(lobby) || strcmp(lobby->id, client->match_id) != 0 ||
        client->next_role.seats >> lobby->seat_count != 0 ||
        (goes_on && lobby->stage != STAGE_LOBBY && lobby->seat_count != client->lobby.seat_count))
        return problem_set(problem, "the lobby makes no sense");
    return true;
}

static void come_online(Client *client) {
    if (client->link == LINK_ONLINE) return;
    client->link = LINK_ONLINE;
    client->admitted = true;
    client->status = (Status){.line = LINE_ONLINE};
    tell_status(client);
}

static void ready_bot(Client *client) {
    Seat seat = seats_first(client->role.seats);
    if (!client->bot || client->lobby.stage != STAGE_LOBBY || seat == NO_SEAT) return;
    if (!client->lobby.seats[seat].ready)
        client_command(client, &(Command){.kind = COMMAND_READY, .on = true});
}

static bool take_lobby(Client *client, const Lobby *lobby, Problem *problem) {
    if (!check_lobby(client, lobby, problem)) return false;
    bool new_match = !client->admitted || lobby->rematches != client->lobby.rematches;
    if (client->has_position && (new_match || lobby->stage == STAGE_LOBBY)) {
        if (lobby->stage != STAGE_LOBBY) tell_lobby(client, STAGE_LOBBY); // a missed rematch lobby
        follow_forget(client);
    }
    if (!adopt_rules(client, problem)) return false;
    if (client->next_role.seats != client->role.seats) client->in_step = false;
    client->lobby = *lobby;
    client->role = client->next_role;
    client->lobby_shown = false;
    come_online(client);
    client_show_lobby(client);
    ready_bot(client);
    if (new_match) archive_open(client);
    archive_put_lobby(client);
    return true;
}

// The host repeats its latest lines on every connection.
static void take_chat(Client *client, const ChatLine *line) {
    uint8_t digest[MD5_SIZE];
    digest_md5(line->text, strlen(line->text), digest);
    HeardLine *heard = &client->heard[line->number % KEPT_CHAT_LINES];
    if (heard->number == line->number && memcmp(heard->digest, digest, sizeof digest) == 0) return;
    heard->number = line->number;
    memcpy(heard->digest, digest, sizeof digest);

    Update *update = tell_new(UPDATE_CHAT, NULL);
    update->chat = *line;
    if (line->seat >= client->lobby.seat_count) update->chat.seat = NO_SEAT;
    tell(client, update);
}

static bool unexpected(Problem *problem) {
    return problem_set(problem, "a message came that was not expected now");
}

static bool dispatch_online(Client *client, const Message *message, Problem *problem) {
    switch (message->type) {
    case MESSAGE_SNAPSHOT: return follow_snapshot(client, &message->snapshot, problem);
    case MESSAGE_SECRETS: return follow_secrets(client, &message->secrets, problem);
    case MESSAGE_STEP: return follow_step(client, &message->step, problem);
    case MESSAGE_WAITING: follow_waiting(client, &message->waiting); return true;
    case MESSAGE_ACCEPTED: docket_accepted(client, &message->accepted); return true;
    case MESSAGE_REJECTED: docket_rejected(client, &message->rejected); return true;
    case MESSAGE_CHAT: take_chat(client, &message->chat); return true;
    case MESSAGE_NOTICE: tell_notice(client, "%s", message->notice.text); return true;
    case MESSAGE_HISTORY: archive_take_history(client, message->payload); return true;
    case MESSAGE_FAREWELL: tell_result(client); return true;
    default: return unexpected(problem);
    }
}

static bool dispatch(Client *client, const Message *message, Problem *problem) {
    if (message->type == MESSAGE_REFUSED) {
        const RefusedMessage *refused = &message->refused;
        client->status.may_watch = refused->may_watch;
        hang_up(client, refused->reason, refused->retry, refused->why.text);
        return true;
    }
    if (client->link == LINK_GREETED)
        return message->type == MESSAGE_CHALLENGE
                   ? take_challenge(client, &message->challenge, problem)
                   : unexpected(problem);
    switch (message->type) {
    case MESSAGE_RULES: return take_rules(client, message->payload, problem);
    case MESSAGE_LOBBY: return take_lobby(client, &message->lobby, problem);
    case MESSAGE_ROLE:
        client->next_role = message->role;
        client->has_role = true;
        return true;
    default:
        return client_online(client) ? dispatch_online(client, message, problem)
                                     : unexpected(problem);
    }
}

static bool take_line(Client *client, const char *line, size_t size, Problem *problem) {
    if (size > MAX_HOST_MESSAGE) return problem_set(problem, "a message is too long");
    if (!message_decode(line, size, &client->rules, &client->received, problem)) return false;
    bool ok = dispatch(client, &client->received, problem);
    message_release(&client->received);
    return ok;
}

void client_receive(Client *client, const char *line, size_t size, int64_t now) {
    Problem problem;
    client->now = now;
    if (client->link == LINK_DOWN || client->link == LINK_CLOSING) return;
    if (take_line(client, line, size, &problem)) return;
    problem_set(&problem, "The host sent something that makes no sense: %s.", problem.text);
    hang_up(client, REFUSAL_MALFORMED, false, problem.text);
}

void client_command(Client *client, const Command *command) {
    Command tidy = *command;
    text_tidy(tidy.text, sizeof tidy.text, tidy.text);
    if (!client_online(client))
        tell_notice(client, "That has to wait until the host is back.");
    else if (text_length(tidy.text) > MAX_CHAT)
        tell_notice(client, "A line may have %d characters at most.", MAX_CHAT);
    else
        client_send(client, MESSAGE_COMMAND, &tidy);
}
