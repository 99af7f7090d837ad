#include <stdlib.h>

#include "link.h"

#include "core/base/text.h"
#include "core/game/checkpoint.h"

#define BYTES(...) ((Bytes){(const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__})})

/* Doubles, low byte first. */
#define HALF 0, 0, 0, 0, 0, 0, 0xe0, 0x3f
#define MINUS_ONE 0, 0, 0, 0, 0, 0, 0xf0, 0xbf
#define TWO 0, 0, 0, 0, 0, 0, 0, 0x40
#define NOT_A_NUMBER 0, 0, 0, 0, 0, 0, 0xf8, 0x7f

static void check_encoding(MessageType type, const void *record, Bytes expected)
{
    Buffer out = {0};
    message_encode(type, record, &out);
    assert_int_equal(out.size, expected.size);
    assert_memory_equal(out.bytes, expected.bytes, expected.size);
    buffer_free(&out);
}

TEST(messages_have_the_bytes_of_protocol_buffers)
{
    /* A key is tag × 8 + wire type. 300 zigzags to 600, which is 0x58 + 4 × 128; -2 to 3. */
    const ControlMessage control = {
        .controls = {.thrust_level = 0.5, .rotation_input = {0, -1, 0}},
        .sets = {.thrust_level = true, .rotation_input = true, .brake = true},
        .target = "Io",
        .stamp = {-2, 300},
        .has = {true, true}};
    check_encoding(MESSAGE_CONTROL, &control,
                   BYTES(4, 0x09, HALF, 0x12, 9, 0x11, MINUS_ONE, 0x28, 0, 0x32, 2, 'I', 'o', 0x3a,
                         5, 0x08, 3, 0x10, 0xd8, 4));

    /* Pages of every version rely on these two. */
    check_encoding(MESSAGE_AUTH, &(AuthMessage){.token = "ab", .protocol = 1, .has.protocol = true},
                   BYTES(1, 0x0a, 2, 'a', 'b', 0x10, 2));
    check_encoding(MESSAGE_ERROR, &(Problem){"E0", "No"},
                   BYTES(2, 0x0a, 2, 'E', '0', 0x12, 2, 'N', 'o'));
}

static const char *verdict(Bytes bytes, ClientMessage *message)
{
    static Problem problem;
    return message_decode_from_client(bytes.bytes, bytes.size, message, &problem) ? ""
                                                                                  : problem.code;
}

TEST(unknown_tags_of_every_wire_type_are_skipped)
{
    ClientMessage message;
    assert_string_equal(verdict(BYTES(4, 0x78, 0xff, 1, 0x79, TWO, 0x7a, 2, 9, 9, 0x7d, 1, 2, 3, 4,
                                      0xc0, 0x3e, 0, 0x09, HALF),
                                &message),
                        "");
    assert_true(message.as.control.controls.thrust_level == 0.5);
    assert_false(message.as.control.sets.brake);
}

TEST(bad_messages_are_refused_by_name)
{
    const struct {
        Bytes bytes;
        const char *code;
    } cases[] = {
        {{NULL, 0}, "unknown_type"},
        {BYTES(0), "unknown_type"},
        {BYTES(MESSAGE_SPACE), "unknown_type"},
        {BYTES(200), "unknown_type"},
        {BYTES(4, 0x09, 0, 0), "malformed"},
        {BYTES(4, 0x32, 0xff, 0xff, 0xff, 0xff, 0x7f, 'a'), "malformed"},
        {BYTES(4, 0x09, TWO), "invalid_field"},
        {BYTES(4, 0x09, MINUS_ONE), "invalid_field"},
        {BYTES(4, 0x09, NOT_A_NUMBER), "invalid_field"},
        {BYTES(4, 0x1a, 9, 0x19, TWO), "invalid_field"},
        {BYTES(4, 0x08, 2), "invalid_field"},
        {BYTES(4, 0x20, 2 * ATTITUDE_MODE_COUNT), "invalid_field"},
        {BYTES(4, 0x20, 1), "invalid_field"},
        {BYTES(4, 0x28, 4), "invalid_field"},
        {BYTES(4, 0x32, 2, 'a', 0), "invalid_field"},
        {BYTES(4, 0x32, 2, 'a', 0xc3), "invalid_field"},
        {BYTES(4, 0x32, 2, 0xc0, 0x80), "invalid_field"},
        {BYTES(4, 0x32, 3, 0xed, 0xa0, 0x80), "invalid_field"},
        {BYTES(4, 0x32, 4, 0xf4, 0x90, 0x80, 0x80), "invalid_field"},
        {BYTES(4, 0x32, 9, 0xc3, 0xa9, 0xe6, 0x9c, 0x88, 0xf0, 0x9f, 0x9a, 0x80), ""},
    };
    ClientMessage message;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(verdict(cases[i].bytes, &message), cases[i].code);
}

