#include "net/protocol/password.h"

#include <stdio.h>
#include <string.h>

void password_key(const char *match_id, const char *password, uint8_t key[SHA256_SIZE]) {
    char tidy[TEXT_SIZE(MAX_PASSWORD)];
    text_tidy(tidy, sizeof tidy, password);
    char salted[MATCH_ID_LENGTH + sizeof tidy];
    snprintf(salted, sizeof salted, "%s%s", match_id, tidy);
    digest_sha256(salted, strlen(salted), key);
}

bool password_given(const char *password) {
    char start[TEXT_SIZE(MAX_PASSWORD)];
    text_tidy(start, sizeof start, password ? password : "");
    return start[0] != '\0';
}

bool password_hashes_equal(const uint8_t a[SHA256_SIZE], const uint8_t b[SHA256_SIZE]) {
    unsigned difference = 0;
    for (int i = 0; i < SHA256_SIZE; i++) difference |= a[i] ^ b[i];
    return difference == 0;
}
