package dev.colonnade.gameplay.flow.internal.config;

import dev.colonnade.gameplay.flow.ScreenType;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.level.config.Located;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One screen or level in a game's order of them.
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

    public String name() {
        return id.value();
    }
}
