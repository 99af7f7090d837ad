/* exports.c: the core as the page sees it.
 *
 * Records cross as they lie in memory; the page reads and writes them with code generated from
 * their field tables. Each instance of the module is one client. */
#include "core/client/atlas.h"
#include "wasm/export.h"

static Client client;
static Frame frame;
static Buffer inbox;
static Vec3 path_m[PATH_POINTS];

/* Zeroed room for the argument of the next call. */
EXPORT uint8_t *reserve(size_t size)
{
    inbox.size = 0;
    uint8_t *room = memset(buffer_extend(&inbox, size + 1), 0, size + 1);
    inbox.size = size;
    return room;
}

/* These four return the size of the message that they leave at outbox(). */
EXPORT size_t connect(double now_ms)
{
    client_connect(&client, (const char *)inbox.bytes, now_ms);
    return client.outbox.size;
}

EXPORT size_t control(double now_ms)
{
    client_control(&client, *(const ControlMessage *)inbox.bytes, now_ms);
    return client.outbox.size;
}

EXPORT size_t service(double now_ms)
{
    client_service(&client, *(const ServiceMessage *)inbox.bytes, now_ms);
    return client.outbox.size;
}

EXPORT size_t order(void)
{
    client_order(&client, (const AutopilotOrder *)inbox.bytes);
    return client.outbox.size;
}

EXPORT const uint8_t *outbox(void)
{
    return client.outbox.bytes;
}

EXPORT Received receive(double now_ms)
{
    return client_receive(&client, inbox.bytes, inbox.size, now_ms);
}

EXPORT const Problem *words(void)
{
    return &client.words;
}

/* NULL until there has been a snapshot. */
EXPORT const Frame *build_frame(double now_ms)
{
    return frame_build(&client, now_ms, &frame) ? &frame : NULL;
}

EXPORT void preview(double unix_ms)
{
    client_preview(&client, time_from_unix_us((int64_t)(unix_ms * 1000)), unix_ms);
}

/* Of something in the last frame. Leaves path_size() points at path(). */
EXPORT int orbit_path(TargetKind kind, int index)
{
    return frame_orbit_path(&client, &frame, (Target){kind, index}, path_m);
}

EXPORT const Vec3 *path(void)
{
    return path_m;
}

EXPORT int path_size(void)
{
    return PATH_POINTS;
}

EXPORT int star_count(void)
{
    return STAR_COUNT;
}

EXPORT const StarView *star(int system_id)
{
    static StarView view;
    view = (StarView){system_id, star_by_id(system_id)};
    return &view;
}

/* These two are NULL until there has been a snapshot. */
EXPORT const SystemView *describe_system(int system_id)
{
    static SystemView view;
    if (!client.has_snapshot)
        return NULL;
    atlas_system(&client, system_id, &view);
    return &view;
}

EXPORT const QuoteView *quote(void)
{
    static QuoteView view;
    if (!client.has_snapshot)
        return NULL;
    atlas_quote(&client, (const AutopilotOrder *)inbox.bytes, &view);
    return &view;
}
