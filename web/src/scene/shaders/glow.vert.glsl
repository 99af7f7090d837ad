#include <common>
#include <logdepthbuf_pars_vertex>

varying vec2 offset;
varying vec3 tint;

void main() {
  float radius = instanceMatrix[0].x;
  vec3 centre = (viewMatrix * instanceMatrix[3]).xyz;
  // Bring the square forward, so that the hull a lamp sits on does not slice its halo.
  float nearer = 1.0 - min(0.5 * radius / length(centre), 0.5);
  offset = position.xy;
  tint = instanceColor;
  gl_Position = projectionMatrix * vec4((centre + radius * position) * nearer, 1.0);
  gl_Position.z = 0.0;
  #include <logdepthbuf_vertex>
}
