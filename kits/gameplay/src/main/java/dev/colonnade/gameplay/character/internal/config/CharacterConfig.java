package dev.colonnade.gameplay.character.internal.config;

import dev.colonnade.animation.AnimationEvents;
import dev.colonnade.gameplay.character.BodyJoint;
import dev.colonnade.gameplay.internal.config.GameSection;
import dev.colonnade.gameplay.sound.internal.config.AudioConfig;
import dev.colonnade.level.config.Located;
import java.util.List;

/**
 * What a game says about its characters. Models are named by their paths from the asset root.
 *
 * @param joints for the models whose bones' names do not tell
 * @param events added to those that the models declare in code
 */
public record CharacterConfig(CharacterMotionConfig motion, List<JointName> joints, List<Event> events)
        implements GameSection {
    public static final CharacterConfig DEFAULTS =
            new CharacterConfig(CharacterMotionConfig.DEFAULTS, List.of(), List.of());

    /** Says which bone of a model is a joint. */
    public record JointName(String model, BodyJoint joint, Located bone) {}

    /**
     * A time in one of a model's clips or roles.
     *
     * @param name for {@code SOUND} an ID in the {@link AudioConfig}, and otherwise the game's own
     */
    public record Event(String model, Located clip, float seconds, AnimationEvents.Kind kind, String name) {
        public Event {
            if (!(seconds >= 0 && Float.isFinite(seconds))) {
                throw new IllegalArgumentException(
                        "An event's time must be finite and not negative, unlike " + seconds);
            }
        }
    }

    public CharacterConfig {
        joints = List.copyOf(joints);
        events = List.copyOf(events);
    }
}
