/* websocket.h: one end of a WebSocket whose handshake is over.
 *
 * It pings, drops a peer that falls silent, floods or stops reading, and never blocks. */
#pragma once
#include <uv.h>

#include "core/wire/codec.h"

typedef struct WebSocket WebSocket;

/* RFC 6455, section 7.4.1. */
typedef enum {
    CLOSE_NORMAL = 1000,
    CLOSE_GOING_AWAY = 1001,
    CLOSE_POLICY = 1008,
    CLOSE_TOO_BIG = 1009,
} CloseCode;

/* None is called from inside a call to this module, other than websocket_feed. */
typedef struct {
    void (*message)(void *owner, bool binary, Bytes message);

    /* The peer broke a limit. This is the last chance to send, and then the socket closes. May be
     * NULL, as may the next. */
    void (*fault)(void *owner, const Problem *problem);
    void (*second)(void *owner);

    /* Nothing more will be heard or sent. Called once, unless the owner closed it first. */
    void (*ended)(void *owner);

    /* The last call. The WebSocket is gone, and the owner must close the descriptor. */
    void (*released)(void *owner);
} WebSocketEvents;

typedef enum { WEBSOCKET_SERVER, WEBSOCKET_CLIENT } WebSocketRole;

WebSocket *websocket_open(uv_loop_t *loop, int descriptor, WebSocketRole role,
                          const WebSocketEvents *events, void *owner);

/* For bytes that were read along with the handshake. */
void websocket_feed(WebSocket *socket, Bytes bytes);

void websocket_send(WebSocket *socket, bool binary, Bytes message);

/* The system has not yet taken all that was sent. Send only what cannot be skipped. */
bool websocket_is_backed_up(const WebSocket *socket);

void websocket_close(WebSocket *socket, CloseCode code);

enum { WEBSOCKET_ACCEPT_SIZE = 29 };

/* The Sec-WebSocket-Accept that answers a Sec-WebSocket-Key. */
void websocket_accept_key(const char *key, char accept[WEBSOCKET_ACCEPT_SIZE]);
