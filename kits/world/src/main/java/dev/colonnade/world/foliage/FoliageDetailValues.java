package dev.colonnade.world.foliage;

import static java.util.Objects.requireNonNull;

import dev.colonnade.world.internal.Limit;

/** What a {@link FoliageDetail} holds. Programs cannot name it, so it may gain components. */
record FoliageDetailValues(
        float drawDistance,
        float shadowDistance,
        float treeDetail,
        boolean farTreeShadows,
        LeafLight leafLight,
        boolean plantSeasons,
        LeafEdges alphaMode,
        TreeTier treeTier)
        implements FoliageDetail {
    FoliageDetailValues {
        Limit.LENGTH.check("drawDistance", drawDistance);
        Limit.LENGTH.check("shadowDistance", shadowDistance);
        Limit.LENGTH.check("treeDetail", treeDetail);
        requireNonNull(leafLight, "leafLight");
        requireNonNull(alphaMode, "alphaMode");
        requireNonNull(treeTier, "treeTier");
    }

    @Override
    public FoliageDetail withDrawDistance(float metres) {
        return new FoliageDetailValues(
                metres, shadowDistance, treeDetail, farTreeShadows, leafLight, plantSeasons, alphaMode, treeTier);
    }

    @Override
    public FoliageDetail withShadowDistance(float metres) {
        return new FoliageDetailValues(
                drawDistance, metres, treeDetail, farTreeShadows, leafLight, plantSeasons, alphaMode, treeTier);
    }

    @Override
    public FoliageDetail withTreeDetail(float metres) {
        return new FoliageDetailValues(
                drawDistance, shadowDistance, metres, farTreeShadows, leafLight, plantSeasons, alphaMode, treeTier);
    }

    @Override
    public FoliageDetail withFarTreeShadows(boolean value) {
        return new FoliageDetailValues(
                drawDistance, shadowDistance, treeDetail, value, leafLight, plantSeasons, alphaMode, treeTier);
    }

    @Override
    public FoliageDetail withLeafLight(LeafLight value) {
        return new FoliageDetailValues(
                drawDistance, shadowDistance, treeDetail, farTreeShadows, value, plantSeasons, alphaMode, treeTier);
    }

    @Override
    public FoliageDetail withPlantSeasons(boolean value) {
        return new FoliageDetailValues(
                drawDistance, shadowDistance, treeDetail, farTreeShadows, leafLight, value, alphaMode, treeTier);
    }

    @Override
    public FoliageDetail withAlphaMode(LeafEdges value) {
        return new FoliageDetailValues(
                drawDistance, shadowDistance, treeDetail, farTreeShadows, leafLight, plantSeasons, value, treeTier);
    }

    @Override
    public FoliageDetail withTreeTier(TreeTier value) {
        return new FoliageDetailValues(
                drawDistance, shadowDistance, treeDetail, farTreeShadows, leafLight, plantSeasons, alphaMode, value);
    }
}
