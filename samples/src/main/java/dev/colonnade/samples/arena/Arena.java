package dev.colonnade.samples.arena;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.launcher.Game;
import dev.colonnade.samples.arena.autoplay.Autoplay;
import dev.colonnade.samples.arena.cast.Effects;
import dev.colonnade.samples.arena.cast.Foes;
import dev.colonnade.samples.arena.online.OnlineOptions;
import dev.colonnade.samples.bot.KitGame;
import dev.colonnade.samples.bot.TemporaryFolder;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Starts the game. Close it after the engine. */
@Command(description = "A short game: find the key, enter the temple and take the Sunstone.")
public final class Arena implements KitGame, AutoCloseable {
    @Option(names = "--autoplay", description = "Let a bot play to the end, with saves and settings of its own.")
    boolean autoplay;

    @Option(
            names = "--assets",
            paramLabel = "DIR",
            description = "A folder whose files replace the game's, such as arena/game.yaml.")
    @Nullable
    Path mods;

    @Mixin
    private final OnlineOptions onlineOptions = new OnlineOptions();

    private final Autoplay bot = new Autoplay();
    private GameData data = GameData.EMPTY;
    private @Nullable Gameplay game;
    private @Nullable TemporaryFolder botFolder;

    /** With {@code --connect} it plays in place of this game. */
    private @Nullable Game online;

    public Arena() {}

    @Override
    public SimulationBuilder simulation() {
        online = onlineOptions.client(assets()).orElse(null);
        if (online != null) {
            return online.simulation();
        }
        data = GameData.read(assets().asset("arena/game.yaml"));
        SimulationBuilder game = Simulation.builder("arena")
                .entityClasses(
                        Foes.Guard.class, Foes.Imp.class, Props.Crate.class, Props.Trinket.class, Props.Gate.class)
                .systems(QuestRules.class, Effects.class);
        return Gameplay.addTo(game, data);
    }

    @Override
    public void configure(EngineBuilder engine) {
        if (online != null) {
            online.configure(engine);
            return;
        }
        Gameplay.withSound(engine).title("Sunstone").assets(assets());
        if (autoplay) {
            botFolder = new TemporaryFolder();
            engine.userFolder(botFolder.path());
        }
    }

    @Override
    public void start(Engine engine) {
        if (online != null) {
            online.start(engine);
            return;
        }
        engine.levels().afterBuild(level -> Effects.define(level.scene()));
        game = Gameplay.start(engine, data);
        game.flow().carry(Quest.class);
        if (autoplay) {
            bot.play(engine, game);
        }
    }

    @Override
    public Gameplay gameplay() {
        return Objects.requireNonNull(game, "The game has not started, or is a server's.");
    }

    @Override
    public boolean playsItself() {
        return autoplay;
    }

    @Override
    public boolean skipsUnseenFrames(Engine engine) {
        return online != null ? online.skipsUnseenFrames(engine) : autoplay;
    }

    @Override
    public Optional<String> failure() {
        return online != null ? online.failure() : bot.failure();
    }

    @Override
    public Map<String, ?> figures(Engine engine) {
        return online != null
                ? online.figures(engine)
                : new TreeMap<>(engine.simulation().resource(Quest.class).figures());
    }

    @Override
    public void close() {
        if (botFolder != null) {
            botFolder.close();
        }
    }

    private AssetRoots assets() {
        AssetRoots packed = AssetRoots.classpath(Arena.class.getClassLoader(), "assets");
        return mods == null ? packed : AssetRoots.folder(mods).and(packed);
    }
}
