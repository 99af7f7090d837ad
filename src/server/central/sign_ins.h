/* sign_ins.h: guest accounts, and the tokens that stand for them.
 *
 * A result is filled in at once, but is good only after a reply of success. */
#pragma once
#include "server/central/secrets.h"
#include "server/store/store.h"

typedef struct {
    SecretHash token_hash;
    Id commander_id;
} SignIn;

void sign_up(Store *store, const char *callsign, GuestReply *result, Reply reply);
void sign_in(Store *store, const char *recovery_key, SignInReply *result, Reply reply);
void sign_out(Store *store, const SignIn *sign_in, Reply reply);

/* Refuses with "unauthorized". Use extends a token's life. */
bool sign_in_find(Store *store, const char *token, SignIn *found, Problem *problem);

void sign_ins_expire(Store *store);
