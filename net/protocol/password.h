// Proving a password without sending it. The host keeps only the key.
#pragma once

#include "net/protocol/message.h"

// SHA-256 of the match's id followed by the password, without white space at its ends.
void password_key(const char *match_id, const char *password, uint8_t key[SHA256_SIZE]);

// Whether anything is left of it once tidied. NULL is allowed.
bool password_given(const char *password);

// Takes as long however much of the two is alike.
bool password_hashes_equal(const uint8_t a[SHA256_SIZE], const uint8_t b[SHA256_SIZE]);
