#version 450
#include "view.glsl"
#define ENVIRONMENT_BINDING 1
#include "environment.glsl"

layout(location = 0) out vec3 outDirection;

// Sky.CELLS holds the same number.
const int CELLS = 16;
const ivec2 CORNERS[6] = {{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}};

// Parallel rays would all see one point of the sky, so an orthographic view sees it through a lens of 60 degrees.
const float LENS_HEIGHT = 1.1547;

// Of the sphere, behind a point that is one metre ahead.
float sphereDepth(vec3 point) {
    float radius = environment.skyRadius;
    if (radius > 1e18) {
        return 0.0;
    }
    return view.orthographic != 0
            ? view.projection.w - view.projection.z * sqrt(max(radius * radius - dot(point.xy, point.xy), 0.0))
            : view.projection.w * length(point) / radius - view.projection.z;
}

// A grid over the view, whose corners lie on the sphere. Unlike a depth for each fragment, it lets hidden ones be skipped.
void main() {
    int cell = gl_VertexIndex / 6;
    vec2 uv = vec2(ivec2(cell % CELLS, cell / CELLS) + CORNERS[gl_VertexIndex % 6]) / CELLS;
    vec3 point = viewPoint(uv, 1.0);
    gl_Position = vec4(2.0 * uv - 1.0, clamp(sphereDepth(point), 0.0, 1.0), 1.0);
    if (view.orthographic != 0) {
        point.xy *= LENS_HEIGHT / viewHeightAt(1.0);
    }
    outDirection = environmentDirection(point * view.rotation);
}
