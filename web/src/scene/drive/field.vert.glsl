#include <common>
#include <logdepthbuf_pars_vertex>

varying vec3 outwards;
varying vec3 seen;
varying vec3 tint;

void main() {
  mat4 toView = viewMatrix * instanceMatrix;
  seen = (toView * vec4(position, 1.0)).xyz;
  outwards = mat3(toView) * position;
  tint = instanceColor;
  gl_Position = projectionMatrix * vec4(seen, 1.0);
  #include <logdepthbuf_vertex>
}
