package dev.colonnade.gameplay.script;

import dev.colonnade.ecs.Entities;
import dev.colonnade.engine.Engine;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Runs scripts from outside the steps, as a menu does, and carries out the {@linkplain Verb#isOutside outside} verbs of all
 * scripts. It belongs to the engine's thread.
 */
public final class ScriptRunner {
    private final Engine engine;
    private final Scripts scripts;
    private final List<ScriptLibrary.Entry> hotkeys;
    private final Map<Verb, Consumer<GameAction>> handlers = new EnumMap<>(Verb.class);

    private final Map<Verb, Predicate<GameAction>> shortcuts = new EnumMap<>(Verb.class);
    private BooleanSupplier holdsHotkeys = () -> false;
    private boolean held;

    /** Starts hearing the engine's actions, and the library's hotkeys. */
    public ScriptRunner(Engine engine, ScriptLibrary library) {
        this.engine = engine;
        scripts = new Scripts(library);
        engine.bus().on(ActionRunView.class, run -> {
            if (run.verb().isOutside()) {
                handle(new GameAction(run.verb(), run.name(), run.value(), ""));
            }
        });
        hotkeys = library.hotkeys();
        engine.onEveryFrame(_ -> {
            // The key that ends a hold in this frame's step must not also count as a hotkey.
            boolean wasHeld = held;
            held = holdsHotkeys.getAsBoolean();
            for (int i = 0; i < hotkeys.size() && !held && !wasHeld; i++) {
                if (engine.input().actions().pressed(hotkeys.get(i).name().value())) {
                    run(hotkeys.get(i).script());
                }
            }
        });
    }

    /** Sets what carries out an outside verb, in place of whatever did. */
    public void on(Verb verb, Consumer<GameAction> handler) {
        if (!verb.isOutside()) {
            throw new IllegalArgumentException(
                    verb + " is carried out inside the step. Hear ActionRun in a system or a behavior.");
        }
        handlers.put(verb, handler);
    }

    /** Lets {@link #run} carry out an inside verb at once. An action for which the handler returns false waits for the step. */
    public void shortcut(Verb verb, Predicate<GameAction> handler) {
        shortcuts.put(verb, handler);
    }

    /** Adds a condition under which hotkeys do nothing. */
    public void holdHotkeysWhile(BooleanSupplier condition) {
        BooleanSupplier others = holdsHotkeys;
        holdsHotkeys = () -> others.getAsBoolean() || condition.getAsBoolean();
    }

    /** The input actions whose hotkeys do this action before any wait. */
    public List<String> hotkeysOf(GameAction action) {
        return hotkeys.stream()
                .filter(hotkey -> {
                    List<GameAction> done = new ArrayList<>();
                    scripts.untilWait(hotkey.script().actions(), done::add);
                    return done.contains(action);
                })
                .map(hotkey -> hotkey.name().value())
                .toList();
    }

    /** Runs the game's script of this name, as {@link #run(Script)} does. */
    public void run(String name) {
        run(Script.of(GameAction.of(Verb.RUN, name)));
    }

    /**
     * Carries out the outside actions that come before any wait at once. The others are input to the next step, with the first
     * player as their actor.
     */
    public void run(Script script) {
        List<GameAction> outside = new ArrayList<>();
        List<GameAction> inside = new ArrayList<>();
        inside.addAll(scripts.untilWait(script.actions(), action -> {
            if (!shortcuts.getOrDefault(action.verb(), _ -> false).test(action)) {
                (action.verb().isOutside() ? outside : inside).add(action);
            }
        }));
        if (!inside.isEmpty()) {
            engine.bus().emitter(RunActionsEmitter.class).emit(inside, Entities.NONE, Entities.NONE);
        }
        outside.forEach(this::handle);
    }

    private void handle(GameAction action) {
        Consumer<GameAction> handler = handlers.get(action.verb());
        if (handler != null) {
            handler.accept(action);
        }
    }
}
