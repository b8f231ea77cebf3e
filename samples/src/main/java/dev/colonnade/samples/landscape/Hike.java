package dev.colonnade.samples.landscape;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.gameplay.ground.Ground;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.player.AimEditor;
import dev.colonnade.samples.bot.KitGame;
import dev.colonnade.samples.option.Quality;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.world.Outdoors;
import dev.colonnade.world.foliage.Foliage;
import dev.colonnade.world.sky.SkyClock;
import dev.colonnade.world.terrain.Biome;
import dev.colonnade.world.terrain.Terrain;
import dev.colonnade.world.water.Water;
import dev.colonnade.world.weather.OutdoorConditions;
import dev.colonnade.world.weather.Weather;
import dev.colonnade.world.weather.WeatherState;
import dev.colonnade.yaml.Spelling;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Starts the {@code landscape} sample. */
@Command(description = "A walk through six biomes and a lake, as the day passes.")
public final class Hike implements KitGame {
    @Option(names = "--time", paramLabel = "T", description = "The time at the start, from 0 to 1, with noon at 0.5.")
    @Nullable
    Double time;

    @Option(
            names = "--weather",
            paramLabel = "STATE",
            description = "The weather, which then stays: clear, partly, overcast, rain, storm, snow or fog.")
    @Nullable
    String weather;

    @Option(
            names = "--assets",
            paramLabel = "DIR",
            description = "A folder whose files replace the game's, such as landscape/level.yaml.")
    @Nullable
    Path mods;

    @Spec
    @Nullable
    CommandSpec spec;

    private GameData data = GameData.EMPTY;
    private @Nullable Gameplay game;
    private @Nullable WeatherState firstWeather;

    public Hike() {}

    @Override
    public SimulationBuilder simulation() {
        if (time != null && !(time >= 0 && time <= 1)) {
            throw new ParameterException(new CommandLine(this), "--time must be from 0 to 1, not " + time);
        }
        if ((time != null || weather != null) && (isGiven("--load") || isGiven("--replay"))) {
            throw new ParameterException(
                    new CommandLine(this),
                    "--time and --weather cannot go with --load or --replay, which bring their own");
        }
        firstWeather = weather == null ? null : weatherNamed(weather);
        data = GameData.read(assets().asset("landscape.yaml"));
        SimulationBuilder outdoors = Outdoors.addTo(Simulation.builder("landscape"));
        return Gameplay.addTo(outdoors.systems(Joins.class, Whims.class), data);
    }

    @Override
    public void configure(EngineBuilder engine) {
        Gameplay.withSound(engine).title("Landscape").assets(assets());
    }

    @Override
    public void start(Engine engine) {
        engine.levels().afterBuild(level -> {
            Simulation simulation = level.simulation();
            simulation
                    .service(Ground.class)
                    .setLandscape(new Underfoot(simulation.service(Terrain.class), simulation.service(Water.class)));
            setStart(simulation);
        });
        if (engine.window().isPresent()) {
            engine.onBind(_ -> Quality.fit(engine));
        }
        game = Gameplay.start(engine, data);
        Hud hud = game.hud();
        hud.define("clock", () -> engine.simulation().service(SkyClock.class).timeDisplay());
        hud.define("biome", () -> biomeUnder(engine.simulation(), hud.player()));
    }

    @Override
    public Gameplay gameplay() {
        return Objects.requireNonNull(game, "The game has not started.");
    }

    @Override
    public boolean skipsUnseenFrames(Engine engine) {
        return Quality.isSoftware(engine);
    }

    @Override
    public Map<String, ?> figures(Engine engine) {
        Simulation simulation = engine.simulation();
        return new TreeMap<>(Map.of(
                "time", simulation.service(SkyClock.class).time(),
                "weather",
                        Spelling.of(simulation.resource(OutdoorConditions.class).weather()),
                "biome", biomeUnder(simulation, simulation.find("hero")),
                "plants", simulation.service(Foliage.class).count()));
    }

    private boolean isGiven(String option) {
        // An option belongs to the command that it was last mixed into, which is the launcher's.
        return spec != null
                && spec.findOption("--time")
                        .command()
                        .commandLine()
                        .getParseResult()
                        .hasMatchedOption(option);
    }

    private void setStart(Simulation simulation) {
        long hero = simulation.find("hero");
        if (simulation.isAlive(hero)) {
            // Up from the ground, at the view.
            simulation.access(AimEditor.class).pitch(hero, -0.02f);
        }
        if (time != null) {
            simulation.service(SkyClock.class).setTime(time % 1);
        }
        if (firstWeather != null) {
            Weather sky = simulation.service(Weather.class);
            sky.setCycling(false);
            sky.set(firstWeather, 0);
        }
    }

    private static String biomeUnder(Simulation simulation, long hero) {
        if (!simulation.isAlive(hero)) {
            return "";
        }
        Position at = simulation.get(hero, Position.class);
        return simulation
                .service(Terrain.class)
                .biomeAt(at.x(), at.z())
                .map(Biome::label)
                .orElse("");
    }

    private WeatherState weatherNamed(String name) {
        List<String> names = Stream.of(WeatherState.values()).map(Spelling::of).toList();
        if (!names.contains(name.toLowerCase(Locale.ROOT))) {
            throw new ParameterException(
                    new CommandLine(this), "--weather cannot be '" + name + "'. " + Spelling.advice(name, names));
        }
        return WeatherState.valueOf(name.toUpperCase(Locale.ROOT));
    }

    private AssetRoots assets() {
        AssetRoots packed = AssetRoots.classpath(Hike.class.getClassLoader(), "assets");
        return mods == null ? packed : AssetRoots.folder(mods).and(packed);
    }
}
