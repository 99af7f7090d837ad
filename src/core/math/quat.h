/* quat.h: rotations. An attitude turns an object's own axes into the world's. */
#pragma once
#include "core/math/vec3.h"

typedef struct {
    double w, x, y, z;
} Quat;

#define QUAT_IDENTITY ((Quat){1, 0, 0, 0})

/* The rotation b, then a. */
static inline Quat quat_multiply(Quat a, Quat b)
{
    return (Quat){a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
                  a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                  a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                  a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w};
}

static inline Quat quat_inverse(Quat q)
{
    return (Quat){q.w, -q.x, -q.y, -q.z};
}

static inline Vec3 quat_rotate(Quat q, Vec3 v)
{
    const Vec3 axis = {q.x, q.y, q.z};
    const Vec3 twice = vec3_scale(vec3_cross(axis, v), 2);
    return vec3_add(vec3_add_scaled(v, twice, q.w), vec3_cross(axis, twice));
}

/* Scales to unit length. A zero quaternion becomes the identity. */
Quat quat_normalize(Quat q);

Quat quat_from_axis_angle(Vec3 unit_axis, double angle_rad);

/* The attitude whose +x is along `forward` and whose +z is as near `up` as that allows.
 * Any nonzero `forward` works, even one parallel to `up`. */
Quat quat_look(Vec3 forward, Vec3 up);

/* From a (fraction 0) to b (fraction 1) the short way round, by normalised linear blending. */
Quat quat_blend(Quat a, Quat b, double fraction);
