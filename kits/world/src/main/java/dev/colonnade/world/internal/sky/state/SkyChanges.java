package dev.colonnade.world.internal.sky.state;

import dev.colonnade.ecs.Resource;
import org.jspecify.annotations.Nullable;

/** What a game has changed of a level's sky. Each part is null until then, and has a digest, as {@link Kept} needs. */
@Resource
record SkyChanges(
        @Nullable Atmosphere atmosphere,
        long atmosphereDigest,
        @Nullable Hung bodies,
        long bodiesDigest,
        @Nullable Shows shows,
        long showsDigest,
        @Nullable Starscape stars,
        long starsDigest) {}
