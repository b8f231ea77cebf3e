package dev.colonnade.engine;

import dev.colonnade.asset.cache.AssetChangedEmitter;
import dev.colonnade.level.Level;
import dev.colonnade.scene.internal.claim.MeshTracker;
import java.util.Set;
import java.util.stream.Stream;

/** Brings a running game up to date with the files that have changed. */
final class HotReload {
    private HotReload() {}

    /** Watches until the engine closes. */
    static void start(EngineParts parts) {
        FileWatcher watcher = new FileWatcher(parts.fileChanges, paths -> {
            parts.assets.evict(paths);
            parts.tasks.execute(() -> apply(paths, parts));
        });
        parts.lifecycle.teardown.add(watcher::close);
    }

    private static void apply(Set<String> paths, EngineParts parts) {
        paths.forEach(parts.bus.subscriberEmitter(AssetChangedEmitter.class)::emit);
        Stream.concat(
                        Stream.of(parts.simulations.idle()),
                        parts.levels.loaded().stream().map(Level::simulation))
                .forEach(simulation -> MeshTracker.of(simulation).reloadChanged(paths));
        if (parts.audio != null) {
            parts.audio.reloadChanged(paths);
        }
        parts.levels.reloadChanged(paths);
    }
}
