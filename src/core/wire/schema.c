#include "core/wire/schema.h"

#include <assert.h>

#include "core/base/text.h"

#define RECORD Vec3
SCHEMA(VEC3_SCHEMA, "Vec3", FIELD(1, x, ""), FIELD(2, y, ""), FIELD(3, z, ""));
#undef RECORD

#define RECORD Quat
SCHEMA(QUAT_SCHEMA, "Quat", FIELD(1, w, ""), FIELD(2, x, ""), FIELD(3, y, ""), FIELD(4, z, ""));
#undef RECORD

bool field_is_present(const Field *field, const void *record)
{
    return !field->optional || *((const bool *)record + field->has_offset);
}

void field_mark_present(const Field *field, void *record)
{
    if (field->optional)
        *((bool *)record + field->has_offset) = true;
}

int64_t field_integer(const Field *field, const void *record)
{
    const void *value = field_in(field, record);
    switch (field->kind) {
    case FIELD_BOOL:
        return *(const bool *)value;
    case FIELD_INT32:
        return *(const int32_t *)value;
    case FIELD_UINT32:
        return *(const uint32_t *)value;
    default:
        assert(field->kind == FIELD_INT64);
        return *(const int64_t *)value;
    }
}

bool field_set_integer(const Field *field, void *record, int64_t value)
{
    void *stored = field_at(field, record);
    switch (field->kind) {
    case FIELD_BOOL:
        *(bool *)stored = value != 0;
        break;
    case FIELD_INT32:
        *(int32_t *)stored = (int32_t)value;
        break;
    case FIELD_UINT32:
        *(uint32_t *)stored = (uint32_t)value;
        break;
    default:
        assert(field->kind == FIELD_INT64);
        *(int64_t *)stored = value;
    }
    return field_integer(field, record) == value &&
           (!field->choices || value < field->choices->count);
}

bool field_set_text(const Field *field, void *record, const char *text, size_t length)
{
    if (length >= field->size || !text_is_valid(text, length))
        return false;
    char *stored = field_at(field, record);
    memcpy(stored, text, length);
    stored[length] = '\0';
    return true;
}

int field_item_count(const Field *field, const void *record)
{
    return *(const int *)((const char *)record + field->count_offset);
}

const void *field_item(const Field *field, const void *record, int i)
{
    return (const char *)field_in(field, record) + (size_t)i * field->schema->size;
}

void *field_add_item(const Field *field, void *record)
{
    int *count = (int *)((char *)record + field->count_offset);
    const size_t used = (size_t)*count * field->schema->size;
    if (used == field->size)
        return NULL;
    ++*count;
    return (char *)field_at(field, record) + used;
}

static bool check_number(const Field *limits, double value, Problem *problem)
{
    if (!isfinite(value))
        return refuse(problem, "invalid_field", "%s must be a finite number.", limits->name);
    if (limits->min != limits->max && (value < limits->min || value > limits->max))
        return refuse(problem, "invalid_field", "%s must be from %.15g to %.15g, not %.15g.",
                      limits->name, limits->min, limits->max, value);
    return true;
}

/* The numbers of a vector answer to the name and the limits of the field that holds it. */
static bool check_fields(const Schema *schema, const void *record, const Field *holder,
                         Problem *problem)
{
    bool ok = true;
    for (const Field *field = schema->fields; ok && field < schema->fields + schema->field_count;
         field++) {
        if (!field_is_present(field, record))
            continue;
        const void *value = field_in(field, record);
        const bool is_vector = field->schema == &VEC3_SCHEMA || field->schema == &QUAT_SCHEMA;

        if (field->kind == FIELD_NUMBER)
            ok = check_number(holder ? holder : field, *(const double *)value, problem);
        else if (field->kind <= FIELD_INT64)
            ok = check_number(field, (double)field_integer(field, record), problem);
        else if (field->kind == FIELD_RECORD)
            ok = check_fields(field->schema, value, is_vector ? field : NULL, problem);
        else if (field->kind == FIELD_LIST)
            for (int i = 0; ok && i < field_item_count(field, record); i++)
                ok = check_fields(field->schema, field_item(field, record, i), NULL, problem);
    }
    return ok;
}

bool record_check(const Schema *schema, const void *record, Problem *problem)
{
    return check_fields(schema, record, NULL, problem);
}

void schema_set_add(SchemaSet *set, const Schema *schema)
{
    for (size_t i = 0; i < set->count; i++)
        if (set->at[i] == schema)
            return;
    for (size_t i = 0; i < schema->field_count; i++)
        if (schema->fields[i].schema)
            schema_set_add(set, schema->fields[i].schema);
    assert(set->count < COUNT_OF(set->at));
    set->at[set->count++] = schema;
}
