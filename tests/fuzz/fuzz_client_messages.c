// What clients may send a host. The first line picks the scene: `l` a lobby, `s` a simultaneous
// match, `m` a classic one in its first move phase, `o` one that is over, anything else its start.
// Each later line is a letter and perhaps a message, in which `$` stands for the host's checksum
// and
// `#` for its step, so that orders get as far as the rules.
#include <stdio.h>
#include <string.h>

#include "net/host/parts.h"
#include "sim/json/rule_set.h"
#include "tests/fuzz/checkpoint.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { MAX_LINES = 64, WITNESS = 2 };

typedef struct {
    Rig *rig;
    RigCheckpoint *start;
} Scene;

// Sending the whole rule set to each guest that returns would take most of the time.
static const Rules *few_spells(void) {
    static const char *const KEPT[] = {"Disbelieve", "Elf", "Horse", "Magic Bolt", "Gooey Blob"};
    static Rules rules;
    if (rules.spell_end) return &rules;
    json_t *json = json_loads(rule_set_builtin_text(), 0, NULL);
    json_t *spells = json_object_get(json, "spells");
    for (size_t i = json_array_size(spells); i-- > 0;) {
        const char *name = json_string_value(json_object_get(json_array_get(spells, i), "name"));
        if (text_find(name, KEPT, COUNT(KEPT)) < 0) json_array_remove(spells, i);
    }
    Problem problem;
    if (!rule_set_read(json, &rules, &problem)) abort();
    json_decref(json);
    return &rules;
}

static void play_honestly(Rig *rig) {
    for (Guest *guest = rig->guests; guest < rig->guests + WITNESS; guest++) {
        if (!guest->mirror->has_position) continue;
        if (!seats_have(guest_state(guest)->awaited, guest_seat(guest))) continue;
        Order order = guest_decide(guest, 1);
        guest_order(guest, &order);
    }
    rig_run(rig);
}

static Rig *open_rig(char scene) {
    LobbyOptions options = {.turns = scene == 's' ? TURNS_SIMULTANEOUS : TURNS_CLASSIC,
                            .round_limit = 3,
                            .turn_seconds = 100,
                            .spectators = true};
    HostOptions host = {.computers = 1, .open = true, .options = options, .rules = few_spells()};
    Rig *rig = rig_open(host, 1, NULL);
    Guest *window = rig_join_local(rig);
    guest_command(rig_join(rig, (ClientOptions){0}), (Command){.kind = COMMAND_READY, .on = true});
    rig_join(rig, (ClientOptions){.spectate = true});
    if (scene != 'l') guest_command(window, (Command){.kind = COMMAND_START});
    while (scene == 'm' && guest_state(window)->phase != PHASE_MOVE) play_honestly(rig);
    while (scene == 'o' && guest_state(window)->phase != PHASE_OVER) play_honestly(rig);
    return rig;
}

static const Scene *find_scene(char letter) {
    static Scene scenes[128];
    Scene *scene = &scenes[letter && strchr("lsmo", letter) ? letter : 'c'];
    if (scene->rig) return scene;
    scene->rig = open_rig(letter);
    scene->start = checkpoint_rig(scene->rig);
    return scene;
}

static void send_filled_in(Rig *rig, RigLink *link, const char *text, size_t size) {
    char step[16];
    snprintf(step, sizeof step, "%d", (int)rig->host->match.state.step);
    Bytes line = {0};
    for (size_t i = 0; i < size; i++) {
        const char *value = text[i] == '$' ? rig->host->md5.hex : text[i] == '#' ? step : NULL;
        bytes_add(&line, value ? value : text + i, value ? strlen(value) : 1);
    }
    if (link && line.size) host_receive(rig->host, link, bytes_front(&line), line.size, rig->now);
    bytes_free(&line);
}

static void bring_back(Rig *rig) {
    for (Guest *guest = rig->guests; guest <= rig->guests + WITNESS; guest++) {
        if (guest->link) continue;
        guest_restart(guest);
        guest_return(guest);
    }
}

static void act(Rig *rig, RigLink **stranger, const char *line, size_t size) {
    switch (line[0]) {
    case '0':
    case '1': send_filled_in(rig, rig->guests[line[0] - '0'].link, line + 1, size - 1); break;
    case 'n': *stranger = rig_connect(rig, 9, false); break;
    case 's': send_filled_in(rig, *stranger, line + 1, size - 1); break;
    case 'p': play_honestly(rig); break;
    case 'w': rig_wait(rig, 61000); break;
    case 'b': bring_back(rig); break;
    case 'k':
        rig_kill_host(rig);
        rig_start_host(rig);
        break;
    default: break;
    }
    rig_pump(rig);
}

// Whatever the others send, an honest spectator is told nothing that is wrong or secret.
static void check_witness(const Guest *witness) {
    if (witness->mirror->status.refusal == REFUSAL_MALFORMED || witness->report) abort();
    if (witness->mirror->role.seats == 0 && witness->mirror->position.secrets[0].hand_size) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) return 0;
    Bytes input = {0};
    bytes_add_line(&input, (const char *)data, size);
    const Scene *scene = find_scene(bytes_take_line(&input, 0, &size)[0]);
    Rig *rig = scene->rig;
    RigLink *stranger = NULL;
    const char *line = NULL;
    for (int i = 0; i < MAX_LINES && (line = bytes_take_line(&input, 0, &size)); i++) {
        act(rig, &stranger, line, size);
        check_witness(&rig->guests[WITNESS]);
    }
    checkpoint_restore_rig(rig, scene->start);
    bytes_free(&input);
    return 0;
}
