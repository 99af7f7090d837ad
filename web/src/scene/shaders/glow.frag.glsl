#include <logdepthbuf_pars_fragment>

varying vec2 offset;
varying vec3 tint;

void main() {
  #include <logdepthbuf_fragment>
  float reach = length(offset);
  float halo = pow(max(1.0 - reach, 0.0), 3.0);
  float core = exp(-22.0 * reach * reach);
  float brightness = max(tint.r, max(tint.g, tint.b));
  gl_FragColor = vec4(tint * (0.6 * halo + core) + 0.4 * core * brightness, 1.0);
}
