package dev.colonnade.gameplay.character.internal;

import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.character.Gaze;
import dev.colonnade.gameplay.character.GazeEditor;
import dev.colonnade.gameplay.character.StatureView;
import dev.colonnade.gameplay.entity.CharacterEntity;
import dev.colonnade.gameplay.script.ActionRunEvents;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.ScaleCommands;
import dev.colonnade.scene.ScaleView;

/** Keeps characters at their height, and carries out {@link Verb#LOOK_AT} and {@link Verb#STOP_LOOKING}. */
interface CharacterSystems {
    @EachEntity
    @With(CharacterEntity.class)
    static void fitHeight(
            long entity, StatureView stature, ScaleView scale, ScaleCommands scales, @Reads EntityMeshes meshes) {
        Mesh mesh = stature.height() > 0 ? meshes.meshOf(entity).orElse(null) : null;
        float factor = mesh == null ? 0 : stature.height() / heightOf(mesh);
        if (factor > 0
                && Float.isFinite(factor)
                && (scale.x() != factor || scale.y() != factor || scale.z() != factor)) {
            scales.set(entity, new Scale(factor, factor, factor));
        }
    }

    @EachStep
    static void look(ActionRunEvents actions, GazeEditor gazes, Entities entities) {
        for (int i = 0; i < actions.eventCount(); i++) {
            Verb verb = actions.verb(i);
            long who = actions.object(i);
            if ((verb == Verb.LOOK_AT || verb == Verb.STOP_LOOKING) && gazes.has(who)) {
                long at = Entities.NONE;
                if (verb == Verb.LOOK_AT) {
                    String name = actions.name(i);
                    at = name.equals(GameAction.PLAYER) ? actions.actor(i) : entities.find(name);
                }
                gazes.set(who, gazes.get(who).with(Gaze.Layer.STORY, Gaze.Target.of(at)));
            }
        }
    }

    /** As {@link Mesh#bounds} would give it, but with no garbage. */
    private static float heightOf(Mesh mesh) {
        float bottom = Float.POSITIVE_INFINITY;
        float top = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < mesh.parts().size(); i++) {
            Bounds box = mesh.parts().get(i).geometry().bounds().orElse(null);
            if (box != null) {
                bottom = Math.min(bottom, box.min().y());
                top = Math.max(top, box.max().y());
            }
        }
        return top - bottom;
    }
}
