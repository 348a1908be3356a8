// Hashes and true randomness. Mbed TLS allows these from one thread at a time.
#pragma once

#include "sim/base/basics.h"

enum { MD5_SIZE = 16, SHA256_SIZE = 32 };

void digest_md5(const void *data, size_t size, uint8_t out[MD5_SIZE]);
void digest_sha256(const void *data, size_t size, uint8_t out[SHA256_SIZE]);
void digest_hmac(const uint8_t key[SHA256_SIZE], const void *data, size_t size,
                 uint8_t out[SHA256_SIZE]);

// For keys, tokens and passwords. The rules never call it.
void digest_random(void *out, size_t size);
