#include "game/battle/scene/cue.h"

// Events of one company that follow each other play together.
typedef enum { ALONE, MARCH, FLIGHT, ESCAPE, PLANTING, GROWTH, WHIRL, MELEE, VOLLEY, FALL } Company;

typedef struct {
    int impact, length;
    Company company;
    int stagger; // after the start of the previous one in its company
    Sound success, failure;
} Timing;

static const Timing TIMINGS[EVENT_COUNT + 1] = {
    [EVENT_ROUND] = {.length = 200},
    [EVENT_TURN] = {.length = 200},
    [EVENT_PASSED] = {.length = 250},
    [EVENT_ANNOUNCED] = {0, 500, ALONE, 0, SOUND_CAST, SOUND_CAST},
    [EVENT_ABANDONED] = {0, 400, ALONE, 0, SOUND_FIZZLE, SOUND_FIZZLE},
    [EVENT_RETURNED] = {0, 500, ALONE, 0, SOUND_FIZZLE, SOUND_FIZZLE},
    [EVENT_CAST] = {0, 600, ALONE, 0, SOUND_NONE, SOUND_FIZZLE},
    [EVENT_APPEARED] = {250, 520, PLANTING, 110, SOUND_APPEAR, SOUND_APPEAR},
    [EVENT_SPREAD] = {0, 400, GROWTH, 0, SOUND_SPREAD, SOUND_SPREAD},
    [EVENT_UPGRADED] = {350, 650, ALONE, 0, SOUND_BLESSING, SOUND_BLESSING},
    [EVENT_BLASTED] = {280, 480, ALONE, 0, SOUND_BLAST, SOUND_BLAST},
    [EVENT_JUDGED] = {400, 650, ALONE, 0, SOUND_DOOM, SOUND_PARRY},
    [EVENT_DISBELIEVED] = {450, 700, ALONE, 0, SOUND_NONE, SOUND_PARRY},
    [EVENT_SUBVERTED] = {500, 800, ALONE, 0, SOUND_BLESSING, SOUND_FIZZLE},
    [EVENT_WHIRLED] = {0, 900, WHIRL, 0, SOUND_WINGS, SOUND_WINGS},
    [EVENT_BROKE_AWAY] = {0, 320, ESCAPE, 0, SOUND_SELECT, SOUND_PARRY},
    [EVENT_WALKED] = {0, 130, MARCH, 0, SOUND_STEP, SOUND_STEP},
    [EVENT_FLEW] = {0, 350, FLIGHT, 0, SOUND_WINGS, SOUND_WINGS},
    [EVENT_ADVANCED] = {0, 130, ALONE, 0, SOUND_STEP, SOUND_STEP},
    [EVENT_TOOK_BACK] = {.length = 220},
    [EVENT_BLOCKED] = {.length = 300, .company = ESCAPE},
    [EVENT_STRUCK] = {170, 330, MELEE, 260, SOUND_HIT, SOUND_PARRY},
    [EVENT_SHOT] = {300, 420, VOLLEY, 260, SOUND_HIT, SOUND_SHOT},
    [EVENT_BURNED] = {.length = 400, .company = GROWTH},
    [EVENT_DESTROYED] = {0, 300, FALL, 0, SOUND_DEATH, SOUND_DEATH},
    [EVENT_CORPSE] = {.company = FALL},
    [EVENT_GIFTED] = {0, 500, ALONE, 0, SOUND_BLESSING, SOUND_BLESSING},
    [EVENT_DIED] = {0, 700, ALONE, 0, SOUND_WIZARD_DEATH, SOUND_WIZARD_DEATH},
    [EVENT_OVER] = {0, 400, ALONE, 0, SOUND_FANFARE, SOUND_FANFARE},
};

// With a whole army on the move, a tick needs longer to be followed.
enum { TICK_MS = 240 };

static bool belongs_to_world(const Event *event) {
    if (event->kind == EVENT_CORPSE) return event->spell == NO_SPELL;
    return event->kind == EVENT_DESTROYED &&
           (event->cause == CAUSE_BLOB || event->cause == CAUSE_FIRE ||
            event->cause == CAUSE_EXPIRED);
}

static Timing timing_of(const Rules *rules, const Event *event) {
    Timing timing = TIMINGS[event->kind];
    if (belongs_to_world(event)) timing.company = GROWTH;
    if (event->kind == EVENT_WALKED && event->amount > 0) timing.length = TICK_MS;
    if (event->kind == EVENT_CAST && event->roll.success) {
        Kind kind = rules->spells[event->spell].kind;
        if (kind == KIND_BALANCE || kind == KIND_TURMOIL)
            timing.success = SOUND_DOOM;
        else
            timing.length = 0;
    }
    if (event->kind == EVENT_UPGRADED && event->spell == NO_SPELL) return (Timing){0};
    if (event->kind == EVENT_DESTROYED && event->cause == CAUSE_DISBELIEF)
        timing.failure = SOUND_VANISH;
    if (event->kind == EVENT_DESTROYED && event->cause == CAUSE_EXPIRED)
        timing.failure = SOUND_NONE;
    return timing;
}

static bool together(const Rules *rules, const Event *first, const Event *second) {
    Company company = timing_of(rules, first).company;
    if (company == ALONE || company != timing_of(rules, second).company) return false;
    if (company != MARCH && company != FLIGHT) return true;
    return first->amount > 0 && first->amount == second->amount;
}

Cue cue_schedule(const Rules *rules, const Event *event, const Cue *previous, int64_t free_at) {
    Timing timing = timing_of(rules, event);
    Cue cue = {.event = *event, .start = free_at};
    if (previous && together(rules, &previous->event, event))
        cue.start = previous->start + timing.stagger;
    cue.impact = cue.start + timing.impact;
    cue.end = cue.start + timing.length;
    return cue;
}

Sound cue_sound(const Rules *rules, const Event *event) {
    Timing timing = timing_of(rules, event);
    return event->roll.success ? timing.success : timing.failure;
}
