package dev.colonnade.gameplay.flow.internal;

import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.script.internal.ScriptDispatcher;
import java.nio.file.Files;
import java.util.concurrent.CompletableFuture;

/** Carries out the verbs {@code save}, {@code load} and {@code quit}, and tells the player how they went. The engine logs why. */
record SessionActions(Engine engine, ScriptDispatcher scripts) {
    void install() {
        scripts.on(Verb.QUIT, _ -> engine.quit());
        scripts.on(
                Verb.SAVE,
                action -> report(engine.saves().save(action.name()), "Saved", "The game could not be saved"));
        scripts.on(Verb.LOAD, action -> load(action.name()));
    }

    private void load(String slot) {
        // While the engine is busy, the save may still be on its way to the disk.
        if (engine.levels().isBusy() || Files.exists(engine.saves().file(slot))) {
            report(engine.saves().load(slot), "Loaded", "The saved game could not be loaded");
        } else {
            tell("There is no saved game");
        }
    }

    /** A replay cancels the work, and so does closing the engine. */
    private void report(CompletableFuture<?> work, String done, String failed) {
        var _ = work.whenComplete((_, failure) -> {
            if (!work.isCancelled() && !engine.isQuitRequested()) {
                tell(failure == null ? done : failed);
            }
        });
    }

    private void tell(String text) {
        scripts.run(Script.of(GameAction.of(Verb.NOTIFY).withValue(text)));
    }
}
