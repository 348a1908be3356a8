// The match file: one SQLite database that is the save, the replay and the host's crash recovery.
// A Store is used by one thread at a time. Paths are UTF-8. Whatever is read has been checked like
// network input, and a file is not changed before the first store_put_*.
#pragma once

#include "net/store/heading.h"
#include "net/store/status.h"
#include "sim/json/snapshot.h"

#define STORE_EXTENSION ".moot"

enum { STORE_FORMAT = 1 };

typedef struct Store Store;

// Opens the file, or makes a blank one in that role if there is none, and locks it until
// store_close. A file of the other role is refused. A host's commits survive a power cut; a
// client's, which the host can send again, only a crash. NULL on failure.
Store *store_open(const char *path, StoreRole role, Problem *problem);

// Opens a file of either role that must exist, and never changes it.
Store *store_open_to_read(const char *path, Problem *problem);

// A blank store without a file. A simulated host restarts by reading the same Store again.
Store *store_open_memory(StoreRole role);

// All that is committed, as a store in memory that another thread may take, to replay a match
// whose file is in use.
Store *store_copy(Store *store, Problem *problem);

// Drops what is not committed, and leaves a single file. NULL is allowed.
void store_close(Store *store);

// Makes every commit fail, as on a read-only disk, until it is undone.
void store_set_read_only(Store *store, bool read_only);

// Writing: any number of puts, then store_commit, which keeps all of them or none. After a failure
// the store stays usable, and the same puts succeed once the disk allows.

// `lobby` is the caller's own JSON object of at most 1 MiB: seats, options and access.
void store_put_lobby(Store *store, const Heading *heading, const json_t *lobby);

// Before the first state, and unchanged after it.
void store_put_rules(Store *store, const Rules *rules);

// A state that no stored step led to: the start, or a snapshot that a client received. Forgets the
// pending orders and any later steps. A client has NULL for `secrets`, here and below.
void store_put_state(Store *store, const Rules *rules, const State *state, const Secrets *secrets);

// Replaces the pending order of the order's seat.
void store_put_order(Store *store, const Rules *rules, const Order *order, int32_t revision);

// The step that led to `after`. Its orders must have been made public, since history hands them to
// anyone. Forgets all pending orders: put those that stand again. Returns the checksum of `after`,
// which falls out of storing it.
Checksum store_put_step(Store *store, const Rules *rules, const Step *step, const Events *events,
                        const State *after, const Secrets *secrets);

// What is left on the turn timer, so that it pauses while the host is down.
void store_put_time_left(Store *store, int64_t ms);

bool store_commit(Store *store, Problem *problem);

// Reading what was committed.

// The caller owns `*lobby`, which is NULL, with an empty heading, in a blank file.
bool store_get_lobby(Store *store, Heading *heading, json_t **lobby, Problem *problem);
bool store_get_rules(Store *store, Rules *rules, Problem *problem);

// Whether there is a state to get.
bool store_has_started(const Store *store);

// A client's secrets are all zero.
bool store_get_match(Store *store, const Rules *rules, Match *match, Problem *problem);

// Whether the seat has a pending order that is legal in `match`.
bool store_get_order(Store *store, const Rules *rules, const Match *match, Seat seat, Order *order,
                     int32_t *revision);

// The last that was put, or -1.
int64_t store_get_time_left(Store *store);
