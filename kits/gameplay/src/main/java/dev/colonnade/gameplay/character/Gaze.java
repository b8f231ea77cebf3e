package dev.colonnade.gameplay.character;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.scene.WorldOrigin;

/**
 * What a character has been told to look at. The story comes before a conversation, and a player in the third person who has
 * neither looks where the camera does. {@code GazeBehaviorOps} sets it.
 */
@Component
public record Gaze(Gaze.Target story, Gaze.Target conversation) {
    /** Who gives a target. */
    public enum Layer {
        STORY,
        CONVERSATION
    }

    /** An entity, for as long as that lives, or a point in {@linkplain WorldOrigin absolute} coordinates. */
    public record Target(@EntityRef long entity, boolean isPoint, double x, double y, double z) {
        public static final Target NONE = of(Entities.NONE);

        /** Its head if it is a character that has one, and otherwise the middle of its mesh. */
        public static Target of(long entity) {
            return new Target(entity, false, 0, 0, 0);
        }

        public static Target at(double x, double y, double z) {
            return new Target(Entities.NONE, true, x, y, z);
        }
    }

    public Gaze with(Layer layer, Target target) {
        return layer == Layer.STORY ? new Gaze(target, conversation) : new Gaze(story, target);
    }
}
