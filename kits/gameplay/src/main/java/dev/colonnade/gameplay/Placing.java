package dev.colonnade.gameplay;

import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.mesh.source.MeshConfig;

/** Refuses, at the spawn, a {@link Placed#url} that names nothing. */
@Behavior
public final class Placing {
    @OnCreate
    void check(PlacedView placed) {
        var _ = MeshConfig.of(placed.url());
    }
}