/* Sets every field of a zeroed record to something that its table allows. */
static void fill(const Schema *schema, void *record, const Field *holder, Random *random)
{
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        if (field->optional && random_below(random, 3) == 0)
            continue;
        field_mark_present(field, record);
        const Field *limits = holder && holder->min != holder->max ? holder : field;
        double value = random_between(random, field->kind == FIELD_UINT32 ? 0 : -2e9, 2e9);
        if (limits->min != limits->max)
            value = random_between(random, limits->min, limits->max);
        if (field->choices || field->kind == FIELD_BOOL)
            value = random_below(random, field->choices ? field->choices->count : 2);

        uint8_t *bytes = field_at(field, record);
        if (field->kind <= FIELD_INT64)
            assert_true(field_set_integer(field, record, (int64_t)value));
        if (field->kind == FIELD_NUMBER)
            memcpy(bytes, &value, sizeof value);
        if (field->kind == FIELD_TEXT)
            memset(bytes, 'x', random_below(random, (uint32_t)field->size));
        if (field->kind == FIELD_ID)
            memcpy(bytes, numbered_id((int)random_below(random, 60000)).bytes, sizeof(Id));
        if (field->kind == FIELD_RECORD)
            fill(field->schema, bytes, field, random);
        for (uint32_t i = field->kind == FIELD_LIST ? random_below(random, 4) : 0; i > 0; i--)
            fill(field->schema, field_add_item(field, record), NULL, random);
    }
}

static SchemaSet stored_and_sent(void)
{
    SchemaSet set = {0};
    const Schema *const records[] = {&COMMANDER_SCHEMA, &STATION_END_SCHEMA, &WORLD_RECORD_SCHEMA,
                                     &PLACEMENT_SCHEMA, &STATION_ORDER_SCHEMA};
    for (size_t i = 0; i < COUNT_OF(records); i++)
        schema_set_add(&set, records[i]);
    for (int type = MESSAGE_AUTH; type < MESSAGE_SNAPSHOT; type++)
        schema_set_add(&set, MESSAGES[type].schema);
    return set;
}

TEST(every_message_and_record_comes_back_to_the_bit)
{
    const SchemaSet set = stored_and_sent();
    Random random = {1};
    for (size_t i = 0; i < 50 * set.count; i++) {
        const Schema *schema = set.at[i % set.count];
        void *sent = memory_new(schema->size), *got = memory_new(schema->size);
        fill(schema, sent, NULL, &random);
        Buffer out = {0};
        record_encode_framed(schema, sent, &out);
        Bytes rest = {out.bytes, out.size};
        Problem problem;
        assert_true(record_decode_framed(schema, &rest, got, &problem));
        assert_int_equal(rest.size, 0);
        assert_memory_equal(got, sent, schema->size);
        buffer_free(&out);
        free(sent);
        free(got);
    }
}

TEST(every_table_has_distinct_tags_and_fits_its_struct)
{
    SchemaSet set = stored_and_sent();
    schema_set_add(&set, &FRAME_SCHEMA);
    for (size_t i = 0; i < set.count; i++) {
        const Schema *schema = set.at[i];
        for (const Field *field = schema->fields; field < schema->fields + schema->field_count;
             field++) {
            for (const Field *earlier = schema->fields; earlier < field; earlier++)
                assert_true(earlier->tag != field->tag && strcmp(earlier->name, field->name) != 0);
            if (field->kind == FIELD_RECORD)
                assert_int_equal(field->size, field->schema->size);
            if (field->kind == FIELD_LIST)
                assert_int_equal(field->size % field->schema->size, 0);
        }
    }
}

TEST(integers_of_every_width_come_back_from_packed_bits)
{
    for (int width = 0; width < 62; width++) {
        const int64_t edge = (int64_t)1 << width;
        int64_t sent[] = {edge - 1, -edge, 0}, got[3] = {0};
        uint8_t bytes[32];
        Bits writer = bits_writer(bytes, sizeof bytes);
        bits_integers(&writer, sent, 3);
        bits_align(&writer);
        Bits reader = bits_reader(bytes, writer.used), short_reader = reader;
        bits_integers(&reader, got, 3);
        assert_true(!reader.failed && got[0] == edge - 1 && got[1] == -edge && got[2] == 0);

        short_reader.size--;
        bits_integers(&short_reader, got, 3);
        assert_true(short_reader.failed);
    }
}

/* A copy with a few bytes changed or its end cut off, in a block of its exact size. */
static Buffer damaged(const Buffer *whole, Random *random)
{
    const uint32_t how = random_below(random, 8);
    const size_t size = how == 0 ? 1 + random_below(random, (uint32_t)whole->size) : whole->size;
    const Buffer copy = {memcpy(memory_new(size), whole->bytes, size), size, size};
    for (size_t i = 1; how == 1 && i < size; i++)
        copy.bytes[i] = (uint8_t)random_next(random);
    for (uint32_t i = 0; i < how / 2; i++) {
        const uint32_t at = random_below(random, (uint32_t)size);
        copy.bytes[at] ^= (uint8_t)(how % 2 ? random_next(random) : 1U << random_below(random, 8));
    }
    return copy;
}

