package dev.colonnade.vulkan.internal.draw;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.vulkan.internal.asset.GpuPart;

/** The bits of {@code features.glsl}, each of which builds something into the shaders that draw meshes. */
public final class Features {
    // The first five bits are the material's maps, in the order of their slots.
    private static final int TANGENTS = 1 << 5;
    private static final int SECOND_TEX_COORDS = 1 << 6;
    private static final int VERTEX_COLORS = 1 << 7;
    private static final int MASKED = 1 << 8;
    private static final int BLENDED = 1 << 9;
    public static final int ADDED = 1 << 10;
    private static final int UNLIT = 1 << 11;
    private static final int FACELESS = 1 << 12;

    /** The instances come from a {@link BlendList}. */
    static final int SORTED = 1 << 13;

    private static final int SKINNED = 1 << 14;
    private static final int BAKED = 1 << 15;

    public static final int SHADOWS = 1 << 16;
    public static final int SOFT_SHADOWS = 1 << 17;
    public static final int CLUSTERS = 1 << 18;
    public static final int SPOT_LIGHTS = 1 << 19;
    public static final int AREA_LIGHTS = 1 << 20;
    public static final int FOG = 1 << 21;
    public static final int ENVIRONMENT = 1 << 22;

    private Features() {}

    static int of(GpuPart part) {
        Material material = part.material().values();
        Geometry geometry = part.geometry().source();
        int features = material.maps().keySet().stream().mapToInt(Features::of).sum();
        features |= geometry.attribute(Geometry.Attribute.TANGENT).isPresent() ? TANGENTS : 0;
        features |= geometry.attribute(Geometry.Attribute.SECOND_TEX_COORDS).isPresent() ? SECOND_TEX_COORDS : 0;
        features |= geometry.attribute(Geometry.Attribute.COLOR).isPresent() ? VERTEX_COLORS : 0;
        features |= material.isUnlit() ? UNLIT : 0;
        features |= part.isTriangles() ? 0 : FACELESS;
        return features
                | switch (material.alphaMode()) {
                    case OPAQUE -> 0;
                    case MASK -> MASKED;
                    case BLEND -> BLENDED;
                    case ADDITIVE -> BLENDED | ADDED;
                };
    }

    /** Those that can change where its vertices are: a game's shader may move them by their colours. */
    static int ofShape(GpuPart part) {
        int colors = part.material().values().shader().isEmpty() ? 0 : VERTEX_COLORS;
        // Tangents change the layout of skins and bakes.
        return of(part) & (colors | (part.motion() == GpuPart.Motion.STILL ? 0 : TANGENTS));
    }

    /** Sorted rows do not come from one variant, so any of them may have a palette. */
    static int ofMotion(GpuPart part, boolean sorted) {
        return (sorted && part.figure() != null ? SKINNED : 0)
                | switch (part.motion()) {
                    case STILL -> 0;
                    case SKINNED -> SKINNED;
                    case BAKED -> BAKED;
                };
    }

    private static int of(Material.Slot slot) {
        return switch (slot) {
            case BASE_COLOR -> 1;
            case METALLIC_ROUGHNESS -> 1 << 1;
            case NORMAL -> 1 << 2;
            case OCCLUSION -> 1 << 3;
            case EMISSIVE -> 1 << 4;
        };
    }
}
