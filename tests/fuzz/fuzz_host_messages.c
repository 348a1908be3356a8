// What a host may send a client. The first line picks how far an honest host gets first: `h` not at
// all, `s` into a simultaneous match, anything else into a classic one. The other lines are the
// host's, or `t` for the client's bot to think, `r` to ask for history, or `c` to connect again.
// The client keeps a file only if an `r` is to come. Checksums are put right on the way, as a host
// that lies on purpose would do.
#include <string.h>

#include "net/client/parts.h"
#include "net/protocol/memory.h"
#include "tests/net/protocol/rig.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { MAX_LINES = 64 };

// The host only lends its welcome and its link, so one serves all inputs.
static Rig *honest_rig(TurnStyle turns) {
    static Rig *rigs[TURNS_COUNT];
    if (rigs[turns]) return rigs[turns];
    Rig *rig = rigs[turns] = rig_started(2, (LobbyOptions){.turns = turns}, 1);
    guest_cut(rig->guests);
    bytes_free(&rig->guests->transcript);
    guest_return(rig->guests);
    rig->guests->options.bot = true;
    return rig;
}

static void replay_welcome(Guest *guest) {
    Bytes lines = {0};
    size_t size = 0;
    bytes_add(&lines, bytes_front(&guest->transcript), guest->transcript.size);
    for (const char *line; (line = bytes_take_line(&lines, 0, &size));)
        client_receive(guest->client, line, size, 0);
    bytes_free(&lines);
}

static Thought *copy_thought(const Thought *thought) {
    return thought_new(&thought->view, thought->level, thought->seed, thought->ticket);
}

// Reading the rules would take most of the time, so a client without a file starts as a copy.
static void welcome(Guest *guest, TurnStyle turns) {
    static struct {
        Client client;
        Mirror mirror;
        Thought *thought;
    } * copies[TURNS_COUNT];
    if (copies[turns] && !guest->keeps_file) {
        *guest->client = copies[turns]->client;
        *guest->mirror = copies[turns]->mirror;
        guest->thoughts = copy_thought(copies[turns]->thought);
        return;
    }
    replay_welcome(guest);
    if (guest->keeps_file) return;
    copies[turns] = memory_new(sizeof *copies[turns]);
    copies[turns]->client = *guest->client;
    copies[turns]->mirror = *guest->mirror;
    copies[turns]->thought = copy_thought(guest->thoughts);
}

static bool forge_checksum(const Client *client, Message *message) {
    Problem problem;
    State state = client->position.state;
    if (message->type == MESSAGE_SNAPSHOT &&
        snapshot_check(&client->rules, &message->snapshot.state, &problem)) {
        message->snapshot.md5 = snapshot_checksum(&client->rules, &message->snapshot.state);
        return true;
    }
    if (message->type != MESSAGE_STEP || !client->has_position) return false;
    if (!step_replay(&client->rules, &state, &message->step.step, NULL)) return false;
    message->step.md5 = snapshot_checksum(&client->rules, &state);
    return true;
}

static void receive(Client *client, const char *line, size_t size) {
    static Message message;
    Problem problem;
    char *forged = NULL;
    if (message_decode(line, size, &client->rules, &message, &problem)) {
        if (forge_checksum(client, &message))
            forged = message_encode(message.type, &message.step, &client->rules);
        message_release(&message);
    }
    client_receive(client, forged ? forged : line, forged ? strlen(forged) : size, 0);
    free(forged);
}

static void act(Guest *guest, const char *line, size_t size) {
    switch (line[0]) {
    case 't': guest_think(guest); break;
    case 'r': client_history(guest->client); break;
    case 'c':
        if (client_disconnected(guest->client, "")) client_connected(guest->client);
        break;
    default: receive(guest->client, line, size);
    }
}

// What a screen relies on.
static void check_mirror(const Mirror *mirror) {
    Problem problem;
    if (text_length(mirror->status.why.text) < 0) abort();
    if (!mirror->has_position) return;
    if (!snapshot_check(&mirror->rules, &mirror->position.state, &problem)) abort();
    if (mirror->lobby.stage != STAGE_LOBBY &&
        mirror->lobby.seat_count != mirror->position.state.seat_count)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) return 0;
    Bytes input = {0};
    bytes_add_line(&input, (const char *)data, size);
    char scene = bytes_take_line(&input, 0, &size)[0];
    TurnStyle turns = scene == 's' ? TURNS_SIMULTANEOUS : TURNS_CLASSIC;
    Guest *guest = honest_rig(turns)->guests;
    guest->keeps_file = strstr(bytes_front(&input), "\nr\n") != NULL;
    RigLink *link = guest->link;
    guest_restart(guest);
    guest->link = link;
    client_connected(guest->client);
    if (scene != 'h') welcome(guest, turns);

    const char *line = NULL;
    for (int i = 0; i < MAX_LINES && (line = bytes_take_line(&input, 0, &size)); i++) {
        act(guest, line, size);
        check_mirror(guest->mirror);
    }
    store_close(guest->store);
    guest->store = NULL;
    bytes_free(&link->up);
    bytes_free(&input);
    return 0;
}
