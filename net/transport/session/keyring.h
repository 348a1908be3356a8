// Seat tokens, one file each in the player's folder. A token is on the disk before it is first
// used, and locked until it is released or its process dies, so that clients which share the
// folder get different seats, and one that is started again finds its own.
#pragma once

#include "net/client.h"
#include "net/transport/session/folder.h"

// Which of several free tokens for a match suits best.
typedef struct {
    char name[TEXT_SIZE(MAX_NAME)];
    bool spectate; // never gets a token that was made for playing
    int slot;      // or 0
} KeyWish;

// All zeros when none is held.
typedef struct {
    int slot; // from 1
    int file;
    uint8_t token[TOKEN_SIZE];
} SeatKey;

// Takes the best free token for the match, or makes one. Any key held before is released.
bool keyring_take(const FilePath *folder, const char *match_id, const KeyWish *wish, SeatKey *key,
                  Problem *problem);

void keyring_release(SeatKey *key);
