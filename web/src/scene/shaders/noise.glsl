#include <common>

uniform uint seed;

// Three numbers in [0, 1) for each whole-numbered cell, different for each seed.
vec3 cellRandom(vec3 cell) {
  uvec3 index = uvec3(ivec3(cell) + 65536);
  uint bits = index.x * 0x9e3779b1u ^ index.y * 0x6a09e667u ^ index.z * 0xbb67ae85u ^ seed;
  bits = (bits ^ bits >> 15) * 0xa54ff53bu;
  bits = (bits ^ bits >> 13) * 0x510e527fu;
  return vec3(uvec3(bits >> 22, bits >> 12, bits >> 2) & 1023u) / 1024.0;
}

// The same three numbers all over one map, for each index.
vec3 choice(int index) {
  return cellRandom(vec3(index, -7, 3));
}

// One of the eight corners of the unit cube.
vec3 cubeCorner(int index) {
  return vec3(index & 1, index >> 1 & 1, index >> 2);
}

// Gradient noise, roughly from -1 to 1, with features about one unit across.
float noise(vec3 point) {
  vec3 cell = floor(point);
  vec3 inside = point - cell;
  vec3 eased = inside * inside * (3.0 - 2.0 * inside);
  float sum = 0.0;
  for (int i = 0; i < 8; i++) {
    vec3 corner = cubeCorner(i);
    vec3 weight = mix(1.0 - eased, eased, corner);
    sum += weight.x * weight.y * weight.z * dot(cellRandom(cell + corner) - 0.5, inside - corner);
  }
  return 3.0 * sum;
}

// Octaves of noise, each twice as fine as the last and `roughness` times as strong.
float fractal(vec3 point, int octaves, float roughness) {
  float sum = 0.0;
  float strength = 0.6;
  for (int i = 0; i < octaves; i++) {
    sum += strength * noise(point);
    point = point.yzx * 2.07 + 5.3;
    strength *= roughness;
  }
  return sum;
}

// A smooth random displacement, for bending straight features.
vec3 drift(vec3 point) {
  return vec3(noise(point + 11.2), noise(point - 23.7), noise(point + 47.4));
}

// 1 at zero, falling smoothly to about a third at `width`.
float bell(float offset, float width) {
  return exp(-offset * offset / (width * width));
}
