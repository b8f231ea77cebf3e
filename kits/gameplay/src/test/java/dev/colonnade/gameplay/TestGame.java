package dev.colonnade.gameplay;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.Json;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.gameplay.internal.config.GameSection;
import dev.colonnade.input.Key;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A whole game from files in a folder, running on an engine that draws nothing unless told to. */
public final class TestGame implements AutoCloseable {
    public final Engine engine;
    public final Gameplay gameplay;
    public final GameData data;

    private TestGame(Engine engine, GameData data) {
        this.engine = engine;
        this.data = data;
        try {
            gameplay = Gameplay.start(engine, data);
        } catch (RuntimeException e) {
            engine.close();
            throw e;
        }
    }

    /** Writes {@code game.yaml} into the folder, which is the asset root, and reads it. */
    public static GameData read(Path folder, String yaml) {
        write(folder, "game.yaml", yaml);
        return GameData.read(AssetRoots.folder(folder).asset("game.yaml"));
    }

    /** A game that has nothing but this section. */
    public static GameData dataOf(GameSection section) {
        return with(GameData.EMPTY, section);
    }

    public static GameData with(GameData data, GameSection section) {
        return data.with(section);
    }

    public static <S extends GameSection> S section(GameData data, Class<S> type) {
        return data.get(type);
    }

    public static void write(Path folder, String name, String text) {
        try {
            Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Without SIMD, which makes garbage until it is compiled, and in worlds this small seldom is. */
    public static SimulationBuilder builder() {
        return Simulation.builder("test").simd(false);
    }

    public static TestGame open(Path folder, String yaml, Class<?>... entityClasses) {
        return open(folder, read(folder, yaml), builder().entityClasses(entityClasses), _ -> {});
    }

    public static TestGame open(Path folder, GameData data, SimulationBuilder own, Consumer<EngineBuilder> settings) {
        EngineBuilder builder = Engine.builder(Gameplay.addTo(own, data))
                .display(Display.NONE)
                .assets(AssetRoots.folder(folder))
                .userFolder(folder.resolve("user"));
        settings.accept(builder);
        return new TestGame(builder.open(), data);
    }

    /** Goes to one of the game's levels, and returns its simulation. */
    public Simulation enter(String level) {
        return engine.levels().await(engine.levels().transition(level)).simulation();
    }

    public Simulation simulation() {
        return engine.simulation();
    }

    public void frames(int count) {
        for (int i = 0; i < count; i++) {
            engine.fixedFrame();
        }
    }

    /** Holds a key for some frames, and releases it for one. */
    public void press(Key key, int frames) {
        engine.input().devices().key(key, true);
        frames(frames);
        engine.input().devices().key(key, false);
        frames(1);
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