TEST(whatever_a_client_sends_is_refused_or_is_safe_to_fly)
{
    static const MessageType TYPES[] = {MESSAGE_AUTH, MESSAGE_CONTROL, MESSAGE_SERVICE};
    System *system = world_new(1);
    const int slot = world_join(system, 1);
    Random random = {2};
    int accepted = 0;
    for (int i = 0; i < 30000; i++) {
        ClientMessage message;
        memset(&message, 0, sizeof message);
        Buffer whole = {0};
        fill(MESSAGES[TYPES[i % 3]].schema, &message.as, NULL, &random);
        message_encode(TYPES[i % 3], &message.as, &whole);
        Buffer bytes = damaged(&whole, &random);
        if (!verdict((Bytes){bytes.bytes, bytes.size}, &message)[0] &&
            message.type == MESSAGE_CONTROL) {
            const Input input = input_from_control(&message.as.control);
            system_input(system, slot, &input);
            system_step(system);
            accepted++;
        }
        buffer_free(&whole);
        buffer_free(&bytes);
    }
    assert_between(accepted, 1000, 9000);
    assert_between(vec3_length(ship_from(system, slot, index_of("Earth")).position_m), 6e6, 2e7);
    system_free(system);
}

TEST(a_damaged_stream_neither_crashes_nor_hangs_a_client)
{
    System *system = world_new(1);
    Random random = {3};
    for (int i = 0; i < 4; i++)
        world_control(system, world_join(system, i + 1), any_controls(&random));
    Link *link = link_new(system, 0, 0, 0);
    link_run(link, 20);

    /* The welcome, the space and three snapshots, of which one is damaged each time. */
    enum { COUNT = 5 };
    int refused = 0;
    for (int i = 0; i < 2500; i++) {
        client_connect(link->client, "token", 0);
        for (int sent = 0; sent < COUNT; sent++) {
            const Buffer *whole = &link->down.packets[sent].bytes;
            Buffer bytes = damaged(whole, &random);
            const Buffer *given = sent == i % COUNT ? &bytes : whole;
            const Received got =
                client_receive(link->client, given->bytes, given->size, sent * 100);
            buffer_free(&bytes);
            if (got == RECEIVED_DAMAGE) {
                assert_false(frame_build(link->client, 500, &link->frame));
                refused++;
                break;
            }
        }
        Vec3 points_m[PATH_POINTS];
        if (frame_build(link->client, 500, &link->frame))
            frame_ship_path(link->client, &link->frame, 0, points_m);
    }
    assert_between(refused, 250, 2250);
    link_free(link);
}

TEST(ids_are_read_and_written_as_uuids)
{
    Id id;
    char text[ID_TEXT_SIZE];
    assert_true(id_parse("00112233-4455-6677-8899-AABBCCDDEEFF", &id));
    for (int i = 0; i < 16; i++)
        assert_int_equal(id.bytes[i], 0x11 * i);
    id_format(id_from_random(id), text);
    assert_string_equal(text, "00112233-4455-4677-8899-aabbccddeeff");

    for (size_t length = strlen(text) - 1; length > 0; length--) {
        text[length] = '\0';
        assert_false(id_parse(text, &id));
    }
    assert_false(id_parse("00112233-4455-6677-8899-aabbccddeeff0", &id));
    assert_false(id_parse("00112233-4455-6677-8899-aabbccddeefg", &id));
    assert_true(id_parse("", &id) && id_is_none(id));
}

TEST(text_is_cut_between_characters)
{
    char cut[6];
    TEXT_COPY(cut, "a月月");
    assert_string_equal(cut, "a月");
    TEXT_COPY(cut, "ab月月");
    assert_string_equal(cut, "ab月");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_have_the_bytes_of_protocol_buffers),
        cmocka_unit_test(unknown_tags_of_every_wire_type_are_skipped),
        cmocka_unit_test(bad_messages_are_refused_by_name),
        cmocka_unit_test(every_message_and_record_comes_back_to_the_bit),
        cmocka_unit_test(every_table_has_distinct_tags_and_fits_its_struct),
        cmocka_unit_test(integers_of_every_width_come_back_from_packed_bits),
        cmocka_unit_test(whatever_a_client_sends_is_refused_or_is_safe_to_fly),
        cmocka_unit_test(a_damaged_stream_neither_crashes_nor_hangs_a_client),
        cmocka_unit_test(ids_are_read_and_written_as_uuids),
        cmocka_unit_test(text_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
