#include "sim/base/digest.h"

#include <psa/crypto.h>
#include <stdlib.h>

// These fail only without memory or entropy, and no match could safely go on without them.
static void require(psa_status_t status) {
    if (status != PSA_SUCCESS) abort();
}

static void hash(psa_algorithm_t algorithm, const void *data, size_t size, uint8_t *out,
                 size_t out_size) {
    size_t written = 0;
    require(psa_crypto_init());
    require(psa_hash_compute(algorithm, data, size, out, out_size, &written));
}

void digest_md5(const void *data, size_t size, uint8_t out[MD5_SIZE]) {
    hash(PSA_ALG_MD5, data, size, out, MD5_SIZE);
}

void digest_sha256(const void *data, size_t size, uint8_t out[SHA256_SIZE]) {
    hash(PSA_ALG_SHA_256, data, size, out, SHA256_SIZE);
}

void digest_hmac(const uint8_t key[SHA256_SIZE], const void *data, size_t size,
                 uint8_t out[SHA256_SIZE]) {
    const psa_algorithm_t algorithm = PSA_ALG_HMAC(PSA_ALG_SHA_256);
    psa_key_attributes_t attributes = psa_key_attributes_init();
    psa_set_key_type(&attributes, PSA_KEY_TYPE_HMAC);
    psa_set_key_usage_flags(&attributes, PSA_KEY_USAGE_SIGN_MESSAGE);
    psa_set_key_algorithm(&attributes, algorithm);

    psa_key_id_t id = 0;
    size_t written = 0;
    require(psa_crypto_init());
    require(psa_import_key(&attributes, key, SHA256_SIZE, &id));
    require(psa_mac_compute(id, algorithm, data, size, out, SHA256_SIZE, &written));
    require(psa_destroy_key(id));
}

void digest_random(void *out, size_t size) {
    require(psa_crypto_init());
    require(psa_generate_random(out, size));
}
