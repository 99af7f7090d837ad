uniform float starRadiusRad;
uniform vec4 eclipser; // The centre and radius of the body most likely to shade this one.
varying vec3 localRay;

// A shadow keeps a little red light, as Earth's does at an eclipse of Luna.
const vec3 UMBRA_LIGHT = vec3(0.02, 0.005, 0.002);

vec3 sunlightAt(vec3 point) {
  vec3 offset = eclipser.xyz - point;
  float along = max(dot(offset, toStar), 1e-3);
  float disc = starRadiusRad * along;
  float miss = length(offset - toStar * along);
  float overlap = 1.0 - smoothstep(abs(eclipser.w - disc), eclipser.w + disc + 1e-3, miss);
  return starlight * mix(vec3(1.0), UMBRA_LIGHT, overlap * min(pow2(eclipser.w / disc), 1.0));
}

void main() {
  vec3 ray = normalize(localRay);
  float toClosest = max(-dot(eye, ray), 0.0);
  vec3 closest = eye + ray * toClosest;
  float miss = length(closest);
  float cover = clamp((1.0 - miss) / max(fwidth(miss), 1e-7) + 0.5, 0.0, 1.0);
  float toGround = toClosest - sqrt(max(1.0 - miss * miss, 0.0));
  vec3 point = normalize(eye + ray * toGround);

  vec3 sunlight = sunlightAt(point);
#ifdef RINGS
  sunlight *= ringShade(point);
#endif

#ifdef AIR
  // Skylight makes up for much of what the lowest air takes, so that air is left out.
  vec3 daylight = sunlight * sunlightThroughAir(point * (1.0 + 1.7 * scaleHeight));
  vec3 ground = groundLight(point, ray, daylight);
  float column = airColumn(point, -ray) - airColumn(eye, -ray);
  column = max(miss < 1.0 ? column : airColumn(eye, ray), 0.0);
  vec3 light = throughAir(ground * cover, point * max(miss, 1.0), ray, column, sunlight);
  cover = max(cover, 1.0 - exp(-airDepth.g * column));
#else
  vec3 light = groundLight(point, ray, sunlight) * cover * cover;
#endif

#ifdef RINGS
  float toRings = toRingPlane(eye, ray);
  vec4 rings = ringLight(eye + ray * toRings) * step(0.0, toRings);
  rings *= toRings < toGround ? 1.0 : 1.0 - cover;
  light = light * (1.0 - rings.a) + rings.rgb;
  // Even a thin ring outshines the stars behind it.
  cover = max(cover, sqrt(rings.a));
#endif

  gl_FragColor = vec4(display(light), cover);
}
