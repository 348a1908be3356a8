// Whole matches through the real framing over a simulated network that delays, splits, merges and
// cuts, while clients and the host are killed, disks fill up and states are corrupted.
//     SPELLMOOT_MATCHES=10000 net_bad_network       plays more
//     SPELLMOOT_SEED=123 SPELLMOOT_MATCHES=1 ...    repeats one
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "net/client/parts.h"
#include "net/host/parts.h"
#include "net/store/verify.h"
#include "net/transport/channel.h"
#include "tests/net/protocol/rig.h"
#include "tests/net/scratch.h"
#include "tests/support/test.h"

enum { USUAL_MATCHES = 300, MAX_GUESTS = 5, MAX_STEPS = 2000, MAX_TICKS = 200000 };

typedef enum { CUT, CLIENT_KILL, HOST_KILL, CORRUPTION, DISK, CONCESSION, MISHAP_COUNT } Mishap;

// One chance in this many, each tick.
static const int RARITY[MISHAP_COUNT] = {60, 150, 150, 100, 300, 1000};

// One end of a connection, with the bytes that it has written and the other has yet to read.
typedef struct {
    Channel channel;
    Bytes written;
} End;

typedef struct {
    End host, client;
} Wire;

typedef struct {
    bool stands;
    int32_t step;
    Order order, shown; // as it was given, and as others may see it
} Promise;

typedef struct {
    Rig *rig;
    Rng rng;
    ScratchPath path; // empty for a match in memory
    Wire wires[MAX_GUESTS];
    int32_t announced;           // steps that anyone has been sent
    SeatSet sent[MAX_STEPS];     // seats whose order for that step reached the host
    Promise promises[MAX_SEATS]; // acknowledged orders that are yet to be played
    Message message;
} World;

static ScratchPath folder;
static uint64_t *current_seed; // shared with the process that waits for this one
static long mishaps[MISHAP_COUNT], promises_kept, repairs;

static bool one_in(World *world, int chances) {
    return rng_below(&world->rng, chances) == 0;
}

static bool same_order(const World *world, const Order *a, const Order *b) {
    json_t *differences = fields_compare(&ORDER_TABLE, a, b, &world->rig->host->rules);
    bool same = json_array_size(differences) == 0;
    json_decref(differences);
    return same;
}

static bool decode(World *world, const char *line, size_t size, const char *start) {
    Problem problem;
    if (strncmp(line, start, strlen(start)) != 0) return false;
    assert_true(message_decode(line, size, &world->rig->host->rules, &world->message, &problem));
    return true;
}

// A bot never changes its mind, so an acknowledged order is the one that must be played. After a
// restart it thinks with another seed, so one that was lost would not come back the same.
static void judge_step(World *world, const StepMessage *message) {
    const Lobby *lobby = host_lobby(world->rig->host);
    for (int i = 0; i < message->step.order_count; i++) {
        const Order *order = &message->step.orders[i];
        Promise *promise = &world->promises[order->seat];
        if (order->kind == ORDER_CONCEDE) {
            memset(world->promises, 0, sizeof world->promises); // made again if they stand
            world->sent[message->number + 1] |= world->sent[message->number];
            continue;
        }
        bool timed_out = order->kind == ORDER_PASS && lobby->options.turn_seconds;
        if (lobby->seats[order->seat].kind == SEAT_PERSON && !timed_out)
            assert_true(seats_have(world->sent[message->number], order->seat));
        if (promise->stands && promise->step == message->number) {
            assert_true(same_order(world, order, &promise->shown));
            promises_kept++;
        }
        promise->stands = false;
    }
}

static void note_promise(World *world, const AcceptedMessage *accepted) {
    const Host *host = world->rig->host;
    Promise *promise = &world->promises[accepted->seat];
    const Order *order = &host->ballot.orders[accepted->seat].order;
    assert_true(accepted->step == host->match.state.step);
    if (promise->stands && promise->step == accepted->step)
        assert_true(same_order(world, order, &promise->order));
    *promise = (Promise){true, accepted->step, *order, *order};
    order_make_public(&host->match.state, &promise->shown);
}

