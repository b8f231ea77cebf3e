package dev.colonnade.samples.physics;

import dev.colonnade.camera.ArcRotateCamera;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.launcher.Game;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.PhysicsBody;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.samples.option.EntityCount;
import dev.colonnade.samples.option.Quality;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Towers of boxes, and a rain of bodies that knocks them about. */
@Command(description = "Towers of boxes under a rain of bodies.")
public final class Towers implements Game {
    private static final int MAX_ENTITIES = 500_000;
    private static final int FLOORS = 10;

    /** Each floor is two planks, across those of the floor below. */
    private static final int PLANKS_A_TOWER = 2 * FLOORS;

    private static final int BODIES_A_TOWER = 4 * PLANKS_A_TOWER;
    private static final float SPACING_METRES = 7;

    @EntityClass(behaviors = PhysicsBody.class)
    interface Plank extends SceneEntity {
        MeshConfig MESH = MeshConfig.of(Shapes.box(2.4f, 0.6f, 0.6f)).withColor(0.85f, 0.4f, 0.1f);
        PlankSpawn DEFAULTS = new PlankSpawn().mass(8);
    }

    @Option(
            names = "--entities",
            paramLabel = "N",
            converter = EntityCount.class,
            description = "The number of bodies, a quarter of which are in the towers. The default is 10000.")
    int entities = 10_000;

    public Towers() {}

    @Override
    public SimulationBuilder simulation() {
        return Simulation.builder("physics")
                .entityClasses(Plank.class, Rain.Drop.class)
                .systems(Rain.class);
    }

    @Override
    public void configure(EngineBuilder engine) {
        if (entities > MAX_ENTITIES) {
            throw new IllegalArgumentException("--entities can be at most " + MAX_ENTITIES + " for this sample");
        }
        int room = Math.max(entities + 1, PhysicsLimits.DEFAULTS.maxBodies() / 4);
        engine.physicsLimits(PhysicsLimits.of(room, 8 * room, 4 * room));
    }

    @Override
    public void start(Engine engine) {
        Simulation simulation = engine.simulation();
        int towers = entities / BODIES_A_TOWER;
        int towersASide = Math.max(1, (int) Math.ceil(Math.sqrt(towers)));
        float side = towersASide * SPACING_METRES;
        for (int tower = 0; tower < towers; tower++) {
            int row = tower / towersASide;
            build(
                    simulation,
                    (tower % towersASide + 0.5f) * SPACING_METRES - side / 2,
                    (row + 0.5f) * SPACING_METRES - side / 2);
        }
        simulation.setResource(new Rain.Field(side));
        simulation.spawnMany(Rain.Drop.class, entities - towers * PLANKS_A_TOWER);

        // Its size does not follow --entities, so that a save goes on exactly whatever that is.
        float ground = 1000;
        simulation.service(Physics.class).place(StaticCollider.of(Part.at(new Shape.Box(ground, 4, ground), 0, -2, 0)));
        Scene scene = engine.scene();
        scene.place(Mesh.of(Shapes.ground(ground, ground), Material.of(new Color(0.1f, 0.11f, 0.12f))), new Matrix4f());
        scene.draw(Rain.Drop.class, Rain.Form.class, Rain::meshOf);
        scene.addDaylight();
        Quality.fit(engine);
        scene.setCamera(new ArcRotateCamera(1.1, 1.15, Math.min(side + 18, 60)));
    }

    @Override
    public Map<String, ?> figures(Engine engine) {
        Simulation simulation = engine.simulation();
        Physics physics = simulation.service(Physics.class);
        Query bodies = simulation.query(Filter.with(Body.class));
        long awake = IntStream.range(0, bodies.size())
                .filter(i -> physics.isAwake(bodies.get(i)))
                .count();
        return Map.of("bodies", bodies.size(), "awake", awake);
    }

    private static void build(Simulation simulation, float x, float z) {
        for (int plank = 0; plank < PLANKS_A_TOWER; plank++) {
            int floor = plank / 2;
            boolean across = floor % 2 == 1;
            float aside = plank % 2 == 0 ? -0.8f : 0.8f;
            simulation.spawn(
                    Plank.class,
                    new Position(across ? x + aside : x, 0.3f + 0.6f * floor, across ? z : z + aside),
                    Rotation.aroundY(across ? (float) Math.PI / 2 : 0));
        }
    }
}
