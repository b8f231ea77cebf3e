package dev.colonnade.samples.viewer;

import dev.colonnade.asset.Asset;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.launcher.Game;
import dev.colonnade.level.LevelLayout;
import dev.colonnade.level.LevelLoader;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Plays a level, or shows a model framed and lit. */
@Command(description = "Plays a level YAML, or shows a glTF file framed and lit.")
public final class Play implements Game {
    @Mixin
    private final FileOptions options = new FileOptions();

    @SuppressWarnings("NullAway.Init") // The launcher asks for the simulation first.
    private LevelLayout level;

    private boolean bareModel;

    /** Creates the sample. The launcher gives it its file. */
    public Play() {}

    @Override
    public SimulationBuilder simulation() {
        Asset file = options.open();
        bareModel = !FileOptions.isLevel(file);
        level = LevelLayout.load(file);
        return Cast.register(Simulation.builder(level.name()));
    }

    @Override
    public void configure(EngineBuilder engine) {
        engine.assets(options.roots()).title(level.name());
    }

    @Override
    public void start(Engine engine) {
        LevelLoader.load(level, engine.simulation(), engine.scene());
        Cast.dress(engine.scene());
        if (level.bounds() != null && (bareModel || level.camera() == null)) {
            // A spawn point is only a point, so a level gets room for what stands on it.
            Studio.frame(engine.scene(), level.bounds(), level.spawnPoints().isEmpty() ? 0 : 1);
        }
        if (bareModel || level.lights().isEmpty()) {
            Studio.light(engine.scene());
        }
    }

    @Override
    public Map<String, ?> figures(Engine engine) {
        return Map.of(
                "level", level.name(),
                "placedMeshes", level.placements().size(),
                "lights", engine.scene().lights().size());
    }
}