static void overhear(World *world, const char *line, size_t size) {
    if (decode(world, line, size, "{\"type\":\"accepted\""))
        note_promise(world, &world->message.accepted);
    const char start[] = "{\"type\":\"step\",\"number\":";
    if (strncmp(line, start, strlen(start)) != 0) return;
    if (strtol(line + strlen(start), NULL, 10) < world->announced) return;
    decode(world, line, size, start);
    assert_true(world->message.step.number + 1 < MAX_STEPS);
    world->announced = world->message.step.number + 1;
    judge_step(world, &world->message.step);
}

// After every call to the host, so that what it said is seen with its state at that moment.
static void collect(World *world) {
    size_t size = 0;
    for (int i = 0; i < world->rig->guest_count; i++) {
        RigLink *link = world->rig->guests[i].link;
        for (const char *line; link && (line = bytes_take_line(&link->down, 0, &size));) {
            overhear(world, line, size);
            channel_send(&world->wires[i].host.channel, line, size);
        }
    }
}

static void close_end(End *end) {
    channel_close(&end->channel);
    bytes_free(&end->written);
}

static void connect_guest(World *world, int index) {
    Guest *guest = &world->rig->guests[index];
    Wire *wire = &world->wires[index];
    if (guest->mirror->status.line == LINE_FAILED) guest_restart(guest);
    close_end(&wire->host);
    close_end(&wire->client);
    channel_open(&wire->host.channel, CHANNEL_AT_HOST, rng_next(&world->rng), world->rig->now);
    channel_open(&wire->client.channel, CHANNEL_AT_CLIENT, rng_next(&world->rng), world->rig->now);
    guest_connect(guest);
}

// Half the time the host does not notice until the client is back.
static void cut(World *world, Guest *guest) {
    if (guest->link && one_in(world, 2))
        host_disconnect(world->rig->host, guest->link, world->rig->now);
    guest_lose_link(guest);
    collect(world);
}

static void carry(World *world, End *from, End *to) {
    char batch[CHANNEL_BATCH_SIZE];
    size_t size = channel_write(&from->channel, world->rig->now, batch);
    if (size) bytes_add(&from->written, batch, size);
    if (!from->written.size || one_in(world, 4)) return;
    size = from->written.size;
    if (one_in(world, 3)) size = 1 + (size_t)rng_below(&world->rng, (int)size);
    channel_feed(&to->channel, bytes_front(&from->written), size, world->rig->now);
    bytes_drop(&from->written, size);
}

static void host_reads(World *world, RigLink *link, Channel *channel) {
    size_t size = 0;
    for (const char *line; (line = channel_next(channel, &size));) {
        if (decode(world, line, size, "{\"type\":\"order\"")) {
            const OrderMessage *order = &world->message.order;
            world->sent[order->step] |= seat_bit(order->order.seat);
        }
        host_receive(world->rig->host, link, line, size, world->rig->now);
        collect(world);
    }
}

static void serve(World *world, Guest *guest, Wire *wire) {
    RigLink *link = guest->link;
    size_t size = 0;
    for (const char *line; (line = bytes_take_line(&link->up, 0, &size));)
        channel_send(&wire->client.channel, line, size);
    carry(world, &wire->client, &wire->host);
    host_reads(world, link, &wire->host.channel);
    carry(world, &wire->host, &wire->client);
    for (const char *line; (line = channel_next(&wire->client.channel, &size));)
        client_receive(guest->client, line, size, world->rig->now);

    assert_true(!wire->host.channel.fault && !wire->client.channel.fault);
    if (!link->closed_by_client) return;
    guest_lose_link(guest);
    Refusal refusal = guest->mirror->status.refusal;
    if (refusal != REFUSAL_DISK && refusal != REFUSAL_DESYNC)
        fail_msg("%s", guest->mirror->status.why.text);
}

