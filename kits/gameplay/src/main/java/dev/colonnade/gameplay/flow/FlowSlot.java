package dev.colonnade.gameplay.flow;

import dev.colonnade.gameplay.condition.Condition;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One screen or level in a game's order of them. Start with {@link #of}.
 *
 * @param label what the loading screen calls it, and another name to go to it by
 * @param level null for the engine's idle simulation, which shows nothing
 * @param arriveAt the spawn point, object or node that the players are carried to; null leaves them behind
 * @param widgets the top-level widgets that show when it starts
 * @param bgm the ID of the sound that loops as its music, or null for silence
 * @param backdrop the shot through which its level is seen, or null
 * @param sequence what a cinematic slot plays
 * @param next the slots that follow it, of which the first that exists is taken; with none, the next in order
 * @param exits of which the first that passes is taken before {@code next}
 */
public record FlowSlot(
        Located id,
        String label,
        ScreenType screenType,
        @Nullable Located level,
        @Nullable Located arriveAt,
        List<Located> widgets,
        @Nullable Located bgm,
        @Nullable Located backdrop,
        @Nullable Located sequence,
        List<Located> next,
        List<FlowExit> exits,
        Script onEnter) {
    public FlowSlot {
        widgets = List.copyOf(widgets);
        next = List.copyOf(next);
        exits = List.copyOf(exits);
    }

    /** One with a level unless that is null, and these widgets. */
    public static FlowSlot of(String id, ScreenType type, @Nullable String level, String... widgets) {
        Located place = level == null ? null : Located.of(level);
        return new FlowSlot(
                Located.of(id),
                id,
                type,
                place,
                null,
                located(widgets),
                null,
                null,
                null,
                List.of(),
                List.of(),
                Script.NONE);
    }

    public FlowSlot withArriveAt(String place) {
        return new FlowSlot(
                id,
                label,
                screenType,
                level,
                Located.of(place),
                widgets,
                bgm,
                backdrop,
                sequence,
                next,
                exits,
                onEnter);
    }

    public FlowSlot withMusic(String sound) {
        return new FlowSlot(
                id,
                label,
                screenType,
                level,
                arriveAt,
                widgets,
                Located.of(sound),
                backdrop,
                sequence,
                next,
                exits,
                onEnter);
    }

    /** For a cinematic slot. */
    public FlowSlot withSequence(String sequenceId, String... then) {
        return new FlowSlot(
                id,
                label,
                screenType,
                level,
                arriveAt,
                widgets,
                bgm,
                backdrop,
                Located.of(sequenceId),
                located(then),
                exits,
                onEnter);
    }

    /** With one more exit, after those that it has. */
    public FlowSlot withExit(String slot, Condition condition) {
        List<FlowExit> more = Stream.concat(exits.stream(), Stream.of(new FlowExit(condition, Located.of(slot))))
                .toList();
        return new FlowSlot(
                id, label, screenType, level, arriveAt, widgets, bgm, backdrop, sequence, next, more, onEnter);
    }

    public String name() {
        return id.value();
    }

    private static List<Located> located(String... names) {
        return Stream.of(names).map(Located::of).toList();
    }
}
