#include <logdepthbuf_pars_fragment>

varying vec3 outwards;
varying vec3 seen;
varying vec3 tint;

void main() {
  #include <logdepthbuf_fragment>
  // A thin shell is brightest near its outline, where the eye looks along it.
  float facing = abs(dot(normalize(outwards), normalize(seen)));
  gl_FragColor = vec4(tint * (0.06 + 2.0 * pow(1.0 - min(facing, 1.0), 3.0)) * smoothstep(0.0, 0.3, facing), 1.0);
}
