// Sunlight scattered once by air that thins exponentially with height.
uniform vec3 airDepth; // Optical depth straight up from the ground, for each colour.
uniform float scaleHeight;

// The air between a point and space, looking along `ray`, in units of the vertical column. This
// joins the two exact limits of Chapman's function, overhead and at the horizon.
float airColumn(vec3 point, vec3 ray) {
  float radius = length(point);
  float rise = dot(point, ray) / radius;
  float horizon = sqrt(0.5 * PI / scaleHeight);
  float upwards = exp(min(1.0 - radius, 0.0) / scaleHeight) / mix(1.0 / horizon, 1.0, abs(rise));
  if (rise >= 0.0) return upwards;
  float lowest = radius * sqrt(max(1.0 - rise * rise, 0.0));
  return 2.0 * horizon * exp(min((1.0 - lowest) / scaleHeight, 20.0)) - upwards;
}

vec3 sunlightThroughAir(vec3 point) {
  // Ozone takes some of the green, which makes a sunset rosy instead of yellow.
  vec3 extinction = airDepth * vec3(1.0, 1.5, 1.0);
  return exp(-0.6 * extinction * airColumn(point, toStar));
}

// What the air does to a ray that passes through `column` of it and is lowest at `lowest`.
// All the scattering is lit as if it happened at one point, a little towards the eye.
vec3 throughAir(vec3 behind, vec3 lowest, vec3 ray, float column, vec3 sunlight) {
  float rise = max(-dot(lowest, ray), 0.0);
  vec3 middle = lowest - ray * (sqrt(rise * rise + 2.4 * scaleHeight) - rise);
  // Light that scatters more than once carries the day a little past the terminator.
  float twilight = smoothstep(-0.2, 0.25, dot(middle, toStar));
  vec3 hue = airDepth / max(airDepth.r, max(airDepth.g, airDepth.b));
  float forwards = max(dot(ray, toStar), 0.0);
  vec3 lit = sunlightThroughAir(middle) * (0.12 + 0.2 * forwards + 1.6 * pow(forwards, 24.0));
  lit += hue * (0.22 * twilight * twilight + 0.004);
  // A long path near the limb glows more than the thin air seen from straight above.
  lit *= 1.0 + 1.8 * smoothstep(1.5, 12.0, column);

  vec3 kept = exp(-airDepth * column);
  return behind * pow(kept, vec3(0.3)) + (1.0 - kept) * lit * sunlight;
}
