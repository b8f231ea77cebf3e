#version 450

layout(set = 0, binding = 0) uniform sampler2D source;

layout(location = 0) out vec4 copy;

void main() {
    copy = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
}
