package dev.colonnade.samples.crowd;

import static java.util.Objects.requireNonNullElse;

import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.launcher.Game;
import dev.colonnade.render.Tint;
import dev.colonnade.samples.mannequin.Mannequin;
import dev.colonnade.samples.option.EntityCount;
import dev.colonnade.samples.option.Quality;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.steering.Roam;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Walkers that start in rings of colour and slowly mingle. The field grows with them, so the density is constant. */
@Command(description = "A crowd of animated characters that steer around each other.")
public final class Crowd implements Game {
    private static final int DEFAULT_SIZE = 100_000;
    private static final int SOFTWARE_SIZE = 3_000;
    private static final float SPACING_METRES = 1.8f;
    private static final float RING_METRES = 14;
    private static final float STROLL_METRES = 12;
    private static final float RUNNERS = 0.12f;

    /** Turning by this from one to the next spreads them evenly over a disc, like the seeds of a sunflower. */
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    private static final List<Tint> COLORS = List.of(
            new Tint(0.9f, 0.12f, 0.08f),
            new Tint(1, 0.62f, 0.08f),
            new Tint(0.08f, 0.6f, 0.45f),
            new Tint(0.1f, 0.32f, 0.95f));

    @Option(
            names = "--entities",
            paramLabel = "N",
            converter = EntityCount.class,
            description = "The number of characters. The default is " + DEFAULT_SIZE + ", or " + SOFTWARE_SIZE
                    + " on a software driver.")
    @Nullable
    Integer entities;

    @Option(
            names = "--model",
            paramLabel = "FILE",
            description = "An animated glTF character, in place of the built-in one.")
    @Nullable
    Path model;

    @Option(
            names = "--without",
            paramLabel = "NODE",
            split = ",",
            description = "Nodes of the model to leave out, such as spare weapons.")
    List<String> without = new ArrayList<>();

    private float radius;

    /** Creates the sample with its default size. */
    public Crowd() {}

    @Override
    public SimulationBuilder simulation() {
        return Simulation.builder("crowd").entityClasses(Walker.class);
    }

    @Override
    public void configure(EngineBuilder engine) {
        if (model != null) {
            engine.assets(AssetRoots.folder(requireNonNullElse(model.getParent(), Path.of(""))));
        } else if (!without.isEmpty()) {
            throw new AssetException("--without names nodes of a file, so it needs --model");
        }
    }

    @Override
    public void start(Engine engine) {
        int count = requireNonNullElse(entities, Quality.isSoftware(engine) ? SOFTWARE_SIZE : DEFAULT_SIZE);
        radius = radiusFor(count);
        float lift = 0;
        if (model != null) {
            Costume costume = Costume.load(engine, model, without);
            engine.scene().draw(Walker.class, costume.model());
            lift = costume.liftMetres();
        }
        spawn(engine.simulation(), count, lift);
        Plaza.build(engine.scene(), radius + STROLL_METRES);
        Quality.fit(engine);
        if (engine.window().isPresent()) {
            engine.figures().setShown(true);
        }
    }

    @Override
    public Map<String, ?> figures(Engine engine) {
        return Map.of("fieldMetres", 2 * radius);
    }

    private void spawn(Simulation simulation, int count, float height) {
        GameRandom random = simulation.random();
        // A model's own colours would drown in a full tint.
        float paleness = model == null ? 0 : 0.7f;
        for (int i = 0; i < count; i++) {
            float out = radiusFor(i);
            float x = out * (float) StrictMath.cos(i * GOLDEN_ANGLE);
            float z = out * (float) StrictMath.sin(i * GOLDEN_ANGLE);
            float speed =
                    random.between(0.85f, 1.1f) * (random.chance(RUNNERS) ? Mannequin.RUN_SPEED : Mannequin.WALK_SPEED);
            simulation.spawn(
                    Walker.class,
                    new Position(x, height, z),
                    Rotation.around(0, 1, 0, random.between(-3.14f, 3.14f)),
                    Roam.within(STROLL_METRES).withSpeed(speed).withPauses(0, 3),
                    ClipPlayback.at(random.between(0, 3), 1),
                    vary(
                            COLORS.get((int) (out / RING_METRES + random.nextFloat() / 2) % COLORS.size()),
                            paleness + random.between(0, 0.15f)));
        }
    }

    private static float radiusFor(int count) {
        return SPACING_METRES * (float) Math.sqrt(count / Math.PI);
    }

    private static Tint vary(Tint tint, float paleness) {
        return new Tint(
                tint.r() + (1 - tint.r()) * paleness,
                tint.g() + (1 - tint.g()) * paleness,
                tint.b() + (1 - tint.b()) * paleness);
    }
}
