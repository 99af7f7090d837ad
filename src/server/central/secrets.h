/* secrets.h: ids, tokens and recovery keys. Only the hashes of the last two are ever stored. */
#pragma once
#include "server/api/records.h"

typedef struct {
    uint8_t bytes[32];
} SecretHash;

Id secret_new_id(void);
void secret_new_token(char token[TOKEN_SIZE]);

/* Sixteen characters in four groups, with none that look alike. */
void secret_new_recovery_key(char key[RECOVERY_KEY_SIZE]);

/* Restores a key as it was issued from the way it was typed. Fails if it cannot be one. */
bool secret_tidy_recovery_key(const char *typed, char key[RECOVERY_KEY_SIZE]);

SecretHash secret_hash(const char *secret);

/* Takes the same time wherever they differ. */
bool secret_equal(const SecretHash *a, const SecretHash *b);
