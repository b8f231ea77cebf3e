package dev.colonnade.world.terrain;

import dev.colonnade.mesh.Color;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What covers a biome's ground. Immutable: each {@code with} returns a changed copy. */
public sealed interface GroundCover permits GroundCoverValues {
    float NO_SNOW = 2;

    /** What its gentle slopes are made of, which also gives them their grain. */
    GroundKind kind();

    Color color();

    /** The colour of the drifts and tufts among the main one. */
    Color accent();

    /** The colour of its steep slopes. */
    Color rock();

    Optional<GroundTexture> texture();

    /** How much lighter and darker its large patches are, from 0 to 1. */
    float patchStrength();

    /** The share of the amplitude above which snow always lies, or {@link #NO_SNOW}. */
    float snowLine();

    /** The least {@code y} of a face's normal for snow to lie on it. At 0 it lies on all. */
    float snowSlope();

    /** In another colour, with an accent that is a little lighter and warmer. */
    GroundCover withColor(Color main);

    /** Null makes it empty. */
    GroundCover withTexture(@Nullable GroundTexture image);

    GroundCover withSnow(float line, float slope);

    GroundCover withKind(GroundKind value);

    GroundCover withAccent(Color value);

    GroundCover withRock(Color value);

    GroundCover withPatchStrength(float value);
}
