#version 450

layout(set = 0, binding = 0) uniform sampler2D source;

layout(push_constant) uniform Constants {
    vec2 texelStep;
    float reach; // in texels
};

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 glow;

// Nearly a Gaussian of a third of the reach, but one that ends at nothing, so that a bright glow has no square edge.
float weightAt(float texels) {
    float square = min(texels * texels / (reach * reach), 1.0);
    return exp(-2.0 * square) * (1.0 - square) * (1.0 - square);
}

// One bilinear read takes two texels.
void main() {
    vec3 sum = textureLod(source, uv, 0.0).rgb;
    float total = 1.0;
    for (float texels = 1.0; texels < reach; texels += 2.0) {
        float outer = weightAt(texels + 1.0);
        float both = weightAt(texels) + outer + 1e-9;
        vec2 offset = (texels + outer / both) * texelStep;
        sum += both * (textureLod(source, uv - offset, 0.0).rgb + textureLod(source, uv + offset, 0.0).rgb);
        total += 2.0 * both;
    }
    glow = vec4(sum / total, 1.0);
}