static void restart_host(World *world) {
    Rig *rig = world->rig;
    rig_kill_host(rig);
    if (world->path.text[0]) {
        Problem problem;
        store_close(rig->store);
        rig->store = store_open(world->path.text, STORE_HOST, &problem);
        assert_non_null(rig->store);
    }
    rig->now += rng_below(&world->rng, 100000);
    rig_start_host(rig);

    const Host *host = rig->host;
    assert_true(host->match.state.step >= world->announced);
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        const Promise *promise = &world->promises[seat];
        if (!promise->stands || promise->step != host->match.state.step) continue;
        assert_true(seats_have(host->ballot.given, seat));
        assert_true(same_order(world, &host->ballot.orders[seat].order, &promise->order));
    }
}

static void corrupt(World *world, State *state) {
    switch (rng_below(&world->rng, 4)) {
    case 0: state->alignment++; break;
    case 1: state->wizards[0].defence = state->wizards[0].defence % 5 + 1; break;
    case 2: state->round++; break;
    default: state->step++;
    }
}

static bool strike(World *world, Mishap mishap, Guest *guest) {
    Seat seat = guest_seat(guest);
    switch (mishap) {
    case CUT: cut(world, guest); return true;
    case CLIENT_KILL:
        cut(world, guest);
        guest->options.seed++;
        guest_restart(guest);
        return true;
    case HOST_KILL: restart_host(world); return true;
    case CORRUPTION:
        if (guest->client->has_position) corrupt(world, &guest->client->position.state);
        return guest->client->has_position;
    case DISK: store_set_read_only(world->rig->store, true); return true;
    default:
        if (!guest->mirror->has_position || seat == NO_SEAT) return false;
        client_order(guest->client, 0, &(Order){.kind = ORDER_CONCEDE, .seat = seat});
        return true;
    }
}

static void tick(World *world) {
    Rig *rig = world->rig;
    rig->now += rng_below(&world->rng, 60);
    host_tick(rig->host, rig->now);
    collect(world);
    if (one_in(world, 2) && rig_think(rig)) collect(world);
    for (int i = 0; i < rig->guest_count; i++) {
        Guest *guest = &rig->guests[i];
        if (!guest->link && one_in(world, 5)) connect_guest(world, i);
        if (one_in(world, 2)) guest_think(guest);
        if (guest->link) serve(world, guest, &world->wires[i]);
    }
    if (one_in(world, 30)) store_set_read_only(rig->store, false);
    for (Mishap mishap = 0; mishap < MISHAP_COUNT; mishap++) {
        if (!one_in(world, RARITY[mishap])) continue;
        Guest *guest = &rig->guests[rng_below(&world->rng, rig->guest_count)];
        mishaps[mishap] += strike(world, mishap, guest);
    }
}

static bool everyone_has_the_result(const Rig *rig) {
    for (int i = 0; i < rig->guest_count; i++)
        if (!rig->guests[i].mirror->has_result) return false;
    return true;
}

static void check_agreement(World *world) {
    Rig *rig = world->rig;
    State state;
    Checksum md5, replayed;
    Problem problem;
    assert_true(host_result(rig->host, &state, &md5));
    for (int i = 0; i < rig->guest_count; i++) {
        const Mirror *mirror = rig->guests[i].mirror;
        assert_true(
            strcmp(snapshot_checksum(&mirror->rules, &mirror->position.state).hex, md5.hex) == 0);
        repairs += mirror->repairs;
    }
    assert_true(verify_store(rig->store, &state, &replayed, &problem));
    assert_true(strcmp(replayed.hex, md5.hex) == 0);
}

