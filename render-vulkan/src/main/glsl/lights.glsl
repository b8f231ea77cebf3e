#include "view.glsl"

// The lights as LightTable writes them, and a view's own numbers as ViewLighting does, from LIGHTING_BINDING on.

const uint DIRECTIONAL = 0;
const uint POINT = 1;
const uint HEMISPHERIC = 2;
const uint SPOT = 3;
const uint RECT_AREA = 4;

struct Light {
    vec3 place; // a position; for a directional or hemispheric light, the unit vector towards it or the sky
    uint kind;
    vec3 color; // times the intensity, as is the ground's
    float inverseRange;
    vec3 specular;
    vec4 aim; // the ground's colour; or the unit vector that it shines along, and a rectangle's half height
    vec4 shape; // a cone's scale, offset and exponent; or the unit vector along a rectangle's width, and half of that
};

struct ShadowMap {
    uint light;
    float end; // the depth at which a cascade ends
    float texelMetres; // for a spot light, at one metre from it
};

layout(set = 0, binding = LIGHTING_BINDING, std140) uniform Lighting {
    vec4 gap; // see StructWriter.UNIFORM_GAP_BYTES
    uint firstLocal;
    uint lightCount;
    uint cascadeCount;
    uint shadowMapCount;
    uvec3 clusters; // columns, rows and slices
    vec2 slicing; // the scale and offset from the logarithm of a depth to its slice
    float shadowDistance;
    vec3 fogColor;
    float fogDensity;
    float fogStart;
    float fogPerMetre;
    vec3 fogGlow;
    vec3 toFogGlow;
    ShadowMap shadowMaps[MAX_SHADOW_MAPS];
} lighting;

layout(set = 0, binding = LIGHTING_BINDING + 1, std430) readonly buffer Lights { Light lights[]; };

// The words in a mask of the local lights.
uint clusterWords() {
    return (lighting.lightCount - lighting.firstLocal + 31) / 32;
}
