package dev.colonnade.gameplay.script;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;
import java.util.List;

/**
 * How scripts are started, and how their actions reach the parts that carry them out. In all of these the {@code actor} is the
 * entity that set the script off, or {@link Entities#NONE} for the first player; and {@code self} is the object that it belongs to.
 */
public final class ScriptEvents {
    /** Runs the game's script of this name. */
    @Event("script:run")
    public record RunScript(
            String script, @EntityRef long actor, @EntityRef long self) {}

    /** Runs these actions in order. */
    @Event("script:runActions")
    public record RunActions(
            List<GameAction> actions,
            @EntityRef long actor,
            @EntityRef long self) {}

    /**
     * An action's turn has come. Whatever carries out its verb hears this.
     *
     * @param number the value, or NaN if that is no number
     * @param object the entity that the action is for, or {@link Entities#NONE} if there is none or it is gone
     */
    @Event("story:actionRun")
    public record ActionRun(
            Verb verb,
            String name,
            String value,
            float number,
            @EntityRef long actor,
            @EntityRef long object) {}

    private ScriptEvents() {}
}
