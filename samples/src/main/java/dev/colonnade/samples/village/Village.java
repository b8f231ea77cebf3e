package dev.colonnade.samples.village;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.gameplay.entity.StatBehaviorOps;
import dev.colonnade.gameplay.language.Language;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.samples.bot.KitGame;
import dev.colonnade.samples.bot.TemporaryFolder;
import dev.colonnade.samples.village.autoplay.Autoplay;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Starts the game. Close it after the engine. */
@Command(description = "A small tale: heal the shepherd, save his flock and earn a cloak.")
public final class Village implements KitGame, AutoCloseable {
    @Option(names = "--autoplay", description = "Let a bot play to the end, with saves and settings of its own.")
    boolean autoplay;

    @Option(names = "--language", paramLabel = "CODE", description = "Choose en or fr, as the settings do.")
    @Nullable
    String language;

    @Option(
            names = "--assets",
            paramLabel = "DIR",
            description = "A folder whose files replace the game's, such as village.yaml.")
    @Nullable
    Path mods;

    private GameData data = GameData.EMPTY;
    private @Nullable Gameplay game;
    private @Nullable TemporaryFolder botFolder;

    public Village() {}

    @Override
    public SimulationBuilder simulation() {
        data = GameData.read(assets().asset("village.yaml"));
        return Gameplay.addTo(Simulation.builder("village").entityClasses(Sheep.class, Wolf.class), data);
    }

    @Override
    public void configure(EngineBuilder engine) {
        Gameplay.withSound(engine).title("Thistledown").assets(assets());
        if (autoplay) {
            botFolder = new TemporaryFolder();
            engine.userFolder(botFolder.path());
        }
    }

    @Override
    public void start(Engine engine) {
        game = Gameplay.start(engine, data);
        if (language != null && !game.languages().set(language)) {
            List<String> codes =
                    game.languages().list().stream().map(Language::code).toList();
            throw new ParameterException(
                    new CommandLine(this), "--language must be one of " + codes + ", not '" + language + "'");
        }
        if (autoplay) {
            Autoplay.play(engine, game);
        }
    }

    @Override
    public Gameplay gameplay() {
        return Objects.requireNonNull(game, "The game has not started.");
    }

    @Override
    public boolean playsItself() {
        return autoplay;
    }

    @Override
    public Map<String, ?> figures(Engine engine) {
        Gameplay started = gameplay();
        long hero = started.hud().player();
        Map<String, Object> figures = new TreeMap<>();
        figures.put("language", started.languages().current().code());
        figures.put("completed", false);
        if (engine.simulation().isAlive(hero)) {
            figures.put("completed", started.quests().status("gift", hero) == QuestStatus.FINISHED);
            figures.put(
                    "warmth", engine.simulation().access(StatBehaviorOps.class).stat(hero, "warmth"));
            figures.put(
                    "goals",
                    started.quests().log(hero).active().stream()
                            .flatMap(quest -> quest.goals().stream())
                            .filter(goal -> !goal.isDone())
                            .map(goal -> goal.words(started.languages()::text))
                            .toList());
        }
        return figures;
    }

    @Override
    public void close() {
        if (botFolder != null) {
            botFolder.close();
        }
    }

    private AssetRoots assets() {
        AssetRoots packed = AssetRoots.classpath(Village.class.getClassLoader(), "assets");
        return mods == null ? packed : AssetRoots.folder(mods).and(packed);
    }
}
