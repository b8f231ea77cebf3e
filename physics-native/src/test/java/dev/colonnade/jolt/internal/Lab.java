package dev.colonnade.jolt.internal;

import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.collision.CollisionEndView;
import dev.colonnade.collision.CollisionEvents;
import dev.colonnade.collision.CollisionStartView;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Spawn;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.physics.CharacterController;
import dev.colonnade.physics.CharacterControllerOps;
import dev.colonnade.physics.Gravity;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.PhysicsBody;
import dev.colonnade.physics.PhysicsBodyOps;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.physics.QueryFilter;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.body.BodyShape;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.physics.body.Joint;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.Vector3;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A simulation with physics, for each test, with the things that the tests drop into it. */
final class Lab implements AfterEachCallback {
    static final float G = 9.81f;
    static final float DT = 1f / 60;

    /** Bodies sink into each other by up to 5 mm, and a character keeps 2 cm away. */
    static final Offset<Float> SLOP = within(0.021f);

    static final Vector3 DOWN = new Vector3(0, -1, 0);

    @EntityClass(behaviors = PhysicsBody.class)
    interface Thing extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("box");
    }

    @EntityClass(behaviors = PhysicsBody.class)
    interface Meshless extends SceneEntity {}

    @EntityClass(behaviors = CharacterController.class)
    interface Hiker extends SceneEntity {}

    @EntityClass
    interface Pivot extends SceneEntity {}

    @EntityClass(components = Joint.class)
    interface Link {}

    /** An event as {@code "start box floor"}, with its payload if it is a start. */
    record Heard(String text, long tick, CollisionEvents.CollisionStart start) {}

    final List<Heard> heard = new ArrayList<>();
    Simulation simulation;
    Physics physics;

    Lab() {
        use(builder(PhysicsLimits.DEFAULTS).threads(1).build());
    }

    static SimulationBuilder builder(PhysicsLimits limits) {
        var game = Simulation.builder("lab")
                .entityClasses(Thing.class, Meshless.class, Hiker.class, Pivot.class, Link.class);
        return Physics.addTo(SceneSetup.addTo(game, AssetRoots.folder(Path.of("."))), limits);
    }

    static ThingSpawn box(float x, float y, float z) {
        return new ThingSpawn().position(new Position(x, y, z));
    }

    static ThingSpawn ball(float x, float y, float z) {
        return box(x, y, z).shape(BodyShape.SPHERE);
    }

    /** Its position is at its feet. */
    static HikerSpawn hiker(float x, float y, float z) {
        return new HikerSpawn()
                .position(new Position(x, y, z))
                .character(CharacterBody.DEFAULTS.withCapsule(0.4f, 1.8f, 0.9f));
    }

    /** Its top is at y = 0. */
    static StaticCollider floor() {
        return StaticCollider.of(
                new Part("floor", new Shape.Box(200, 2, 200), new Position(0, -1, 0), Rotation.DEFAULTS));
    }

    /** Closes the simulation before it. */
    Lab use(Simulation next) {
        if (simulation != null) {
            simulation.close();
        }
        simulation = next;
        physics = next.service(Physics.class);
        next.bus()
                .trace(
                        CollisionStartView.class,
                        start -> heard.add(new Heard(
                                "start " + start.entityId() + " " + start.otherId(), start.eventTick(), start.get())));
        next.bus()
                .trace(
                        CollisionEndView.class,
                        end -> heard.add(
                                new Heard("end " + end.entityId() + " " + end.otherId(), end.eventTick(), null)));
        return this;
    }

    Lab withFloor() {
        physics.place(floor());
        return this;
    }

    Lab weightless() {
        simulation.setResource(new Gravity(0, 0, 0));
        return this;
    }

    void place(Shape shape, float x, float y, float z) {
        physics.place(StaticCollider.of(Part.at(shape, x, y, z)));
    }

    long spawn(Spawn<?> spawn) {
        return simulation.spawn(spawn);
    }

    long join(Joint joint) {
        return simulation.spawn(Link.class, joint);
    }

    void run(int steps) {
        for (int i = 0; i < steps; i++) {
            simulation.step();
        }
    }

    Position at(long entity) {
        return simulation.get(entity, Position.class);
    }

    Vector3 velocity(long entity) {
        return simulation.get(entity, Movement.class).velocity();
    }

    PhysicsBodyOps bodies() {
        return simulation.access(PhysicsBodyOps.class);
    }

    CharacterControllerOps characters() {
        return simulation.access(CharacterControllerOps.class);
    }

    List<String> events() {
        return heard.stream().map(Heard::text).toList();
    }

    /** The height of what is under a point. */
    float groundAt(float x, float z) {
        return physics.raycast(new Position(x, 50, z), DOWN, 100, QueryFilter.SOLID)
                .orElseThrow()
                .point()
                .y();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        simulation.close();
    }
}
