#include <common>

// A place on an equirectangular map, and how far that place moves from one pixel to the next.
struct MapPoint {
  vec2 uv;
  vec2 acrossX;
  vec2 acrossY;
};

// How the map's coordinates change for a small step of the unit direction.
vec2 mapStep(vec3 direction, vec3 change) {
  float axisDistance = max(length(direction.xy), 1e-3);
  float east = (direction.x * change.y - direction.y * change.x) / axisDistance;
  return vec2(east / PI2, change.z / PI) / axisDistance;
}

// The steps come from the direction, since longitude's own would jump at the date line.
MapPoint mapPoint(vec3 direction) {
  vec2 angles = vec2(atan(direction.y, direction.x), atan(direction.z, length(direction.xy)));
  return MapPoint(
    angles / vec2(PI2, PI) + 0.5,
    mapStep(direction, dFdx(direction)),
    mapStep(direction, dFdy(direction))
  );
}

vec4 lookUp(sampler2D map, MapPoint at, vec2 offset) {
  return textureGrad(map, at.uv + offset, at.acrossX, at.acrossY);
}

vec4 lookUp(sampler2D map, MapPoint at) {
  return lookUp(map, at, vec2(0.0));
}
