#include "core/math/quat.h"

#include "core/math/elementary.h"

static double dot(Quat a, Quat b)
{
    return a.w * b.w + a.x * b.x + a.y * b.y + a.z * b.z;
}

Quat quat_normalize(Quat q)
{
    const double length = sqrt(dot(q, q));
    if (length == 0)
        return QUAT_IDENTITY;
    return (Quat){q.w / length, q.x / length, q.y / length, q.z / length};
}

Quat quat_from_axis_angle(Vec3 unit_axis, double angle_rad)
{
    const SinCos half = math_sincos(angle_rad / 2);
    return (Quat){half.cos, unit_axis.x * half.sin, unit_axis.y * half.sin, unit_axis.z * half.sin};
}

/* Each case is the answer times one of its own components, picked for being far from zero. */
static Quat from_axes(Vec3 x, Vec3 y, Vec3 z)
{
    if (z.z >= 0 && x.x + y.y >= 0)
        return quat_normalize((Quat){1 + x.x + y.y + z.z, y.z - z.y, z.x - x.z, x.y - y.x});
    if (z.z >= 0)
        return quat_normalize((Quat){x.y - y.x, z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z});
    if (x.x >= y.y)
        return quat_normalize((Quat){y.z - z.y, 1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z});
    return quat_normalize((Quat){z.x - x.z, x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y});
}

Quat quat_look(Vec3 forward, Vec3 up)
{
    const Vec3 nose = vec3_unit(forward);
    Vec3 left = vec3_cross(vec3_unit(up), nose);
    if (vec3_length(left) < 1e-9) /* `up` says nothing about the roll, so any will do. */
        left = vec3_cross(fabs(nose.z) < 0.9 ? (Vec3){0, 0, 1} : (Vec3){1, 0, 0}, nose);

    const Vec3 top = vec3_unit(vec3_cross(nose, left));
    return from_axes(nose, vec3_cross(top, nose), top);
}

Quat quat_blend(Quat a, Quat b, double fraction)
{
    /* b and -b are one rotation; the one nearer a is the short way. */
    const double of_a = 1 - fraction, of_b = dot(a, b) < 0 ? -fraction : fraction;
    return quat_normalize((Quat){a.w * of_a + b.w * of_b, a.x * of_a + b.x * of_b,
                                 a.y * of_a + b.y * of_b, a.z * of_a + b.z * of_b});
}
