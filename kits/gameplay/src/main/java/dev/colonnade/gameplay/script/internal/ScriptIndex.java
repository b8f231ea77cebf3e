package dev.colonnade.gameplay.script.internal;

import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.script.internal.config.ScriptConfig;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A game's scripts by name, as a service of its simulations. */
public final class ScriptIndex {
    private static final int MAX_ACTIONS = 100_000;

    private final Map<String, List<GameAction>> byName = new LinkedHashMap<>();

    ScriptIndex(ScriptConfig library) {
        library.scripts()
                .forEach(
                        entry -> byName.put(entry.name().value(), entry.script().actions()));
    }

    /**
     * A copy of the builder whose simulations run scripts. Actions are carried out in the step in which they are run by the
     * systems that are added after this, and in the next by those added before.
     */
    public static SimulationBuilder addTo(SimulationBuilder builder, ScriptConfig library) {
        return builder.copy()
                .service(ScriptIndex.class, new ScriptIndex(library))
                .systems(ScriptSystems.class);
    }

    /**
     * Gives the actions up to the first wait to {@code each}, with those of the scripts that they run in their places.
     *
     * @return that wait and all that follows it, or nothing
     * @throws IllegalArgumentException if a script is unknown, or more than 100,000 actions come at once
     */
    public List<GameAction> untilWait(List<GameAction> actions, Consumer<GameAction> each) {
        Deque<GameAction> left = new ArrayDeque<>(actions);
        for (int count = 0; !left.isEmpty() && left.getFirst().verb() != Verb.WAIT; count++) {
            GameAction action = left.removeFirst();
            if (action.verb() != Verb.RUN) {
                each.accept(action);
            } else if (count < MAX_ACTIONS) {
                actionsOf(action.name()).reversed().forEach(left::addFirst);
            } else {
                throw new IllegalArgumentException("More than " + MAX_ACTIONS
                        + " actions ran at once, the last in the script '" + action.name() + "'.");
            }
        }
        return List.copyOf(left);
    }

    private List<GameAction> actionsOf(String name) {
        List<GameAction> actions = byName.get(name);
        if (actions == null) {
            throw new IllegalArgumentException(
                    "Unknown script '" + name + "'. " + Spelling.advice(name, byName.keySet()));
        }
        return actions;
    }
}
