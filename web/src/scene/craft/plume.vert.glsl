#include <common>
#include <logdepthbuf_pars_vertex>

varying float along;
varying vec3 outwards;
varying vec3 sideways;
varying vec3 tint;

void main() {
  mat4 toView = viewMatrix * instanceMatrix;
  vec3 seen = (toView * vec4(position, 1.0)).xyz;
  vec3 axis = normalize(toView[1].xyz);
  along = position.y;
  outwards = mat3(toView) * vec3(position.x, 0.0, position.z);
  sideways = seen - axis * dot(seen, axis);
  tint = instanceColor;
  gl_Position = projectionMatrix * vec4(seen, 1.0);
  #include <logdepthbuf_vertex>
}
