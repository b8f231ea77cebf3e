package dev.colonnade.world.foliage;

/** How plants are drawn. None of it affects play. Immutable: each {@code with} returns a changed copy. */
public sealed interface FoliageDetail permits FoliageDetailValues {
    FoliageDetail DEFAULTS = new FoliageDetailValues(
            1500, 80, 60, true, LeafLight.REALISTIC, false, LeafEdges.SOFT, TreeTier.BY_DISTANCE);

    /** How leaves take the light. */
    enum LeafLight {
        /** It wraps round them and shines through. */
        REALISTIC,
        /** As any other surface does. */
        FLAT
    }

    /** How the outlines of leaves are cut from their cards. */
    enum LeafEdges {
        /** A whole pixel at a time. */
        FAST,
        /** A sample at a time, so they are as smooth as the edges of triangles. */
        SOFT
    }

    /** What is drawn of a tree that has a picture. */
    enum TreeTier {
        BY_DISTANCE,
        MODEL,
        PICTURE
    }

    /** Metres past which no plant is drawn. Small ones end sooner. */
    float drawDistance();

    /** Metres past which no model casts a shadow. */
    float shadowDistance();

    /** Metres past which a tree is drawn as a picture; 0 for never. */
    float treeDetail();

    /** Whether those pictures cast shadows. */
    boolean farTreeShadows();

    LeafLight leafLight();

    /** Whether leaves change colour through the year. */
    boolean plantSeasons();

    LeafEdges alphaMode();

    TreeTier treeTier();

    FoliageDetail withDrawDistance(float metres);

    FoliageDetail withShadowDistance(float metres);

    FoliageDetail withTreeDetail(float metres);

    FoliageDetail withFarTreeShadows(boolean value);

    FoliageDetail withLeafLight(LeafLight value);

    FoliageDetail withPlantSeasons(boolean value);

    FoliageDetail withAlphaMode(LeafEdges value);

    FoliageDetail withTreeTier(TreeTier value);
}
