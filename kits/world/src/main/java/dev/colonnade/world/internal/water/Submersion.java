package dev.colonnade.world.internal.water;

import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.With;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.WorldOriginView;
import dev.colonnade.world.water.Submersible;
import dev.colonnade.world.water.SubmersibleRef;
import dev.colonnade.world.water.UnderwaterChangedEmitter;
import dev.colonnade.world.water.Water;

/** Keeps each {@link Submersible} current. */
final class Submersion {
    private Submersion() {}

    @EachEntity
    @With(SceneEntity.class)
    @Schedule(late = true)
    static void track(
            long entity,
            SubmersibleRef state,
            Entities entities,
            PositionLookup positions,
            WorldOriginView origin,
            UnderwaterChangedEmitter changed,
            @Reads Water water) {
        long root = entity;
        while (positions.has(entities.parentOf(root))) {
            root = entities.parentOf(root);
        }
        boolean isUnderwater = water.isUnderwater(
                origin.x() + positions.x(root),
                origin.y() + positions.y(root) + state.height(),
                origin.z() + positions.z(root));
        if (isUnderwater != state.isUnderwater()) {
            state.isUnderwater(isUnderwater);
            changed.emit(entity, isUnderwater);
        }
    }
}
