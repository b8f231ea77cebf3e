package dev.colonnade.gameplay.character;

import dev.colonnade.animation.AnimationEvents;
import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.data.Section;
import dev.colonnade.gameplay.ground.Ground;
import dev.colonnade.gameplay.sound.AudioPlan;
import dev.colonnade.level.config.Located;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a game says about its characters. Models are named by their paths from the asset root.
 *
 * @param joints for the models whose bones' names do not tell
 * @param events added to those that the models declare in code
 */
public record Characters(CharacterMotion motion, List<JointName> joints, List<Event> events) implements Section {
    public static final Characters DEFAULTS = new Characters(CharacterMotion.DEFAULTS, List.of(), List.of());

    /** Says which bone of a model is a joint. */
    public record JointName(String model, BodyJoint joint, Located bone) {}

    /**
     * A time in one of a model's clips or roles.
     *
     * @param name for {@code SOUND} an ID in the {@link AudioPlan}, and otherwise the game's own
     */
    public record Event(String model, Located clip, float seconds, AnimationEvents.Kind kind, String name) {
        public Event {
            if (!(seconds >= 0 && Float.isFinite(seconds))) {
                throw new IllegalArgumentException(
                        "An event's time must be finite and not negative, unlike " + seconds);
            }
        }
    }

    public Characters {
        joints = List.copyOf(joints);
        events = List.copyOf(events);
    }

    public Characters withMotion(CharacterMotion choices) {
        return new Characters(choices, joints, events);
    }

    public Characters withJoint(String model, BodyJoint joint, String bone) {
        JointName added = new JointName(model, joint, Located.of(bone));
        return new Characters(
                motion, Stream.concat(joints.stream(), Stream.of(added)).toList(), events);
    }

    public Characters withEvent(String model, String clip, float seconds, AnimationEvents.Kind kind, String name) {
        Event added = new Event(model, Located.of(clip), seconds, kind, name);
        return new Characters(
                motion, joints, Stream.concat(events.stream(), Stream.of(added)).toList());
    }

    /** A copy of a builder for an engine, whose {@link CharacterEntity characters} follow this. It must have {@link Ground} too. */
    public SimulationBuilder addTo(SimulationBuilder builder) {
        Models models = new Models(this);
        return builder.copy()
                .systems(CharacterSystems.class)
                .ownService(Carriage.class, () -> new Carriage(motion, models));
    }

    @Override
    public void check(Checker checker) {
        for (Event event : events) {
            boolean needsName = event.kind == AnimationEvents.Kind.SOUND || event.kind == AnimationEvents.Kind.STORY;
            if (needsName && event.name.isBlank()) {
                checker.error(
                        "badEvent", event.clip.source(), "a " + Spelling.of(event.kind) + " event needs a 'name'");
            } else if (event.kind == AnimationEvents.Kind.SOUND) {
                checker.refer(NameKind.SOUND, new Located(event.name, event.clip.source()));
            }
        }
    }
}
