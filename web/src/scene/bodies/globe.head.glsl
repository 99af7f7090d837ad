// A body is traced ray by ray, so its outline is exact from any range. All of its shaders work in
// the body's own axes, scaled so that it is a unit sphere.
uniform vec3 eye;
uniform vec3 toStar;
uniform vec3 starlight;
uniform vec3 colour;
