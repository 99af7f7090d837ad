#include "server/play/dialect.h"

#include "server/net/json.h"

void dialect_write(bool binary, MessageType type, const void *record, Buffer *out)
{
    if (binary) {
        message_encode(type, record, out);
        return;
    }
    json_t *object = json_pack("{s:s}", "type", MESSAGES[type].name);
    json_object_update_new(object, record_to_json(MESSAGES[type].schema, record));
    json_text_append(object, 0, out);
}

static bool read_object(json_t *object, ClientMessage *message, Problem *problem)
{
    const char *name = json_string_value(json_object_get(object, "type"));
    for (MessageType type = MESSAGE_AUTH; name && type < MESSAGE_TYPE_END; type++) {
        if (!MESSAGES[type].from_client || strcmp(MESSAGES[type].name, name) != 0)
            continue;
        message->type = type;
        json_object_del(object, "type");
        return record_from_json(MESSAGES[type].schema, object, &message->as, problem);
    }
    if (!name)
        return refuse(problem, "unknown_type", "A message needs a type.");
    return refuse(problem, "unknown_type", "Clients cannot send a message of type \"%s\".", name);
}

bool dialect_read(bool binary, Bytes bytes, ClientMessage *message, Problem *problem)
{
    if (binary)
        return message_decode_from_client(bytes.bytes, bytes.size, message, problem);
    json_t *object = json_text_parse(bytes.bytes, bytes.size, problem);
    const bool ok = object && read_object(object, message, problem);
    json_decref(object);
    return ok;
}
