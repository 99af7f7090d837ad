/* dialect.h: the WebSocket's messages, in binary or as JSON. */
#pragma once
#include "core/wire/codec.h"
#include "core/wire/messages.h"

#define BINARY_SUBPROTOCOL "apsis.binary"

/* Appends to `out`. */
void dialect_write(bool binary, MessageType type, const void *record, Buffer *out);

bool dialect_read(bool binary, Bytes bytes, ClientMessage *message, Problem *problem);
