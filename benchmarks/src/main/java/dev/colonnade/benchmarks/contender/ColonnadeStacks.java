package dev.colonnade.benchmarks.contender;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.PhysicsBody;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.Simulation;
import java.util.Arrays;

/** The stacks as entities of an engine that draws nothing. A step is a whole frame of it. */
public final class ColonnadeStacks implements SlidingStacks {

    @EntityClass(behaviors = PhysicsBody.class)
    interface StackedBox extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("box");
        StackedBoxSpawn DEFAULTS = new StackedBoxSpawn().velocity(new Vector3(METRES_A_SECOND, 0, 0));
    }

    private final Engine engine;
    private final Physics physics;
    private final long[] boxes;

    public ColonnadeStacks(int count, int threads) {
        engine = Engine.builder(Simulation.builder("stacks")
                        .entityClasses(StackedBox.class)
                        .threads(threads))
                .display(Display.NONE)
                .open();
        physics = engine.simulation().service(Physics.class);
        Part floor = Part.at(new Shape.Box(FLOOR_SIDE_METRES, 2, FLOOR_SIDE_METRES), 0, -1, 0);
        physics.place(StaticCollider.of(floor).withFriction(0).withRestitution(0));
        boxes = new long[count];
        Arrays.setAll(boxes, box -> engine.simulation().spawn(StackedBox.class, SlidingStacks.startOf(box, count)));
    }

    @Override
    public void step() {
        engine.fixedFrame();
    }

    @Override
    public int awake() {
        return (int) Arrays.stream(boxes).filter(physics::isAwake).count();
    }

    @Override
    public Position positionOf(int box) {
        return engine.simulation().get(boxes[box], Position.class);
    }

    @Override
    public void close() {
        engine.close();
    }
}
