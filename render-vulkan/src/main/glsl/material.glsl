#include "mesh.glsl"

// What a fragment shader that MeshDrawer runs knows of its surface.

struct TextureMap {
    vec4 matrix;
    vec2 offset;
    uint uvSet;
};

// As MaterialWords writes it.
layout(set = 1, binding = 5, std140) uniform Material {
    vec4 gap; // see StructWriter.UNIFORM_GAP_BYTES
    vec4 baseColor;
    vec3 emissive;
    float alphaCutoff;
    float metallic;
    float roughness;
    float normalScale;
    float occlusionStrength;
    TextureMap maps[5];
} material;
layout(set = 1, binding = 0) uniform sampler2D baseColorMap;
layout(set = 1, binding = 1) uniform sampler2D metallicRoughnessMap;
layout(set = 1, binding = 2) uniform sampler2D normalMap;
layout(set = 1, binding = 3) uniform sampler2D occlusionMap;
layout(set = 1, binding = 4) uniform sampler2D emissiveMap;

layout(location = 0) in vec3 inFromEye;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec4 inTangent;
layout(location = 3) in vec4 inTexCoords;
layout(location = 4) in vec4 inColor;
layout(location = 5) in vec4 inCustom;
layout(location = 6) flat in uint inRow;

// Games' shaders are written against this.
struct Fragment {
    vec3 baseColor;
    float alpha;
    float metallic;
    float roughness;
    float occlusion;
    vec3 emissive;
    vec3 normal;
    vec3 shine;
    float wrap;
    vec3 transmission;
    float penetration;
    vec3 position;
    vec3 toEye;
    vec2 uv;
    vec4 custom;
    float time;
};

#include "surface_hook.glsl"

uint instanceRow() {
    return inRow & ~(BACK_FACES | MIRRORED);
}

// Sorted rows are drawn with no culling and one winding, whether they mirror or not.
bool seesBackFace() {
    return !IS_FACELESS && gl_FrontFacing == (IS_SORTED && (inRow & MIRRORED) != 0);
}

// Of the flat or smoothed surface, without its normal map.
vec3 shapeNormal() {
    return safeNormalize(seesBackFace() ? -inNormal : inNormal);
}

vec2 coordinatesOf(int slot) {
    TextureMap map = material.maps[slot];
    return mat2(map.matrix) * (map.uvSet == 0 ? inTexCoords.xy : inTexCoords.zw) + map.offset;
}

// The directions of the right and the top of the normal map, and the normal, on the front face.
mat3 tangentFrame(vec2 uv) {
    vec3 n = safeNormalize(inNormal);
    vec3 t = inTangent.xyz;
    float hand = inTangent.w;
    if (!HAS_TANGENTS) {
        vec2 uvX = dFdx(uv);
        vec2 uvY = dFdy(uv);
        float winding = uvX.x * uvY.y - uvY.x * uvX.y < 0.0 ? -1.0 : 1.0;
        t = safeNormalize(winding * (uvY.y * dFdx(inFromEye) - uvX.y * dFdy(inFromEye)));
        hand = dot(cross(n, t), winding * (uvY.x * dFdx(inFromEye) - uvX.x * dFdy(inFromEye)));
    }
    t = safeNormalize(t - n * dot(n, t));
    return mat3(t, cross(n, t) * (hand < 0.0 ? -1.0 : 1.0), n);
}

vec3 mappedNormal() {
    if (!HAS_NORMAL_MAP || IS_FACELESS) {
        return shapeNormal();
    }
    vec2 uv = coordinatesOf(2);
    vec3 slope = 2.0 * texture(normalMap, uv).xyz - 1.0;
    vec3 n = safeNormalize(tangentFrame(uv) * vec3(slope.xy * material.normalScale, slope.z));
    return seesBackFace() ? -n : n;
}

// Reads the material, and runs the game's code on it.
Fragment readFragment() {
    vec4 base = material.baseColor * inColor;
    Fragment f;
    if (HAS_BASE_COLOR_MAP) {
        base *= texture(baseColorMap, coordinatesOf(0));
    }
    f.baseColor = base.rgb;
    f.alpha = base.a;
    vec2 roughMetal = HAS_METALLIC_ROUGHNESS_MAP ? texture(metallicRoughnessMap, coordinatesOf(1)).gb : vec2(1.0);
    f.roughness = material.roughness * roughMetal.x;
    f.metallic = material.metallic * roughMetal.y;
    f.occlusion = HAS_OCCLUSION_MAP
            ? mix(1.0, texture(occlusionMap, coordinatesOf(3)).r, material.occlusionStrength)
            : 1.0;
    f.emissive = material.emissive * (HAS_EMISSIVE_MAP ? texture(emissiveMap, coordinatesOf(4)).rgb : vec3(1.0));
    f.normal = mappedNormal();
    f.shine = vec3(1.0);
    f.wrap = 0.0;
    f.transmission = vec3(0.0);
    f.penetration = 0.0;
    f.position = view.eye + inFromEye;
    f.toEye = directionToEye(inFromEye);
    f.uv = inTexCoords.xy;
    f.custom = inCustom;
    f.time = view.time;
    loadParameters();
    loadInstance(instanceRow());
    surface(f);
    return f;
}

// Derivatives are undefined after this, wherever a neighbouring pixel has gone.
void discardIfAbsent(Fragment f) {
    if (IS_MASKED && f.alpha < material.alphaCutoff
            || IS_SORTED && seesBackFace() != ((inRow & BACK_FACES) != 0)) {
        discard;
    }
}
