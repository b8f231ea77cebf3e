#version 450
#include "cube_face.glsl"
#include "panorama.glsl"

layout(set = 0, binding = 0) uniform sampler2D panorama;

// Four samples that overlap, so that a small sun counts the same wherever it falls among the texels.
void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec3 point = cubePoint(uv + (vec2(i % 2, i / 2) - 0.5) * 0.5 / job.size);
        sum += readPanorama(panorama, point, 1.5 / (job.size * length(point)));
    }
    // Alpha is the texel's solid angle, which weights it in the smaller levels.
    outLight = vec4(0.25 * sum, 1.0) * pow(length(cubePoint(uv)), -3.0);
}
