// What the painters share. Each returns linear colour, and in alpha the height of the ground in
// hundredths of the radius, or else the thickness of cloud.
uniform vec3 colour;
uniform vec3 accent;
uniform float variety; // 0 in Sol, whose bodies must look like themselves, and 1 elsewhere.

// From -1 to 1: how this world differs from the usual in one respect.
float quirk(int index) {
  return variety * (2.0 * choice(300 + index).x - 1.0);
}

// Craters of one size: x is their height, and y the brightness of the young ones' ejecta.
vec2 craterLayer(vec3 point, float crowding) {
  vec2 sum = vec2(0.0);
  for (int i = 0; i < 8; i++) {
    vec3 cell = floor(point - 0.5) + cubeCorner(i);
    vec3 traits = cellRandom(cell + 91.0);
    float radius = mix(0.13, 0.36, traits.x * traits.x);
    float reach = distance(point, cell + 0.25 + 0.5 * cellRandom(cell)) / radius;
    float bowl = smoothstep(0.35, 1.0, reach) - 1.0;
    float rim = 0.3 * bell(reach - 1.0, 0.3);
    float ejecta = pow(traits.z, 6.0) * (1.0 - smoothstep(0.7, 2.0, reach));
    sum += step(traits.y, crowding) * vec2(radius * (bowl + rim) * (0.3 + traits.z), ejecta);
  }
  return sum;
}

// Craters of five sizes, the largest about 1 / frequency radii apart.
vec2 craters(vec3 direction, float frequency, float crowding) {
  vec3 ragged = direction + 0.002 * drift(direction * 35.0);
  vec2 sum = vec2(0.0);
  for (int i = 0; i < 5; i++) {
    sum += craterLayer(ragged * frequency + 17.0 * float(i), crowding) * vec2(30.0 / frequency, 1);
    frequency *= 2.1;
  }
  return sum;
}

// Thin lines where noise crosses zero.
float veins(vec3 point, float width) {
  return bell(noise(point), width);
}

// Turns the surface about `eye`, most strongly close to it.
vec3 swirl(vec3 direction, vec3 eye, float radius, float angle) {
  float turn = angle * exp(-distance(direction, eye) / radius);
  vec3 along = eye * dot(eye, direction);
  return along + (direction - along) * cos(turn) + cross(eye, direction) * sin(turn);
}

vec3 onSphere(float longitude, float latitude) {
  return vec3(cos(latitude) * vec2(cos(longitude), sin(longitude)), sin(latitude));
}

// Cloud thickness, which is positive under cloud: storms at middle latitudes, a wet equator, and
// clear belts between them.
float weather(vec3 direction) {
  vec3 blown = direction;
  for (int i = 0; i < 14; i++) {
    vec3 storm = choice(i);
    float hemisphere = i % 2 == 0 ? 1.0 : -1.0;
    vec3 eye = onSphere(PI2 * (float(i) + storm.x) / 14.0, hemisphere * (0.4 + 0.7 * storm.y));
    blown = swirl(blown, eye, 0.07 + 0.07 * storm.z, -4.5 * hemisphere);
  }
  blown += 0.07 * drift(blown * 4.0) + 0.014 * drift(blown * 17.0);
  float fronts = fractal(blown * vec3(2.6, 2.6, 5.0), 3, 0.55);
  float billows = fractal(mix(blown, direction, 0.2) * vec3(17.0, 17.0, 24.0), 5, 0.7);
  float belts = 0.07 - 0.2 * bell(abs(direction.z) - 0.36, 0.2);
  return 0.8 * fronts + 0.5 * billows + belts + 0.14 * quirk(9) - 0.04 * variety;
}
