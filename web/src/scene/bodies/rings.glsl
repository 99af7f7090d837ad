uniform sampler2D ringProfile; // Red is the opacity, from the inner edge to the outer.
uniform vec2 ringSpan;

// How far along `ray` the equator's plane lies; negative if it is behind.
float toRingPlane(vec3 from, vec3 ray) {
  return -from.z / (abs(ray.z) < 1e-7 ? 1e-7 : ray.z);
}

float ringOpacity(vec3 point) {
  float across = (length(point.xy) - ringSpan.x) / (ringSpan.y - ringSpan.x);
  float within = clamp((0.5 - abs(across - 0.5)) / max(fwidth(across), 1e-6), 0.0, 1.0);
  return texture(ringProfile, vec2(across, 0.5)).r * within;
}

// The share of sunlight that the rings let through to a point on the planet.
float ringShade(vec3 point) {
  float range = toRingPlane(point, toStar);
  return 1.0 - 0.9 * ringOpacity(point + toStar * range) * step(0.0, range);
}

// The rings' light, premultiplied by their opacity.
vec4 ringLight(vec3 point) {
  float opacity = ringOpacity(point);
  float sunwards = min(dot(point, toStar), 0.0);
  float unshaded = smoothstep(0.985, 1.015, length(point - toStar * sunwards));
  // From the unlit side only the thin parts let light through.
  float face = eye.z * toStar.z > 0.0 ? 1.0 : 1.05 - opacity;
  vec3 ice = mix(vec3(0.42, 0.37, 0.33), 0.2 + 0.65 * colour, opacity * opacity);
  return vec4(ice * starlight * (0.002 + 0.8 * face * unshaded) * opacity, opacity);
}
