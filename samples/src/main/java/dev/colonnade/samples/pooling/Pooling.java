package dev.colonnade.samples.pooling;

import dev.colonnade.camera.ArcRotateCamera;
import dev.colonnade.engine.Engine;
import dev.colonnade.launcher.Game;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.render.Tint;
import dev.colonnade.samples.option.EntityCount;
import dev.colonnade.samples.option.Quality;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.Map;
import org.joml.Matrix4f;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A square of guns, each of which fires rings of bullets. A tenth of the bullets is despawned and spawned in every step. */
@Command(description = "A storm of bullets, a tenth of which is replaced in each step.")
public final class Pooling implements Game {
    private static final int BULLETS_A_RING = 50;
    private static final int BULLETS_A_GUN = BULLETS_A_RING * Bullet.LIFE_STEPS;
    private static final float GUN_SPACING_METRES = 13;

    @Option(
            names = "--entities",
            paramLabel = "N",
            converter = EntityCount.class,
            description = "The number of live bullets. The default is 100000.")
    int entities = 100_000;

    /** Creates the sample with its default size. */
    public Pooling() {}

    @Override
    public SimulationBuilder simulation() {
        return Simulation.builder("pooling").entityClasses(Bullet.class).systems(Firing.class);
    }

    @Override
    public void start(Engine engine) {
        Quality.fit(engine);
        int gunsASide = Math.max(1, (int) Math.ceil(Math.sqrt((double) entities / BULLETS_A_GUN)));
        engine.pool().prewarm(Bullet.class, entities / Bullet.LIFE_STEPS);
        for (int bullet = 0; bullet < entities; bullet++) {
            spawnInFlight(engine.simulation(), bullet, gunsASide);
        }
        float side = gunsASide * GUN_SPACING_METRES;
        Material floor = Material.of(new Color(0.012f, 0.014f, 0.022f));
        engine.scene().place(Mesh.of(Shapes.ground(side + 4, side + 4), floor), new Matrix4f());
        engine.scene().addDaylight();
        engine.scene().setCamera(new ArcRotateCamera(1.2, 1.0, Math.min(side + 5, 50)));
    }

    @Override
    public Map<String, ?> figures(Engine engine) {
        return Map.of(
                "replaced", engine.simulation().resource(Firing.Tally.class).replaced(),
                "memoryBytes", engine.simulation().memoryBytes());
    }

    /** Ages are spread evenly, so the storm is steady from the first step. */
    private static void spawnInFlight(Simulation simulation, int bullet, int gunsASide) {
        int gun = bullet / BULLETS_A_GUN;
        int age = bullet % Bullet.LIFE_STEPS;
        int place = bullet / Bullet.LIFE_STEPS % BULLETS_A_RING;
        int row = gun / gunsASide;
        float gunX = (gun % gunsASide - (gunsASide - 1) / 2f) * GUN_SPACING_METRES;
        float gunZ = (row - (gunsASide - 1) / 2f) * GUN_SPACING_METRES;
        double heading = 2 * Math.PI * place / BULLETS_A_RING + 0.04 * age;
        var velocity = new Bullet.Velocity(
                Firing.METRES_A_SECOND * (float) StrictMath.cos(heading),
                Firing.METRES_A_SECOND * Firing.RISE,
                Firing.METRES_A_SECOND * (float) StrictMath.sin(heading));
        float flown = age * (float) simulation.stepSeconds();
        simulation.spawn(
                Bullet.class,
                new Position(gunX + velocity.x() * flown, velocity.y() * flown, gunZ + velocity.z() * flown),
                velocity,
                new Bullet.Shot(gunX, gunZ, Bullet.LIFE_STEPS - age),
                new Tint(hue(gun, 0), hue(gun, 1), hue(gun, 2)));
    }

    /** One channel of a bright colour that is far from those of the neighbouring guns. */
    private static float hue(int gun, int channel) {
        float wave = 0.5f + 0.5f * (float) StrictMath.cos(2.4 * gun - 2 * Math.PI * channel / 3);
        return wave * wave;
    }
}
