// What a shader that CubeFilter runs has.

layout(push_constant) uniform Filter {
    int face;
    float size;
    float alpha;
    int samples;
    float overlap;
} job;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outLight;

// The point of the cube from -1 to 1 at a place in the face that is being drawn.
vec3 cubePoint(vec2 place) {
    vec2 p = 2.0 * place - 1.0;
    float side = job.face % 2 == 0 ? 1.0 : -1.0;
    if (job.face < 2) {
        return vec3(side, -p.y, -side * p.x);
    }
    return job.face < 4 ? vec3(p.x, side, side * p.y) : vec3(side * p.x, -p.y, side);
}
