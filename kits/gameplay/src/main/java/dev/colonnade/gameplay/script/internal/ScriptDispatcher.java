package dev.colonnade.gameplay.script.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.script.ActionRunView;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.ScriptRunner;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.script.internal.config.ScriptConfig;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Runs scripts from outside the steps, and carries out the {@linkplain VerbForm#isOutside outside} verbs of all scripts. */
public final class ScriptDispatcher implements ScriptRunner {
    private final Engine engine;
    private final ScriptIndex scripts;
    private final List<ScriptConfig.Entry> hotkeys;
    private final Map<Verb, Consumer<GameAction>> handlers = new EnumMap<>(Verb.class);

    private BooleanSupplier holdsHotkeys = () -> false;
    private boolean held;
    private boolean isRemote;

    /** Starts hearing the engine's actions, and the library's hotkeys. */
    public ScriptDispatcher(Engine engine, ScriptConfig library) {
        this.engine = engine;
        scripts = new ScriptIndex(library);
        engine.bus().on(ActionRunView.class, run -> {
            if (VerbForm.of(run.verb()).isOutside()) {
                Simulation simulation = engine.simulation();
                String actor = simulation.isAlive(run.actor()) ? simulation.id(run.actor()) : "";
                handle(new GameAction(run.verb(), run.name(), run.value(), actor));
            }
        });
        hotkeys = library.hotkeys();
        engine.onEveryFrame(_ -> {
            // The key that ends a hold in this frame's step must not also count as a hotkey.
            boolean wasHeld = held;
            held = holdsHotkeys.getAsBoolean();
            for (int i = 0; i < hotkeys.size() && !held && !wasHeld; i++) {
                if (engine.input().actions().wasPressed(hotkeys.get(i).name().value())) {
                    run(hotkeys.get(i).script());
                }
            }
        });
    }

    @Override
    public void on(Verb verb, Consumer<GameAction> handler) {
        if (!VerbForm.of(verb).isOutside()) {
            throw new IllegalArgumentException(
                    verb + " is carried out inside the step. Hear ActionRun in a system or a behavior.");
        }
        handlers.put(verb, handler);
    }

    /** Says that the steps run no scripts, as on a client. Outside actions before any wait are then always carried out at once. */
    public void setRemote(boolean remote) {
        isRemote = remote;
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

    @Override
    public void run(String name) {
        run(Script.of(GameAction.of(Verb.RUN, name)));
    }

    @Override
    public void run(Script script) {
        List<GameAction> outside = new ArrayList<>();
        List<GameAction> inside = new ArrayList<>();
        List<GameAction> later = scripts.untilWait(
                script.actions(), action -> (VerbForm.of(action.verb()).isOutside() ? outside : inside).add(action));
        if (!inside.isEmpty() && !engine.isPaused() && !isRemote) {
            // Leaving the level or saving at once would come before the actions that were written first.
            send(script.actions());
            return;
        }
        inside.addAll(later);
        send(inside);
        outside.forEach(this::handle);
    }

    private void send(List<GameAction> actions) {
        if (!actions.isEmpty()) {
            engine.bus().emitter(RunActionsEmitter.class).emit(actions, Entities.NONE, Entities.NONE);
        }
    }

    private void handle(GameAction action) {
        Consumer<GameAction> handler = handlers.get(action.verb());
        if (handler != null) {
            handler.accept(action);
        }
    }
}
