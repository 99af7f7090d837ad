// The inside of an endless tube along +x. Colours are in the screen's range.
#include <common>

uniform sampler2D noise;
uniform bool hyperspace;
uniform float flowS;
uniform float entry; // 1 on entering, and soon 0.
uniform float mouthRad; // The destination shows within this angle of the axis.
uniform float lipRad;
uniform float opacity;
varying vec3 localRay;

const float CELLS = 32.0;

// Smooth noise that repeats every CELLS units.
vec4 cloud(vec2 point) {
  vec2 inside = fract(point);
  vec2 eased = inside * inside * (3.0 - 2.0 * inside);
  return textureLod(noise, (floor(point) + eased + 0.5) / CELLS, 0.0);
}

// Sparks that run along the wall, one lane for each of `lanes` round it.
float sparks(float turns, float depth, float lanes, float speed) {
  float lane = floor(fract(turns) * lanes);
  vec4 traits = texelFetch(noise, ivec2(mod(lane, CELLS), lane / CELLS), 0);
  float along = fract(0.11 * depth + speed * flowS * (1.0 + floor(3.0 * traits.x)) + traits.y);
  float across = 1.0 - abs(2.0 * fract(turns * lanes) - 1.0);
  float tail = smoothstep(0.0, 0.015, along) * (1.0 - smoothstep(0.015, 0.2, along));
  return tail * across * across * across * traits.z * traits.z;
}

// Long blue veils, and hoops that drift by.
vec3 jumpWall(float turns, float depth) {
  vec4 broad = cloud(vec2(32.0 * turns, 0.3 * depth + 0.64 * flowS));
  vec4 fine = cloud(vec2(96.0 * turns + broad.y, 0.5 * depth + 1.6 * flowS));
  float tide = 0.5 + 0.5 * sin(PI2 * (turns + 0.05 * flowS) + 0.5 * depth);
  float veil = broad.x * broad.x * (0.5 + 0.7 * fine.x) * (0.45 + 0.55 * tide);
  float hoop = pow(abs(2.0 * fract(0.22 * depth + 0.4 * flowS) - 1.0), 30.0);
  vec3 hue = mix(vec3(0.1, 0.3, 0.95), vec3(0.08, 0.72, 0.8), tide);
  vec3 light = vec3(0.008, 0.025, 0.085) + hue * (0.75 * veil + 0.3 * hoop * (0.3 + fine.y));
  return light + vec3(0.7, 0.9, 1.0) * sparks(turns, depth, 300.0, 0.15);
}

// A whirl of violet cloud, shot through with gold.
vec3 hyperspaceWall(float turns, float depth) {
  float whirl = turns + 0.07 * depth + 0.04 * flowS;
  vec4 broad = cloud(vec2(32.0 * whirl, 0.7 * depth + 2.4 * flowS));
  vec4 fine = cloud(vec2(64.0 * whirl, 2.0 * depth + 5.6 * flowS) + 1.6 * broad.zw);
  float arms = 0.5 + 0.5 * sin(3.0 * PI2 * whirl + 2.0 * broad.y);
  float heat = arms * (0.35 + 0.45 * broad.x + 0.25 * fine.x);
  float thread = pow(1.0 - abs(2.0 * (0.7 * broad.z + 0.3 * fine.y) - 1.0), 14.0);
  vec3 light = mix(vec3(0.04, 0.01, 0.12), vec3(0.36, 0.1, 0.66), smoothstep(0.0, 0.5, heat));
  light = mix(light, vec3(0.95, 0.32, 0.56), smoothstep(0.4, 0.95, heat));
  light += vec3(0.9, 0.6, 0.25) * thread * heat * 0.8;
  return light + vec3(1.0, 0.85, 0.7) * sparks(turns + 0.02 * depth, depth, 200.0, 0.35);
}

void main() {
  vec3 ray = normalize(localRay);
  float sideways = max(length(ray.yz), 1e-4);
  float turns = atan(ray.z, ray.y) / PI2;
  // Perspective is eased, or the far wall would be finer than the pixels.
  float depth = 2.5 * ray.x / sqrt(sideways);

  vec3 wall = hyperspace ? hyperspaceWall(turns, depth) : jumpWall(turns, depth);
  vec3 glow = hyperspace ? vec3(1.0, 0.74, 0.5) : vec3(0.45, 0.78, 1.0);
  float end = (ray.x > 0.0 ? 1.0 : 0.3) / (1.0 + 160.0 * sideways * sideways);
  vec3 light = wall * smoothstep(0.01, 0.16, sideways) + (glow + 0.5 * end) * end;
  light = mix(light, glow, 0.55 * entry * (1.0 - 0.7 * sideways));

  float alpha = opacity;
  if (mouthRad > 0.0) {
    float standing = smoothstep(mouthRad - lipRad, mouthRad, atan(sideways, ray.x));
    light += glow * 1.5 * (1.0 - standing);
    alpha *= standing;
  }
  gl_FragColor = vec4(light * alpha, alpha);
}
