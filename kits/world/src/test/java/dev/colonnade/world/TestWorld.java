package dev.colonnade.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.Json;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.render.Camera;
import dev.colonnade.render.RenderException;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.Screenshot;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3fc;

/** A level from YAML, running on an engine. */
public final class TestWorld implements AutoCloseable {
    public final Engine engine;

    private TestWorld(Path folder, String yaml, SimulationBuilder own, Consumer<EngineBuilder> settings) {
        LevelConfig level = read(folder, yaml);
        EngineBuilder builder = Engine.builder(Outdoors.addTo(own))
                .display(Display.NONE)
                .assets(AssetRoots.folder(folder))
                .userFolder(folder.resolve("user"));
        settings.accept(builder);
        engine = builder.open();
        try {
            engine.levels().await(engine.levels().activate(level));
        } catch (RuntimeException e) {
            engine.close();
            throw e;
        }
    }

    /** Writes {@code level.yaml} into the folder, which is the asset root, and reads it. Its name goes on a last line. */
    public static LevelConfig read(Path folder, String yaml) {
        try {
            Files.writeString(folder.resolve("level.yaml"), yaml + "\nname: test\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return LevelConfig.read(AssetRoots.folder(folder).asset("level.yaml"));
    }

    /** Without SIMD, which makes garbage until it is compiled, and in worlds this small seldom is. */
    public static SimulationBuilder builder() {
        return Simulation.builder("test").simd(false);
    }

    /** Draws nothing. */
    public static TestWorld open(Path folder, String yaml) {
        return open(folder, yaml, builder(), _ -> {});
    }

    public static TestWorld open(Path folder, String yaml, SimulationBuilder own, Consumer<EngineBuilder> settings) {
        return new TestWorld(folder, yaml, own, settings);
    }

    /** Draws off screen, with validation. */
    public static TestWorld drawn(Path folder, String yaml, int width, int height) {
        try {
            return open(
                    folder,
                    yaml,
                    builder(),
                    engine -> engine.display(Display.OFF_SCREEN)
                            .size(width, height)
                            .validate(true));
        } catch (RenderException e) {
            assertThat(Boolean.getBoolean("colonnade.requireRendering"))
                    .as(e.toString())
                    .isFalse();
            return abort(e.getMessage());
        }
    }

    public Simulation simulation() {
        return engine.simulation();
    }

    public <T> T service(Class<T> type) {
        return simulation().service(type);
    }

    /** Runs frames and draws none. */
    public void steps(int count) {
        for (int i = 0; i < count; i++) {
            engine.undrawnFrame();
        }
    }

    /** Runs one frame and gives what it drew from a place. */
    public Screenshot look(Vector3fc from, Vector3fc at) {
        engine.scene().setCamera(Camera.lookingAt(from, at));
        engine.fixedFrame();
        Renderer renderer = engine.renderer().orElseThrow();
        Screenshot picture = renderer.screenshot();
        assertThat(renderer.validationErrors()).isZero();
        return picture;
    }

    /** The payloads of the events that match a pattern from now on. */
    public List<Json> record(String pattern) {
        List<Json> heard = new ArrayList<>();
        engine.bus().trace(pattern, event -> heard.add(event.payload()));
        return heard;
    }

    @Override
    public void close() {
        engine.close();
    }
}
