#include <logdepthbuf_pars_fragment>

varying float along; // 0 at the nozzle and 1 at the tip.
varying vec3 outwards;
varying vec3 sideways;
varying vec3 tint;

void main() {
  #include <logdepthbuf_fragment>
  // The eye looks through the most gas at the plume's middle, and through none at its edge.
  float depth = abs(dot(normalize(outwards), normalize(sideways)));
  float left = clamp(1.0 - along, 0.0, 1.0);
  float core = pow(depth, 12.0) * pow(left, 5.0) * (0.85 + 0.15 * cos(55.0 * along));
  float brightness = max(tint.r, max(tint.g, tint.b));
  gl_FragColor = vec4(tint * pow(depth, 3.0) * left * left + 0.8 * core * brightness, 1.0);
}
