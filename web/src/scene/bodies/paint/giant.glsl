// Belts and storms. BELTS sets how many, and TURBULENCE how ragged and marked they are.
vec4 paint(vec3 direction) {
  float belts = BELTS * exp2(0.9 * quirk(0));
  float turbulence = TURBULENCE * exp2(0.9 * quirk(1));
  vec3 blown = direction;
  float greatStorm = 0.0;
  float whiteStorms = 0.0;
  for (int i = 0; i < 9; i++) {
    vec3 storm = choice(i);
    float latitude = i == 0 ? -0.38 + 0.25 * variety + 0.6 * quirk(2) : 2.0 * storm.y - 1.0;
    float radius = i == 0 ? 0.13 + 0.11 * quirk(3) : 0.02 + 0.03 * storm.z;
    vec3 eye = onSphere(PI2 * storm.x, latitude);
    float oval = 1.0 - smoothstep(0.55, 1.0, length((direction - eye) * vec3(1, 1, 1.7)) / radius);
    blown = swirl(blown, eye, 0.6 * radius, 5.0 * turbulence);
    if (i == 0) greatStorm = oval;
    else whiteStorms += oval;
  }

  // Air tumbles most where neighbouring belts shear past each other.
  float shear = 0.25 + bell(noise(vec3(0.5, 0.5, belts * blown.z)), 0.25);
  blown += turbulence * shear * 0.026 * drift(blown * vec3(13.0, 13.0, 22.0));
  float eddies = fractal(blown * vec3(9.0, 9.0, 34.0), 5, 0.62);
  float belt = fractal(vec3(0.5, 0.5, belts * (blown.z + 0.025 * turbulence * eddies)), 5, 0.55);

  vec3 cloud = mix(colour, accent, smoothstep(-0.2, 0.35, belt + 0.3 * turbulence * eddies));
  cloud *= 0.92 - 0.3 * belt + 0.3 * turbulence * eddies;
  cloud = mix(cloud, 0.3 * (colour + accent), 0.8 * smoothstep(0.7, 0.97, abs(blown.z)));
  cloud = mix(cloud, pow(accent, vec3(0.8, 1.2, 1.3)) * (1.0 + 0.4 * eddies), 0.85 * greatStorm);
  return vec4(mix(cloud, 0.6 * colour + 0.35, 0.7 * min(whiteStorms, 1.0) * min(turbulence, 1.0)), 0.0);
}
