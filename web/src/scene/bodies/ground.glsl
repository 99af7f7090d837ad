// The light that leaves a point on the surface, before it passes through any air.
uniform sampler2D painted;
uniform sampler2D photograph;
uniform sampler2D cityLights;
uniform mediump sampler3D grain;
uniform float cloudDrift; // In turns.
uniform vec3 nightLight;

const vec3 DEEP_WATER = vec3(0.004, 0.018, 0.058);
const vec3 SODIUM_LIGHT = vec3(1.0, 0.56, 0.2);
const vec3 LAVA_LIGHT = vec3(2.4, 0.32, 0.03);

// Four channels of noise about zero that take over where the maps run out of texels.
vec4 grainAt(vec3 point) {
#ifdef FINE_DETAIL
  vec4 coarse = texture(grain, point * 4.3) - 0.5;
  vec4 fine = texture(grain, point.yzx * 13.7) - 0.5;
  vec4 finest = texture(grain, point.zxy * 41.0) - 0.5;
  return coarse + 0.75 * fine + 0.6 * finest;
#else
  return vec4(0.0);
#endif
}

vec3 eastAt(vec3 point) {
  return vec3(-point.y, point.x, 0.0) / max(length(point.xy), 1e-3);
}

// The rise of the painted heights per unit of distance, as a vector along the ground.
vec3 slopeAt(vec3 point, MapPoint at, float height) {
  float stride = max(1.0 / float(textureSize(painted, 0).x), 0.5 * length(at.acrossX));
  float eastwards = lookUp(painted, at, vec2(stride, 0.0)).a - height;
  float northwards = lookUp(painted, at, vec2(0.0, 2.0 * stride)).a - height;
  vec3 east = eastAt(point);
  vec3 rise = east * eastwards / max(length(point.xy), 0.05) + cross(point, east) * northwards;
  return rise / (100.0 * PI2 * stride);
}

float cloudCover(float thickness) {
  return 1.0 - exp(-9.0 * pow(max(thickness + 0.06, 0.0), 1.9));
}

float seaShare(vec3 albedo) {
#ifdef PHOTOGRAPH
  return smoothstep(1.0, 1.6, (albedo.b + 0.002) / (max(albedo.r, albedo.g) + 0.001));
#else
  return 1.0 - smoothstep(0.05, 0.2, distance(normalize(albedo), normalize(colour)));
#endif
}

float glint(vec3 normal, vec3 ray) {
  vec3 halfway = normalize(toStar - ray);
  float alignment = max(dot(normal, halfway), 0.0);
  float grazing = 1.0 + 12.0 * pow(1.0 - max(dot(halfway, toStar), 0.0), 4.0);
  return (0.42 * pow(alignment, 260.0) + 0.07 * pow(alignment, 36.0)) * grazing;
}

vec3 groundLight(vec3 point, vec3 ray, vec3 sunlight) {
  MapPoint at = mapPoint(point);
  vec4 roughness = grainAt(point);
  vec4 ground = lookUp(painted, at);
#ifndef PHOTOGRAPH
  // From a low orbit the texels would show as a blur, so their edges are frayed.
  ground.rgb = lookUp(painted, at, roughness.xy * vec2(0.0016, 0.0032)).rgb;
  ground.rgb *= 1.0 + 0.14 * roughness.w;
#endif
  float facing = max(-dot(point, ray), 0.0);
  float sunHeight = dot(point, toStar);
  float day = smoothstep(-0.02, 0.06, sunHeight);
  vec3 albedo = ground.rgb;
  vec3 normal = point;
  vec3 shine = vec3(0.0);

#ifdef SHINES
  return pow(albedo, vec3(2.2 - facing)) * (0.5 + 1.6 * facing);
#endif
#ifdef PHOTOGRAPH
  albedo = lookUp(photograph, at).rgb;
#endif
#if defined(RELIEF) && defined(FINE_DETAIL)
  vec3 slope = slopeAt(point, at, ground.a) + 0.2 * cross(point, roughness.xyz);
  #ifdef PHOTOGRAPH
    // The dark plains are young and smooth.
    slope *= 0.4 + 0.6 * smoothstep(0.08, 0.25, albedo.g);
    albedo *= 0.75 + 1.1 * albedo.g;
  #endif
  normal = normalize(point - slope);
  albedo *= 1.0 + 0.16 * roughness.w;
#endif
#ifdef LAVA
  shine += LAVA_LIGHT * pow(max(-2.5 * ground.a, 0.0), 2.0) * (1.0 + roughness.w);
#endif
#ifdef SEAS
  float sea = seaShare(albedo);
  #ifdef PHOTOGRAPH
    // The photograph shows the sea bed, which cannot be seen from orbit.
    albedo = mix(pow(albedo, vec3(0.88)), DEEP_WATER + albedo * vec3(0.08, 0.24, 0.17), sea);
  #endif
  albedo *= 1.0 + 0.4 * roughness.x * (1.0 - sea);
  shine += sea * day * sunlight * glint(point, ray) * (1.0 + 0.3 * roughness.y);
#endif
#ifdef CITY_LIGHTS
  float cities = lookUp(cityLights, at).r * max(1.0 + 2.2 * roughness.z, 0.0);
  #if defined(SEAS) && !defined(PHOTOGRAPH)
    cities *= 1.0 - 0.97 * sea;
  #endif
  #ifndef PHOTOGRAPH
    cities *= exp(clamp(5.0 * grainAt(3.0 * point).y, -3.0, 1.5));
  #endif
  shine += SODIUM_LIGHT * 1.8 * cities * (1.0 - smoothstep(-0.12, 0.03, sunHeight));
#endif

  float lit = max(dot(normal, toStar), 0.0);
#ifdef REGOLITH
  // Dust throws light back the way it came, so a full moon is bright to its edge.
  lit = mix(lit, lit / (lit + facing + 0.05), 0.45);
#endif
  vec3 light = albedo * (sunlight * lit * day + nightLight) + shine;

#ifdef CLOUDS
  vec2 wind = vec2(-cloudDrift, 0.0);
  float thickness = lookUp(painted, at, wind).a;
  float ragged = 0.24 * roughness.w * smoothstep(-0.4, 0.0, thickness);
  float billow = 1.0;
  #ifdef FINE_DETAIL
    vec2 shadowLength = mapStep(point, 0.005 * (toStar - point * sunHeight));
    float sunwards = lookUp(painted, at, wind + shadowLength).a;
    light *= 1.0 - 0.6 * day * cloudCover(sunwards + ragged);
    billow += clamp(1.3 * (thickness - sunwards), -0.3, 0.3) + 0.22 * dot(roughness.xyz, toStar);
  #endif
  float cloudLit = billow * max(sunHeight + 0.08, 0.0);
  vec3 cloud = vec3(1.28, 1.34, 1.4) * sunlight * cloudLit + nightLight;
  light = mix(light, cloud, cloudCover(thickness + ragged));
#endif
  return light;
}
