// What a host may send a client. The first line picks how far an honest host gets first: `h` not at
// all, `s` into a simultaneous match, anything else into a classic one. The other lines are the
// host's, or `t` for the client's bot to think, `r` to ask for history, or `c` to connect again.
// The client keeps a file only if an `r` is to come. Checksums are put right on the way, as a host
// that lies on purpose would do.
#include <string.h>

#include "net/client/parts.h"
#include "tests/fuzz/checkpoint.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { MAX_LINES = 64 };

typedef struct {
    Guest *guest;
    GuestCheckpoint *start;
} Scene;

static Guest *open_guest(char scene, bool keeps_file) {
    LobbyOptions options = {.turns = scene == 's' ? TURNS_SIMULTANEOUS : TURNS_CLASSIC};
    Guest *guest = rig_started(2, options, 1)->guests;
    guest_cut(guest);
    guest->options.bot = true;
    guest->keeps_file = keeps_file;
    guest_restart(guest);
    guest_connect(guest);
    if (scene != 'h') rig_pump(guest->rig);
    return guest;
}

static const Scene *find_scene(char letter, bool keeps_file) {
    static Scene scenes[3][2];
    Scene *scene = &scenes[letter == 'h' ? 0 : letter == 's' ? 1 : 2][keeps_file];
    if (scene->guest) return scene;
    scene->guest = open_guest(letter, keeps_file);
    scene->start = checkpoint_guest(scene->guest);
    return scene;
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
    char letter = bytes_take_line(&input, 0, &size)[0];
    const Scene *scene = find_scene(letter, strstr(bytes_front(&input), "\nr\n") != NULL);
    Guest *guest = scene->guest;
    const char *line = NULL;
    for (int i = 0; i < MAX_LINES && (line = bytes_take_line(&input, 0, &size)); i++) {
        act(guest, line, size);
        check_mirror(guest->mirror);
    }
    checkpoint_restore_guest(guest, scene->start);
    bytes_free(&input);
    return 0;
}
