// What happened in a step. The rules change the board only by applying events, so a screen or a
// replay that applies the same events sees the same board without knowing any rule.
#pragma once

#include "sim/odds.h"

// Each lists the fields that it uses; the others are zero. Pieces are as they were beforehand.
typedef enum {
    EVENT_ROUND,     // amount: its number
    EVENT_PHASE,     // phase
    EVENT_TURN,      // seat begins to move (classic)
    EVENT_PASSED,    // seat casts nothing
    EVENT_ANNOUNCED, // seat, spell, from, odds, amount: hand size now
    EVENT_ABANDONED, // seat, spell, from: lost without a roll
    EVENT_RETURNED,  // seat, spell, from, amount: hand size now. No target was left
    EVENT_CAST, // seat, spell, from, to (first target, or from), odds, roll, amount: alignment now
    EVENT_APPEARED,    // seat, spell, piece, from, to: summoned, placed or raised
    EVENT_SPREAD,      // seat, piece, from, to; a creature there is trapped
    EVENT_UPGRADED,    // seat, from, upgrade, spell (NO_SPELL when Shadow Form ends)
    EVENT_BLASTED,     // seat, spell, target, from, to, odds, roll: a missile
    EVENT_JUDGED,      // seat, spell, target, from, to, odds, roll
    EVENT_DISBELIEVED, // seat, spell, target, from, to, roll.success: it was an illusion
    EVENT_SUBVERTED,   // seat, spell, target, from, to, odds, roll
    EVENT_WHIRLED,     // from, to: Turmoil moves all that is on a square
    EVENT_BROKE_AWAY,  // seat, piece, from, odds, roll
    EVENT_WALKED,    // seat, piece, from, to; onto a piece is into it. amount: tick (simultaneous)
    EVENT_FLEW,      // the same
    EVENT_ADVANCED,  // seat, piece, from, to: after a kill
    EVENT_TOOK_BACK, // seat, piece, from, to
    EVENT_ENGAGED,   // seat, piece, from
    EVENT_BLOCKED,   // seat, piece, from, to: its path stayed taken (simultaneous)
    EVENT_STRUCK,    // seat, piece, target, from, to, odds, roll
    EVENT_SHOT,      // the same
    EVENT_BURNED,    // the same
    EVENT_DESTROYED, // seat (who did it, or else the owner), target, to, cause
    EVENT_CORPSE,    // to, spell: the species now lying there, or NO_SPELL
    EVENT_GIFTED,    // seat, from, amount: hand size now
    EVENT_DIED,      // seat is out of the match, cause
    EVENT_OVER,      // winners
    EVENT_COUNT
} EventKind;

typedef enum {
    CAUSE_NONE,
    CAUSE_BLOW,
    CAUSE_SHOT,
    CAUSE_MISSILE,
    CAUSE_JUDGEMENT,
    CAUSE_DISBELIEF,
    CAUSE_BLOB,
    CAUSE_FIRE,
    CAUSE_EXPIRED, // a growth died down, a stronghold fell or a tree gave its spell
    CAUSE_SWEPT,
    CAUSE_CONCEDED,
    CAUSE_COUNT
} Cause;

typedef struct {
    EventKind kind;
    Seat seat;
    SeatSet winners;
    SpellId spell;
    Square from, to;
    Piece piece, target;
    Odds odds;
    Roll roll;
    int32_t amount;
    Cause cause;
    Phase phase;
    Upgrade upgrade;
} Event;

// More than a full board can cause in one step.
enum { MAX_EVENTS = 4096 };

// About 270 kB, of which a step touches only what it fills.
typedef struct {
    int32_t count;
    Event list[MAX_EVENTS];
} Events;

// Brings board, wizards, round, phase and alignment up to date; not who is awaited or spent, nor
// the step's number. Safe with any event whose fields are in range: one that does not fit the
// board changes nothing and returns false.
bool event_apply(State *state, const Event *event);
