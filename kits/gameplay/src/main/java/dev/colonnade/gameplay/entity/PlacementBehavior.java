package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.actor.internal.ModelUrlView;
import dev.colonnade.gameplay.ground.internal.entity.GroundContactView;
import dev.colonnade.gameplay.ground.internal.entity.GroundSnapBehavior;
import dev.colonnade.gameplay.vitals.HomeRef;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.scene.OnMeshLoaded;
import dev.colonnade.scene.PositionView;
import dev.colonnade.scene.WorldOriginView;

/** What a {@link Prop} and an {@link Npc} do as they are placed. */
@Behavior
final class PlacementBehavior {
    @OnCreate
    void check(ModelUrlView placed) {
        var _ = MeshConfig.of(placed.url());
    }

    /** It comes after {@link GroundSnapBehavior}, so what was dropped to the ground respawns there. */
    @OnMeshLoaded
    void settleHome(GroundContactView footprint, HomeRef home, PositionView at, WorldOriginView origin, Self self) {
        if (footprint.snapY()) {
            home.y(at.y() + (self.parent() == Entities.NONE ? origin.y() : 0));
        }
    }
}
