package dev.colonnade.samples.viewer;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.camera.FreeCamera;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.launcher.Game;
import dev.colonnade.level.GameLevel;
import dev.colonnade.level.LevelManager;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Plays a level, or shows a model framed and lit. */
@Command(description = "Plays a level YAML, or shows a glTF file framed and lit.")
public final class Play implements Game {
    @Mixin
    private final FileOptions options = new FileOptions();

    @Option(
            names = "--clip",
            paramLabel = "NAME",
            description = "Loop this animation of a glTF file. 'inspect' lists them.")
    @Nullable
    String clip;

    @SuppressWarnings("NullAway.Init") // The launcher asks for the simulation first.
    private LevelConfig config;

    /** Creates the sample. The launcher gives it its file. */
    public Play() {}

    @Override
    public SimulationBuilder simulation() {
        Asset file = options.open();
        if (clip != null && FileOptions.isLevel(file)) {
            throw new AssetException(file + ": --clip is for a glTF file, and this is a level");
        }
        config = FileOptions.isLevel(file)
                ? LevelConfig.read(file)
                : LevelConfig.builder(file.fileName()).scene(file.path()).build();
        return clip == null
                ? Cast.simulation(config)
                : Simulation.builder("play").entityClasses(Performer.class);
    }

    @Override
    public void configure(EngineBuilder engine) {
        Cast.declareChannels(engine).assets(options.roots()).title(config.name());
    }

    @Override
    public void start(Engine engine) {
        if (clip != null) {
            Performer.show(engine, options.open().path(), clip);
            return;
        }
        LevelManager levels = engine.levels();
        Cast.register(config, levels);
        PlayerControl.bind(engine.input());
        levels.afterBuild(level -> furnish((GameLevel) level));
        levels.await(levels.transition(config.name()));
    }

    @Override
    public Map<String, ?> figures(Engine engine) {
        if (!(engine.levels().current().orElse(null) instanceof GameLevel level)) {
            return Map.of();
        }
        return Map.of(
                "level", level.name(),
                "placedMeshes", level.scenery().placedMeshes(),
                "lights", level.scene().lights().size());
    }

    /** Gives a level the camera and the lights that it lacks. */
    private static void furnish(GameLevel level) {
        boolean bareModel = level.config().file().isEmpty();
        if (bareModel || level.stage().activeCamera().isEmpty()) {
            // A spawn point is only a point, so a level gets room for what stands on it.
            float margin = level.spawnPoints().isEmpty() ? 0 : 1;
            level.scenery().bounds().ifPresent(bounds -> Studio.frame(level.scene(), bounds, margin));
        }
        boolean hasPlayer = Stream.concat(level.spawnPoints().stream(), level.entityMarkers().stream())
                .anyMatch(
                        marker -> marker.definition().entity().value().equals(Cast.PlayerEntity.class.getSimpleName()));
        if (hasPlayer && level.stage().activeCamera().orElse(null) instanceof FreeCamera flying) {
            // It would fly away on the keys that walk the player.
            flying.setControlAttached(false);
        }
        boolean litByImage = level.scene().graphics().environment().light().isPresent();
        Optional<Lookout> lookout = Lookout.of(level);
        // A scene file's meshes have been framed already.
        if (level.stage().activeCamera().isEmpty() && level.scenery().bounds().isEmpty()) {
            lookout.ifPresent(Lookout::placeCamera);
        }
        boolean isLit = litByImage || !level.stage().lights().isEmpty();
        if (bareModel || !(isLit || lookout.map(Lookout::light).orElse(false))) {
            Studio.light(level.scene());
        }
    }
}