static Store *open_file(World *world) {
    Problem problem;
    world->path = scratch_path(&folder, "match.moot");
    Store *store = store_open(world->path.text, STORE_HOST, &problem);
    assert_non_null(store);
    return store;
}

static void set_up(World *world, uint64_t seed) {
    Rng *rng = &world->rng;
    rng->seed = seed;
    HostOptions options = {.headless = true, .password = "secret"};
    options.players = 2 + (one_in(world, 4) ? rng_below(rng, MAX_GUESTS - 2) : 0);
    options.computers = one_in(world, 3);
    options.options.turns = seed % TURNS_COUNT;
    options.options.round_limit =
        2 + rng_below(rng, options.options.turns == TURNS_CLASSIC ? 2 : 4);
    options.options.turn_seconds = one_in(world, 4) ? 2 : 0;
    options.options.shuffle = one_in(world, 2);
    options.options.spectators = one_in(world, 4);
    world->rig = rig_open(options, rng_next(rng), one_in(world, 16) ? open_file(world) : NULL);
    for (int i = 0; i < options.players + options.options.spectators; i++) {
        ClientOptions client = {.password = "secret", .bot = true, .seed = rng_next(rng)};
        client.spectate = i == options.players;
        rig_guest(world->rig, client)->keeps_file = one_in(world, 8);
    }
}

static void play(uint64_t seed) {
    static World world;
    memset(&world, 0, sizeof world);
    set_up(&world, seed);
    for (int ticks = 0; !everyone_has_the_result(world.rig); ticks++) {
        assert_true(ticks < MAX_TICKS);
        tick(&world);
    }
    check_agreement(&world);
    for (int i = 0; i < MAX_GUESTS; i++) {
        close_end(&world.wires[i].host);
        close_end(&world.wires[i].client);
    }
    rig_close(world.rig);
    if (world.path.text[0]) assert_true(remove(world.path.text) == 0);
}

static uint64_t setting(const char *name, uint64_t usual) {
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 10) : usual;
}

TEST(matches_finish_in_agreement_and_no_acknowledged_order_is_lost_or_played_twice) {
    uint64_t first = setting("SPELLMOOT_SEED", 1);
    uint64_t matches = setting("SPELLMOOT_MATCHES", USUAL_MATCHES);
    folder = scratch_folder();
    for (uint64_t seed = first; seed < first + matches; seed++) {
        if (isatty(STDERR_FILENO)) fprintf(stderr, "seed %llu\r", (unsigned long long)seed);
        *current_seed = seed;
        play(seed);
    }
    print_message("%llu matches: %ld cuts, %ld client and %ld host kills, %ld corruptions, %ld "
                  "full disks, %ld concessions, %ld acknowledged orders seen played\n",
                  (unsigned long long)matches, mishaps[CUT], mishaps[CLIENT_KILL],
                  mishaps[HOST_KILL], mishaps[CORRUPTION], mishaps[DISK], mishaps[CONCESSION],
                  promises_kept);
    if (matches < USUAL_MATCHES) return;
    for (Mishap mishap = 0; mishap < MISHAP_COUNT; mishap++) assert_true(mishaps[mishap] > 0);
    assert_true(promises_kept > 0 && repairs > 0);
}

static int play_all(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            matches_finish_in_agreement_and_no_acknowledged_order_is_lost_or_played_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The matches run in a child, so that their seed outlives an abort or a sanitizer's report. A
// single match does not, for a debugger's sake.
int main(void) {
    current_seed =
        mmap(NULL, sizeof *current_seed, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (current_seed == MAP_FAILED) return 1;
    if (setting("SPELLMOOT_MATCHES", USUAL_MATCHES) == 1 || fork() == 0) return play_all();
    int how = 0;
    if (wait(&how) > 0 && how == 0) return 0;
    fprintf(stderr, "To play the last match again: SPELLMOOT_SEED=%llu SPELLMOOT_MATCHES=1\n",
            (unsigned long long)*current_seed);
    return 1;
}
