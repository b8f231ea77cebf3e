#version 450
#include "cube_face.glsl"

layout(set = 0, binding = 0) uniform samplerCube source;

const float PI = 3.14159265;
const float GOLDEN_ANGLE = 2.39996323;

// The source's light is multiplied by a weight, which is its alpha.
vec4 readSource(vec3 direction, float level) {
    vec4 weighted = textureLod(source, direction, level);
    return weighted / weighted.a;
}

// What a GGX surface mirrors when it is seen head on. Each sample reads the level whose texels are as large as its share of
// the lobe, so that no sun falls between samples.
void main() {
    vec3 normal = normalize(cubePoint(uv));
    float sourceSize = textureSize(source, 0).x;
    if (job.samples == 1) {
        outLight = min(readSource(normal, log2(sourceSize / job.size)), 65504.0);
        return;
    }
    // These axes turn smoothly everywhere but straight down, where there is seldom a sun to show it.
    float bend = 1.0 / max(1.0 + normal.y, 1e-6);
    vec3 tangent = vec3(1.0 - normal.x * normal.x * bend, -normal.x, -normal.x * normal.z * bend);
    vec3 bitangent = cross(normal, tangent);
    float alpha2 = job.alpha * job.alpha;
    float texelsPerSteradian = 6.0 * sourceSize * sourceSize / (4.0 * PI);
    // Facets past this share of the surface mirror what is below the horizon.
    float visible = 1.0 / (1.0 + alpha2);
    vec4 sum = vec4(0.0);
    vec2 around = vec2(1.0, 0.0);
    for (int i = 0; i < job.samples; i++) {
        // Samples crowd towards the lobe's thin tail, which is what shows around a sun.
        float rest = 1.0 - (i + 0.5) / job.samples;
        float share = visible * (1.0 - rest * rest);
        float slice = visible * 2.0 * rest / job.samples;
        float spread = 1.0 - share + alpha2 * share;
        float sine2 = alpha2 * share / spread;
        float nl = 1.0 - 2.0 * sine2;
        vec2 aside = 2.0 * sqrt(sine2 * (1.0 - sine2)) * around;
        float steradians = 4.0 * PI * alpha2 * slice / (spread * spread);
        float level = 0.5 * log2(steradians * texelsPerSteradian) + job.overlap;
        sum += nl * slice * readSource(nl * normal + aside.x * tangent + aside.y * bitangent, level);
        around = mat2(cos(GOLDEN_ANGLE), sin(GOLDEN_ANGLE), -sin(GOLDEN_ANGLE), cos(GOLDEN_ANGLE)) * around;
    }
    outLight = min(sum / sum.a, 65504.0);
}
