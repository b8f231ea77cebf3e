package dev.colonnade.gameplay.flow;

import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.ScriptRunner;
import dev.colonnade.gameplay.script.Verb;
import java.nio.file.Files;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Carries out the verbs {@code save}, {@code load} and {@code quit}, and tells the player how they went. */
record SessionActions(Engine engine, ScriptRunner scripts) {
    private static final System.Logger LOG = System.getLogger(GameFlow.class.getName());

    void install() {
        scripts.on(Verb.QUIT, _ -> engine.quit());
        scripts.on(
                Verb.SAVE,
                action -> report(engine.saves().save(action.name()), "Saved", () -> "The game could not be saved"));
        scripts.on(
                Verb.LOAD,
                action -> report(
                        engine.saves().load(action.name()),
                        "Loaded",
                        () -> Files.exists(engine.saves().file(action.name()))
                                ? "The saved game could not be loaded"
                                : "There is no saved game"));
    }

    /** A replay cancels the work, and so does closing the engine. */
    private void report(CompletableFuture<?> work, String done, Supplier<String> failed) {
        var _ = work.whenComplete((_, failure) -> {
            if (work.isCancelled() || engine.isQuitRequested()) {
                return;
            } else if (failure != null) {
                LOG.log(System.Logger.Level.WARNING, failure.getMessage());
            }
            scripts.run(Script.of(GameAction.of(Verb.NOTIFY).withValue(failure == null ? done : failed.get())));
        });
    }
}
