#include "sim/ai/hard/guess.h"

#include "sim/ai/normal/normal.h"
#include "sim/ai/normal/sorcery.h"

enum { USUAL_HAND = 14 };

static SpellId draw(const Mind *mind) {
    int ticket = rng_below(mind->rng, mind->lore->deal_total);
    int low = FIRST_SPELL;
    int high = mind->rules->spell_end - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (mind->lore->dealt[middle] > ticket)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

// Wizards play their best spells first, so of any two the better is the one that has gone.
static void play_one(const Mind *rival, SeatSecrets *own, int first) {
    int a = first + rng_below(rival->rng, own->hand_size - first);
    int b = first + rng_below(rival->rng, own->hand_size - first);
    int gone = sorcery_promise(rival, own->hand[a]) > sorcery_promise(rival, own->hand[b]) ? a : b;
    own->hand[gone] = own->hand[--own->hand_size];
    own->hand[own->hand_size] = NO_SPELL;
}

static void guess_hand(const Mind *rival, SeatSecrets *own) {
    int size = int_min(rival->state->wizards[rival->seat].hand_size, MAX_HAND);
    if (size > 0 && rival->lore->disbelieve != NO_SPELL)
        own->hand[own->hand_size++] = rival->lore->disbelieve;
    int first = own->hand_size;
    while (own->hand_size < int_max(size, USUAL_HAND)) own->hand[own->hand_size++] = draw(rival);
    while (own->hand_size > size) play_one(rival, own, first);
    *rival->work += 100;
}

static void guess_illusion(const Mind *mind, const Piece *piece, Secrets *guess) {
    if (piece->id == NO_PIECE || piece->owner == mind->seat) return;
    SeatSecrets *own = &guess->seats[piece->owner];
    if (rng_below(mind->rng, 100) < lore_doubt_piece(mind->rules, piece))
        own->illusions[own->illusion_count++] = piece->id;
}

void guess_secrets(const Mind *mind, Secrets *guess) {
    const State *state = mind->state;
    *guess = (Secrets){0};
    guess->seats[mind->seat] = *mind->secrets;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        guess_illusion(mind, &state->top[square], guess);
        guess_illusion(mind, &state->inner[square], guess);
    }
    for (Seat seat = 0; seat < state->seat_count; seat++) {
        if (seat == mind->seat || !state->wizards[seat].alive) continue;
        SeatSecrets *own = &guess->seats[seat];
        Mind rival = mind_as(mind, state, seat, own);
        guess_hand(&rival, own);
        if (state->phase != PHASE_CAST || seat < mind->seat) continue;
        Option choice = normal_choice(&rival);
        own->chosen = choice.spell;
        own->chosen_illusion = choice.illusion;
    }
}
