#include "sim/secrets.h"

#include <string.h>

bool secrets_in_hand(const SeatSecrets *secrets, SpellId spell) {
    for (int i = 0; i < secrets->hand_size; i++)
        if (secrets->hand[i] == spell) return true;
    return false;
}

bool secrets_is_illusion(const SeatSecrets *secrets, PieceId piece) {
    for (int i = 0; i < secrets->illusion_count; i++)
        if (secrets->illusions[i] == piece) return true;
    return false;
}

bool secrets_equal(const SeatSecrets *a, const SeatSecrets *b) {
    return a->hand_size == b->hand_size && a->illusion_count == b->illusion_count &&
           a->chosen == b->chosen && a->chosen_illusion == b->chosen_illusion &&
           memcmp(a->hand, b->hand, (size_t)a->hand_size * sizeof *a->hand) == 0 &&
           memcmp(a->illusions, b->illusions, (size_t)a->illusion_count * sizeof(PieceId)) == 0;
}
