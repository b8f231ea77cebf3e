#include "features.glsl"
#include "view.glsl"

// What both stages have when MeshDrawer draws. The bindings of its style start here.
#define STYLE_BINDING 7

layout(push_constant) uniform Draw {
    uint level;
    uint frustum;
    uint columnRows;
    // Each of these is -1 if there is none.
    int tintColumn;
    int markColumn;
    int instanceColumn;
    // Those of the level.
    uint firstVariant;
    uint variantCount;
    // Only a part that a rig moves has the rest.
    vec4 bakeCube; // its middle, and half its side
    uint frameTexels;
} draw;

layout(set = 0, binding = 2, std430) readonly buffer Attributes { uint attributes[]; };

uint attributeOf(int column, uint row) {
    return attributes[column * draw.columnRows + row];
}

// For sorted rows, these come with the row's number: it stands for the back faces, and its transform mirrors.
const uint BACK_FACES = 0x80000000u;
const uint MIRRORED = 0x40000000u;
