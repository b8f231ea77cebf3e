package dev.colonnade.world.foliage;

import static java.util.Objects.requireNonNull;

import dev.colonnade.world.internal.Limit;

/**
 * How plants are drawn. None of it affects play.
 *
 * @param drawDistance metres past which no plant is drawn. Small ones end sooner.
 * @param shadowDistance metres past which no model casts a shadow
 * @param treeDetail metres past which a tree is drawn as a picture; 0 for never
 * @param farTreeShadows whether those pictures cast shadows
 * @param plantSeasons whether leaves change colour through the year
 */
public record FoliageDetail(
        float drawDistance,
        float shadowDistance,
        float treeDetail,
        boolean farTreeShadows,
        LeafLight leafLight,
        boolean plantSeasons,
        LeafEdges alphaMode,
        TreeTier treeTier) {
    public static final FoliageDetail DEFAULTS =
            new FoliageDetail(1500, 80, 60, true, LeafLight.REALISTIC, false, LeafEdges.SOFT, TreeTier.BY_DISTANCE);

    /** How leaves take the light. */
    public enum LeafLight {
        /** It wraps round them and shines through. */
        REALISTIC,
        /** As any other surface does. */
        FLAT
    }

    /** How the outlines of leaves are cut from their cards. */
    public enum LeafEdges {
        /** A whole pixel at a time. */
        FAST,
        /** A sample at a time, so they are as smooth as the edges of triangles. */
        SOFT
    }

    /** What is drawn of a tree that has a picture. */
    public enum TreeTier {
        BY_DISTANCE,
        MODEL,
        PICTURE
    }

    public FoliageDetail {
        Limit.LENGTH.check("drawDistance", drawDistance);
        Limit.LENGTH.check("shadowDistance", shadowDistance);
        Limit.LENGTH.check("treeDetail", treeDetail);
        requireNonNull(leafLight, "leafLight");
        requireNonNull(alphaMode, "alphaMode");
        requireNonNull(treeTier, "treeTier");
    }

    public FoliageDetail withDrawDistance(float metres) {
        return new FoliageDetail(
                metres, shadowDistance, treeDetail, farTreeShadows, leafLight, plantSeasons, alphaMode, treeTier);
    }

    public FoliageDetail withShadowDistance(float metres) {
        return new FoliageDetail(
                drawDistance, metres, treeDetail, farTreeShadows, leafLight, plantSeasons, alphaMode, treeTier);
    }

    public FoliageDetail withTreeDetail(float metres) {
        return new FoliageDetail(
                drawDistance, shadowDistance, metres, farTreeShadows, leafLight, plantSeasons, alphaMode, treeTier);
    }

    public FoliageDetail withFarTreeShadows(boolean value) {
        return new FoliageDetail(
                drawDistance, shadowDistance, treeDetail, value, leafLight, plantSeasons, alphaMode, treeTier);
    }

    public FoliageDetail withLeafLight(LeafLight value) {
        return new FoliageDetail(
                drawDistance, shadowDistance, treeDetail, farTreeShadows, value, plantSeasons, alphaMode, treeTier);
    }

    public FoliageDetail withPlantSeasons(boolean value) {
        return new FoliageDetail(
                drawDistance, shadowDistance, treeDetail, farTreeShadows, leafLight, value, alphaMode, treeTier);
    }

    public FoliageDetail withAlphaMode(LeafEdges value) {
        return new FoliageDetail(
                drawDistance, shadowDistance, treeDetail, farTreeShadows, leafLight, plantSeasons, value, treeTier);
    }

    public FoliageDetail withTreeTier(TreeTier value) {
        return new FoliageDetail(
                drawDistance, shadowDistance, treeDetail, farTreeShadows, leafLight, plantSeasons, alphaMode, value);
    }
}
