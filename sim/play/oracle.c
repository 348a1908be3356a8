#include "sim/play/oracle.h"

#include <assert.h>
#include <string.h>

enum { PUBLIC_STREAM = 255 };

static void derive(const Secrets *secrets, int32_t step, uint8_t stream, uint8_t draw,
                   uint8_t out[SHA256_SIZE]) {
    const uint8_t label[] = {step >> 24, step >> 16, step >> 8, step, stream, draw};
    digest_hmac(secrets->key, label, sizeof label, out);
}

void oracle_dice(const Secrets *secrets, const State *state, uint8_t dice[DICE_SIZE]) {
    uint8_t bytes[SHA256_SIZE];
    derive(secrets, state->step, PUBLIC_STREAM, 0, bytes);
    memcpy(dice, bytes, DICE_SIZE);
}

// Every secret roll has a seed of its own, so a hand tells its owner nothing about any other.
static Rng secret_rng(Oracle *oracle, Seat seat) {
    if (oracle->imagined) return (Rng){rng_next(oracle->imagined)};
    uint8_t bytes[SHA256_SIZE];
    derive(oracle->secrets, oracle->state->step, (uint8_t)seat, oracle->draws[seat]++, bytes);
    return rng_from_bytes(bytes);
}

static bool secret_roll(Oracle *oracle, Seat seat, Odds odds) {
    Rng rng = secret_rng(oracle, seat);
    return odds_roll(odds, &rng).success;
}

static void draw_spell(Oracle *oracle, Seat seat, bool gift) {
    const Rules *rules = oracle->rules;
    int total = 0;
    for (SpellId spell = FIRST_SPELL; spell < rules->spell_end; spell++)
        total += gift ? rules->spells[spell].gift_weight : rules->spells[spell].deal_weight;

    Rng rng = secret_rng(oracle, seat);
    SpellId spell = FIRST_SPELL - 1;
    for (int ticket = rng_below(&rng, total); ticket >= 0;) {
        spell++;
        ticket -= gift ? rules->spells[spell].gift_weight : rules->spells[spell].deal_weight;
    }
    SeatSecrets *own = &oracle->secrets->seats[seat];
    if (own->hand_size < MAX_HAND) own->hand[own->hand_size++] = spell;
}

void oracle_deal(Oracle *oracle, Seat seat, int draws) {
    SeatSecrets *own = &oracle->secrets->seats[seat];
    SpellId disbelieve = rules_find_kind(oracle->rules, KIND_DISBELIEVE);
    if (disbelieve != NO_SPELL) own->hand[own->hand_size++] = disbelieve;
    for (int i = 0; i < draws; i++) draw_spell(oracle, seat, false);
}

void oracle_gift(Oracle *oracle, Seat seat) {
    if (oracle->secrets) draw_spell(oracle, seat, true);
}

void oracle_choose(Oracle *oracle, const Order *order) {
    if (!oracle->secrets) return;
    oracle->secrets->seats[order->seat].chosen = order->spell;
    oracle->secrets->seats[order->seat].chosen_illusion = order->illusion;
}

void oracle_finish_cast(Oracle *oracle, Seat seat) {
    if (!oracle->secrets) return;
    oracle->secrets->seats[seat].chosen = NO_SPELL;
    oracle->secrets->seats[seat].chosen_illusion = false;
}

void oracle_spend(Oracle *oracle, Seat seat, SpellId spell) {
    if (!oracle->secrets) return;
    SeatSecrets *own = &oracle->secrets->seats[seat];
    for (int i = 0; i < own->hand_size; i++) {
        if (own->hand[i] != spell) continue;
        own->hand_size--;
        memmove(&own->hand[i], &own->hand[i + 1], (size_t)(own->hand_size - i) * sizeof spell);
        own->hand[own->hand_size] = NO_SPELL;
        return;
    }
}

void oracle_bury(Oracle *oracle, Seat seat) {
    if (oracle->secrets) oracle->secrets->seats[seat] = (SeatSecrets){0};
}

static Answer record(Oracle *oracle, Answer answer) {
    Step *step = oracle->record;
    if (step) {
        assert(step->answer_count < MAX_ANSWERS);
        step->answers[step->answer_count++] = answer;
    }
    return answer;
}

static Answer play_back(Oracle *oracle, Question question) {
    const Step *step = oracle->playback;
    if (oracle->answers_used < step->answer_count &&
        step->answers[oracle->answers_used].question == question)
        return step->answers[oracle->answers_used++];
    oracle->mismatch = true;
    return (Answer){0};
}

static bool record_yes(Oracle *oracle, Question question, bool yes) {
    return record(oracle, (Answer){.question = question, .yes = yes}).yes;
}

SpellId oracle_spell(Oracle *oracle, Seat seat) {
    if (oracle->secrets) {
        Answer answer = {.question = QUESTION_SPELL, .spell = oracle->secrets->seats[seat].chosen};
        return record(oracle, answer).spell;
    }
    SpellId spell = play_back(oracle, QUESTION_SPELL).spell;
    if (spell == NO_SPELL || rules_has_spell(oracle->rules, spell)) return spell;
    oracle->mismatch = true;
    return NO_SPELL;
}

static void add_illusion(const State *state, SeatSecrets *own, PieceId id) {
    int kept = 0;
    for (int i = 0; i < own->illusion_count; i++) {
        PieceId old = own->illusions[i];
        own->illusions[i] = NO_PIECE;
        if (state_locate(state, old) != NO_SQUARE) own->illusions[kept++] = old;
    }
    if (kept < MAX_ILLUSIONS) own->illusions[kept++] = id;
    own->illusion_count = kept;
}

static bool is_illusion(const Oracle *oracle, const Piece *creature) {
    return secrets_is_illusion(&oracle->secrets->seats[creature->owner], creature->id);
}

// The die is drawn for an illusion too, so that neither later rolls nor the time taken differ.
bool oracle_appears(Oracle *oracle, Seat seat, Odds odds, PieceId id) {
    if (!oracle->secrets) return play_back(oracle, QUESTION_APPEARS).yes;
    SeatSecrets *own = &oracle->secrets->seats[seat];
    bool rolled = secret_roll(oracle, seat, odds);
    if (own->chosen_illusion) add_illusion(oracle->state, own, id);
    return record_yes(oracle, QUESTION_APPEARS, rolled || own->chosen_illusion);
}

bool oracle_dispelled(Oracle *oracle, const Piece *creature) {
    if (!oracle->secrets) return play_back(oracle, QUESTION_DISPELLED).yes;
    return record_yes(oracle, QUESTION_DISPELLED, is_illusion(oracle, creature));
}

bool oracle_subverted(Oracle *oracle, Seat seat, const Piece *creature, Odds odds) {
    if (!oracle->secrets) return play_back(oracle, QUESTION_SUBVERTED).yes;
    bool rolled = secret_roll(oracle, seat, odds);
    return record_yes(oracle, QUESTION_SUBVERTED, rolled && !is_illusion(oracle, creature));
}

bool oracle_corpse(Oracle *oracle, const Piece *creature) {
    if (!oracle->secrets) return play_back(oracle, QUESTION_CORPSE).yes;
    return record_yes(oracle, QUESTION_CORPSE, !is_illusion(oracle, creature));
}
