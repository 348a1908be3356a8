// An order's round trip from a session to a host's process and back, beside the least that it could
// take: a TCP echo, one checksum and one synced commit. The two are timed in turn, so that both
// meet the same disk and the same load.
#include <sqlite3.h>
#include <unistd.h>

#include "tests/bench/bench.h"
#include "tests/bench/crowd.h"
#include "tests/bench/figure.h"
#include "tests/bench/proxy.h"
#include "tests/sim/random_play.h"
#include "tests/support/test.h"

enum { ORDERS = 1000, MESSAGE_BYTES = 200 };

typedef struct {
    int socket;
    SDL_Thread *echo;
    sqlite3 *db;
    sqlite3_stmt *write;
    Samples echoes, checksums, commits;
} Floor;

typedef struct {
    Samples on_the_line;   // from the order leaving the player to the step arriving
    Samples to_the_screen; // with the client's checks on both, and its threads
} Trips;

static int echo(void *port) {
    int socket = loopback_accept(port);
    char data[MESSAGE_BYTES];
    for (ssize_t size; (size = read(socket, data, sizeof data)) > 0;)
        loopback_send(socket, data, (size_t)size);
    return close(socket);
}

// The commit is the smallest there is: one short row, in a log that is soon written over.
static void floor_open(Floor *floor, TestPort *port) {
    loopback_listen(port);
    floor->echo = SDL_CreateThread(echo, "echo", port);
    floor->socket = loopback_connect(port);
    ScratchPath folder = scratch_folder();
    assert_int_equal(sqlite3_open(scratch_path(&folder, "floor").text, &floor->db), SQLITE_OK);
    assert_int_equal(sqlite3_exec(floor->db,
                                  "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;"
                                  "PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 64;"
                                  "CREATE TABLE steps (json)",
                                  NULL, NULL, NULL),
                     SQLITE_OK);
    sqlite3_prepare_v2(floor->db, "INSERT INTO steps VALUES (zeroblob(200))", -1, &floor->write,
                       NULL);
}

static void floor_close(Floor *floor) {
    close(floor->socket);
    SDL_WaitThread(floor->echo, NULL);
    sqlite3_finalize(floor->write);
    sqlite3_close(floor->db);
}

static double lap(double *since) {
    double before = *since;
    *since = wall_ms();
    return *since - before;
}

static void floor_sample(Floor *floor, const State *state) {
    char data[MESSAGE_BYTES] = {0};
    double since = wall_ms();
    loopback_send(floor->socket, data, sizeof data);
    assert_int_equal(read(floor->socket, data, sizeof data), sizeof data);
    samples_add(&floor->echoes, lap(&since));
    snapshot_checksum(random_play_rules(), state);
    samples_add(&floor->checksums, lap(&since));
    assert_int_equal(sqlite3_step(floor->write), SQLITE_DONE);
    samples_add(&floor->commits, lap(&since));
}

// Against a bot. An order counts when it is the only one that its step needs.
static void play_duel(Trips *trips, Floor *floor) {
    TestPort port = loopback_reserve();
    ScratchPath folder = scratch_folder();
    Process host = process_host(&port, WORDS("--players", "2", "--open"));
    Proxy *proxy = proxy_start(&port, (Lag){0});
    Attendee ada = attendee_join(folder.text, proxy_address(proxy), "Ada");
    Process bot = process_bot(NULL, &port, "Bo");
    attendee_get_ready(&ada);
    const State *state = &ada.mirror->position.state;
    for (;;) {
        ATTENDEE_UNTIL(&ada, attendee_to_move(&ada) || ada.mirror->has_result);
        if (ada.mirror->has_result) break;
        bool counts = state->awaited == ada.mirror->role.seats && floor->commits.count < ORDERS;
        if (counts) floor_sample(floor, state);
        double ordered_at = crowd_order(&ada);
        if (!counts) continue;
        samples_add(&trips->to_the_screen, wall_ms() - ordered_at);
        samples_add(&trips->on_the_line, proxy_order_to_step_ms(proxy));
    }
    attendee_stop(&ada);
    proxy_finish(proxy);
    process_expect(&bot, 0, NULL);
    process_expect(&host, 0, NULL);
}

void bench_orders(void) {
    static Floor floor;
    static Trips trips;
    TestPort port = loopback_reserve();
    floor_open(&floor, &port);
    while (floor.commits.count < ORDERS) play_duel(&trips, &floor);
    floor_close(&floor);

    double echo_ms = samples_median(&floor.echoes);
    double checksum_ms = samples_median(&floor.checksums);
    double commit_ms = samples_median(&floor.commits);
    figure_show("A TCP echo, median", echo_ms, "ms");
    figure_show("A checksum", checksum_ms, "ms");
    figure_show("A synced commit", commit_ms, "ms");
    double trip_ms = samples_median(&trips.on_the_line);
    figure_show("From an order sent to its step received", trip_ms, "ms");
    figure_at_most("The same, over the sum of the three",
                   trip_ms / (echo_ms + checksum_ms + commit_ms), "times", 1.5);
    figure_show("From the player's order to the checked step", samples_median(&trips.to_the_screen),
                "ms");
}
