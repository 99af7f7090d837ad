#include "server/central/secrets.h"

#include <ctype.h>

#include <sodium.h>

/* Crockford's base 32. Sixteen carry 80 bits, too many to search even with a fast hash. */
static const char KEY_ALPHABET[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

enum { KEY_GROUP = 4 };

Id secret_new_id(void)
{
    Id random;
    randombytes_buf(random.bytes, sizeof random.bytes);
    return id_from_random(random);
}

void secret_new_token(char token[TOKEN_SIZE])
{
    uint8_t random[32];
    randombytes_buf(random, sizeof random);
    sodium_bin2hex(token, TOKEN_SIZE, random, sizeof random);
}

static bool is_between_groups(int i)
{
    return i % (KEY_GROUP + 1) == KEY_GROUP;
}

void secret_new_recovery_key(char key[RECOVERY_KEY_SIZE])
{
    for (int i = 0; i < RECOVERY_KEY_SIZE - 1; i++)
        key[i] = KEY_ALPHABET[randombytes_uniform(sizeof KEY_ALPHABET - 1)];
    for (int i = KEY_GROUP; i < RECOVERY_KEY_SIZE - 1; i += KEY_GROUP + 1)
        key[i] = '-';
    key[RECOVERY_KEY_SIZE - 1] = '\0';
}

bool secret_tidy_recovery_key(const char *typed, char key[RECOVERY_KEY_SIZE])
{
    int length = 0;
    for (; *typed; typed++) {
        /* Whatever else stands between the groups is passed over: a phone may make dashes long. */
        if (!isalnum((unsigned char)*typed))
            continue;
        if (length == RECOVERY_KEY_SIZE - 1)
            return false;
        if (is_between_groups(length))
            key[length++] = '-';
        const int letter = toupper((unsigned char)*typed);
        key[length++] = (char)(letter == 'O' ? '0' : letter == 'I' || letter == 'L' ? '1' : letter);
    }
    key[length] = '\0';
    return length == RECOVERY_KEY_SIZE - 1;
}

SecretHash secret_hash(const char *secret)
{
    SecretHash hash;
    crypto_generichash(hash.bytes, sizeof hash.bytes, (const uint8_t *)secret, strlen(secret), NULL,
                       0);
    return hash;
}

bool secret_equal(const SecretHash *a, const SecretHash *b)
{
    return sodium_memcmp(a->bytes, b->bytes, sizeof a->bytes) == 0;
}
