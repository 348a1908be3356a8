// What a match file says about itself: enough for the list of matches, a replay's name plates and
// a client's way back to its host.
#pragma once

#include "sim/json/fields.h"

enum { MAX_NAME = 24 }; // characters, of a player's
enum { HEADING_MAX_ID = 64, HEADING_MAX_ADDRESS = 263 };

typedef enum { STORE_HOST, STORE_CLIENT, STORE_ROLE_COUNT } StoreRole;

typedef struct {
    char name[TEXT_SIZE(MAX_NAME)]; // empty for an open seat
    int8_t colour;                  // 0 to MAX_SEATS - 1
    bool computer;
    bool local; // played from the machine that keeps this file
} HeadingPlayer;

// Its texts must be clean (sim/base/text.h).
typedef struct {
    char id[HEADING_MAX_ID + 1];
    char address[HEADING_MAX_ADDRESS + 1]; // a client's file: the host, as `join` reads it
    int32_t port;                          // a host's file: 0 if it opens none
    int16_t player_count;
    HeadingPlayer players[MAX_SEATS]; // by seat
} Heading;

// How far the match has come. The store keeps it up to date.
typedef struct {
    bool started; // until then only `moved_at` means anything
    TurnStyle turns;
    Phase phase;
    int32_t step, round;
    SeatSet awaited; // in a summary, without those whose orders are in
    SeatSet living, winners;
    int64_t moved_at; // seconds since 1970
} Progress;

static inline bool progress_is_over(const Progress *progress) {
    return progress->started && progress->phase == PHASE_OVER;
}

extern const Table HEADING_TABLE;
extern const Table PROGRESS_TABLE;
