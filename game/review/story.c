#include "game/review/story.h"

#include "sim/base/memory.h"

#include <string.h>

enum { WIZARD_WORTH = 3, KILL_WORTH = 100 }; // in creatures, and in points of casting chance

typedef struct {
    int16_t kills, worth, chance;
    bool cast;
} Tally;

typedef struct {
    Story *story;
    const Rules *rules;
    int32_t round;
    SpellId culprit[SQUARE_COUNT]; // what last hit each square
    Tally tallies[MAX_SEATS][FIRST_SPELL + MAX_SPELLS];
    Events events;
} Teller;

static void add_strength(const Rules *rules, const State *state, const Piece *piece,
                         int32_t *strength) {
    if (!kind_is_being(piece_kind(rules, piece))) return;
    Stats stats = piece_stats(rules, state, piece);
    strength[piece->owner] += stats.combat + stats.ranged_combat + stats.defence + stats.movement;
}

static void sample(Story *story, const Rules *rules, const State *state, int32_t round) {
    int32_t *strength = story->strength[story->sample_count];
    story->rounds[story->sample_count++] = round;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        add_strength(rules, state, &state->top[square], strength);
        add_strength(rules, state, &state->inner[square], strength);
    }
}

static void note_kill(Teller *teller, const Event *event) {
    if (event->seat == event->target.owner ||
        !kind_is_being(piece_kind(teller->rules, &event->target)))
        return;
    bool wizard = event->target.species == SPECIES_WIZARD;
    Career *career = &teller->story->careers[event->seat];
    (*(wizard ? &career->wizards_slain : &career->creatures_slain))++;

    SpellId spell = teller->culprit[event->to];
    if (event->cause == CAUSE_BLOB || event->cause == CAUSE_FIRE)
        spell = rules_find_kind(teller->rules, event->cause == CAUSE_BLOB ? KIND_BLOB : KIND_FIRE);
    teller->tallies[event->seat][spell].kills++;
    teller->tallies[event->seat][spell].worth += wizard ? WIZARD_WORTH : 1;
}

static void note_hit(Teller *teller, const Event *event) {
    Event *longest = &teller->story->longest_shot;
    teller->culprit[event->to] = event->spell ? event->spell : event->piece.species;
    if (event->piece.id != NO_PIECE &&
        (longest->piece.id == NO_PIECE || event->odds.percent < longest->odds.percent))
        *longest = *event;
}

static void note_event(Teller *teller, const Event *event) {
    Tally *tally = &teller->tallies[event->seat][event->spell];
    switch (event->kind) {
    case EVENT_ROUND: teller->round = event->amount; break;
    case EVENT_DIED: teller->story->careers[event->seat].fell_in = teller->round; break;
    case EVENT_DESTROYED: note_kill(teller, event); break;
    case EVENT_CAST:
        if (!event->roll.success) break;
        tally->chance =
            tally->cast ? int_min(tally->chance, event->odds.percent) : event->odds.percent;
        tally->cast = true;
        break;
    case EVENT_STRUCK:
    case EVENT_SHOT:
    case EVENT_BLASTED:
    case EVENT_JUDGED:
    case EVENT_DISBELIEVED:
        if (event->roll.success) note_hit(teller, event);
        break;
    default: break;
    }
}

// The spell that slew most, and of equals the hardest to cast.
static BestCast best_cast(const Teller *teller) {
    BestCast best = {0};
    int best_score = INT32_MIN;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        for (SpellId spell = FIRST_SPELL; spell < teller->rules->spell_end; spell++) {
            const Tally *tally = &teller->tallies[seat][spell];
            int score = tally->worth * KILL_WORTH - tally->chance;
            if (!tally->cast || score <= best_score) continue;
            best = (BestCast){seat, spell, tally->chance, tally->kills};
            best_score = score;
        }
    return best;
}

static bool read_through(Teller *teller, Replay *replay, Problem *problem) {
    Story *story = teller->story;
    const State *state = replay_state(replay);
    int32_t stride = replay_last_state(replay)->round / STORY_SAMPLES + 1;
    for (int32_t due = 0;;) {
        teller->round = state->round;
        if (state->round >= due && story->sample_count < STORY_SAMPLES) {
            sample(story, teller->rules, state, state->round);
            due = state->round + stride;
        }
        ReplayResult result = replay_next(replay, &teller->events, problem);
        if (result == REPLAY_ENDED || result == REPLAY_FAILED) return result == REPLAY_ENDED;
        story->has_gaps = story->has_gaps || result == REPLAY_JUMPED;
        for (int i = 0; result == REPLAY_STEPPED && i < teller->events.count; i++)
            note_event(teller, &teller->events.list[i]);
    }
}

bool story_gather(Story *story, Replay *replay, Problem *problem) {
    memset(story, 0, sizeof *story);
    if (!replay_seek_round(replay, 1, problem)) return false;
    story->has_gaps = replay_state(replay)->step > 0;

    Teller *teller = memory_new(sizeof *teller);
    teller->story = story;
    teller->rules = replay_rules(replay);
    bool ok = read_through(teller, replay, problem);
    const State *last = replay_last_state(replay);
    sample(story, teller->rules, last, last->round + 1);
    story->best_cast = best_cast(teller);
    free(teller);
    return ok;
}
