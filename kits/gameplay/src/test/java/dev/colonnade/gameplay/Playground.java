package dev.colonnade.gameplay;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.gameplay.entity.Grounded;
import dev.colonnade.gameplay.ground.Ground;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.Key;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.PhysicsBody;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.Simulation;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A game whose level has a player at the origin, on a floor that is 40 m square. */
public final class Playground implements AutoCloseable {
    /** A static cube of one metre. */
    @EntityClass(behaviors = PhysicsBody.class)
    public interface Slab extends Grounded {
        MeshConfig MESH = MeshConfig.of("box").withColor(0.6f, 0.55f, 0.5f);
        SlabSpawn DEFAULTS = new SlabSpawn().motion(Motion.STATIC);
    }

    public final TestGame game;

    /** {@code objects} are further lines of the level's key of that name. */
    public Playground(Path folder, String yaml, String... objects) {
        this(folder, yaml, _ -> {}, objects);
    }

    public Playground(Path folder, String yaml, Consumer<EngineBuilder> settings, String... objects) {
        TestGame.write(
                folder, "playground.yaml", """
                name: Playground
                physics: true
                objects:
                  hero: {entity: PlayerCharacter, position: {x: 0, y: 0, z: 0}}
                  floor: {entity: Slab, position: {x: 0, y: -0.5, z: 0}, config: {scale: {x: 40, y: 1, z: 40}}}
                """ + String.join("\n", objects).indent(2));
        GameData data = TestGame.read(folder, "levels: [playground.yaml]\n" + yaml);
        game = TestGame.open(folder, data, TestGame.builder().entityClasses(Slab.class), settings);
        game.enter("Playground");
        frames(5);
    }

    public Simulation simulation() {
        return game.simulation();
    }

    public long player() {
        return simulation().find("hero");
    }

    public <R extends Record> R get(Class<R> type) {
        return simulation().get(player(), type);
    }

    public void set(Record value) {
        simulation().set(player(), value);
    }

    public Position at() {
        return get(Position.class);
    }

    public Ground ground() {
        return simulation().service(Ground.class);
    }

    public DeviceInput devices() {
        return game.engine.input().devices();
    }

    public void hold(Key... keys) {
        Stream.of(keys).forEach(key -> devices().key(key, true));
    }

    public void release(Key... keys) {
        Stream.of(keys).forEach(key -> devices().key(key, false));
    }

    public void frames(int count) {
        game.frames(count);
    }

    public void run(GameAction action) {
        game.gameplay.scripts().run(Script.of(action));
        frames(2);
    }

    /** Adds a static box of a size, around a point. */
    public void place(String name, Vector3 size, Position middle, Rotation turn) {
        Part part = new Part(name, new Shape.Box(size.x(), size.y(), size.z()), middle, turn);
        simulation().service(Physics.class).place(StaticCollider.of(part));
    }

    public void place(Vector3 size, Position middle) {
        place("", size, middle, Rotation.DEFAULTS);
    }

    /** The fewest bytes that this thread allocates in any of several runs. */
    public static long garbageOf(Runnable work) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 8; run++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            work.run();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    @Override
    public void close() {
        game.close();
    }
}
