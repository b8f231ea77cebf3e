package dev.colonnade.engine;

import dev.colonnade.asset.cache.AssetChangedEmitter;
import dev.colonnade.audio.AudioHost;
import dev.colonnade.level.Level;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.simulation.Simulation;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Brings a running game up to date with the files that have changed. */
final class HotReload {
    private HotReload() {}

    /** Watches until the engine closes. {@code idle} gives the simulation that runs while no level is current. */
    static void start(Engine engine, Supplier<Simulation> idle, @Nullable AudioHost audio) {
        FileWatcher watcher = new FileWatcher(
                engine.assets(), paths -> engine.execute(() -> apply(paths, engine, idle.get(), audio)));
        engine.onTeardown(watcher::close);
    }

    private static void apply(Set<String> paths, Engine engine, Simulation idle, @Nullable AudioHost audio) {
        paths.forEach(engine.bus().subscriberEmitter(AssetChangedEmitter.class)::emit);
        Stream.concat(Stream.of(idle), engine.levels().loaded().stream().map(Level::simulation))
                .forEach(simulation -> simulation.service(EntityMeshes.class).reloadChanged(paths));
        if (audio != null) {
            audio.reloadChanged(paths);
        }
        engine.levels().reloadChanged(paths);
    }
}
