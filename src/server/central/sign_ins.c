#include "server/central/sign_ins.h"

#include <stdlib.h>

#include "core/base/text.h"
#include "core/game/central.h"
#include "server/central/names.h"
#include "server/log.h"
#include "server/real_time.h"

enum { SECONDS_PER_DAY = 86400, TOKEN_LIFE_S = 30 * SECONDS_PER_DAY };

static int64_t now_unix_s(void)
{
    return real_unix_us() / US_PER_S;
}

static void issue_token(Change *change, const Commander *commander, SignInReply *result)
{
    secret_new_token(result->token);
    result->commander_id = commander->id;
    TEXT_COPY(result->callsign, commander->callsign);
    const SecretHash hash = secret_hash(result->token);
    change_add(change, &(Query){"INSERT INTO sign_ins VALUES (?, ?, ?)",
                                {SQL_ARRAY(hash), SQL_ARRAY(commander->id),
                                 SQL_INTEGER(now_unix_s() + TOKEN_LIFE_S)}});
}

typedef struct {
    char callsign[CALLSIGN_SIZE];
    Reply reply;
} SignUp;

static void finish_sign_up(void *context, const Problem *problem)
{
    SignUp *pending = context;
    Problem taken;
    if (!problem) {
        log_info("%s signed up.", pending->callsign);
    } else if (strcmp(problem->code, "conflict") == 0) {
        refuse(&taken, "callsign_taken", "Someone here is already called %s.", pending->callsign);
        problem = &taken;
    }
    reply_with(pending->reply, problem);
    free(pending);
}

void sign_up(Store *store, const char *callsign, GuestReply *result, Reply reply)
{
    SignUp pending = {.reply = reply};
    Problem problem;
    if (!name_tidy(&CALLSIGN_RULE, callsign, pending.callsign, &problem)) {
        reply_with(reply, &problem);
        return;
    }
    const Commander commander =
        central_new_commander(secret_new_id(), secret_new_id(), pending.callsign);
    secret_new_recovery_key(result->recovery_key);
    const SecretHash recovery_hash = secret_hash(result->recovery_key);

    char *key = name_key(commander.callsign);
    Change *change = change_new();
    change_add(change, &(Query){"INSERT INTO commanders VALUES (?, ?, ?, ?, ?)",
                                {SQL_ARRAY(commander.id), SQL_ARRAY(commander.ship.ship_id),
                                 SQL_TEXT(key), SQL_ARRAY(recovery_hash),
                                 change_record(change, &COMMANDER_SCHEMA, &commander)}});
    free(key);
    issue_token(change, &commander, &result->sign_in);
    store_commit(store, change, REPLY_COPYING(finish_sign_up, pending));
}

static bool find_by_key(Store *store, const char *typed, Commander *commander, Problem *problem)
{
    char key[RECOVERY_KEY_SIZE];
    if (!secret_tidy_recovery_key(typed, key))
        return refuse(problem, "unauthorized",
                      "A recovery key is 16 letters and digits, in four groups of four.");
    const SecretHash hash = secret_hash(key);
    const Query query = {"SELECT record FROM commanders WHERE recovery_hash = ?",
                         {SQL_ARRAY(hash)}};
    return store_read_record(store, &query, &COMMANDER_SCHEMA, commander, problem) &&
           (!id_is_none(commander->id) ||
            refuse(problem, "unauthorized", "Nobody on this server has that recovery key."));
}

void sign_in(Store *store, const char *recovery_key, SignInReply *result, Reply reply)
{
    Commander commander = {0};
    Problem problem;
    if (!find_by_key(store, recovery_key, &commander, &problem)) {
        reply_with(reply, &problem);
        return;
    }
    Change *change = change_new();
    issue_token(change, &commander, result);
    store_commit(store, change, reply);
}

void sign_out(Store *store, const SignIn *sign_in, Reply reply)
{
    Change *change = change_new();
    change_add(change, &(Query){"DELETE FROM sign_ins WHERE token_hash = ?",
                                {SQL_ARRAY(sign_in->token_hash)}});
    store_commit(store, change, reply);
}

typedef struct {
    Id commander_id;
    int64_t expires_unix_s;
} Grant;

static bool read_grant(void *context, sqlite3_stmt *row, Problem *problem)
{
    Grant *grant = context;
    const Bytes id = row_bytes(row, 0);
    if (id.size != sizeof(Id))
        return refuse(problem, "store_failed", "A stored sign-in is damaged.");
    memcpy(&grant->commander_id, id.bytes, id.size);
    grant->expires_unix_s = sqlite3_column_int64(row, 1);
    return true;
}

bool sign_in_find(Store *store, const char *token, SignIn *found, Problem *problem)
{
    const SecretHash hash = secret_hash(token);
    const Query query = {"SELECT commander_id, expires_unix_s FROM sign_ins WHERE token_hash = ?",
                         {SQL_ARRAY(hash)}};
    Grant grant = {0};
    if (!store_read(store, &query, read_grant, &grant, problem))
        return false;
    const int64_t now_s = now_unix_s();
    if (grant.expires_unix_s <= now_s)
        return refuse(problem, "unauthorized",
                      "That token is wrong or has expired. Sign in again.");

    /* At most one write an hour for each token. */
    if (now_s + TOKEN_LIFE_S - grant.expires_unix_s > 3600) {
        Change *change = change_new();
        change_add(change, &(Query){"UPDATE sign_ins SET expires_unix_s = ? WHERE token_hash = ?",
                                    {SQL_INTEGER(now_s + TOKEN_LIFE_S), SQL_ARRAY(hash)}});
        store_commit(store, change, (Reply){0});
    }
    *found = (SignIn){hash, grant.commander_id};
    return true;
}

void sign_ins_expire(Store *store)
{
    Change *change = change_new();
    change_add(change, &(Query){"DELETE FROM sign_ins WHERE expires_unix_s <= ?",
                                {SQL_INTEGER(now_unix_s())}});
    store_commit(store, change, (Reply){0});
}
