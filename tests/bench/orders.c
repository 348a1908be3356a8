// An order's round trip between two sessions and a host, beside the least that it could take: a TCP
// echo, one checksum and one synced commit. The two are timed in turn, so that both meet the same
// disk and the same load.
#include <sqlite3.h>
#include <unistd.h>

#include "tests/bench/bench.h"
#include "tests/bench/figure.h"
#include "tests/bench/party.h"
#include "tests/sim/random_play.h"
#include "tests/support/test.h"

enum { ORDERS = 1500, MESSAGE_BYTES = 200 };

typedef struct {
    int socket;
    SDL_Thread *echo;
    sqlite3 *db;
    sqlite3_stmt *write;
    Samples echoes, checksums, commits;
} Floor;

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

void bench_orders(void) {
    static Floor floor;
    static Samples trips;
    static Party party;
    TestPort port = loopback_reserve();
    floor_open(&floor, &port);
    while (trips.count < ORDERS) {
        party_begin(&party, TEST_PROGRAM, 2, 0);
        while (trips.count < ORDERS && party_state(&party)->phase != PHASE_OVER) {
            samples_add(&trips, party_step(&party).mover_ms);
            floor_sample(&floor, party_state(&party));
        }
        party_end(&party);
    }
    floor_close(&floor);

    double echo_ms = samples_median(&floor.echoes);
    double checksum_ms = samples_median(&floor.checksums);
    double commit_ms = samples_median(&floor.commits);
    figure_show("A TCP echo, median", echo_ms, "ms");
    figure_show("A checksum", checksum_ms, "ms");
    figure_show("A synced commit", commit_ms, "ms");
    figure_show("An order, until its step is checked and at the screen", samples_median(&trips),
                "ms");
    figure_at_most("The order over the sum of the three",
                   samples_median(&trips) / (echo_ms + checksum_ms + commit_ms), "times", 1.5);
}
