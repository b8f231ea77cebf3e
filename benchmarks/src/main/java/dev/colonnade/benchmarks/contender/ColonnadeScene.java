package dev.colonnade.benchmarks.contender;

import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Step;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Renderer;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import java.util.stream.LongStream;
import org.joml.Vector3f;

/**
 * A whole engine frame on one thread: the step that moves the boxes, their world transforms, the upload and the draw
 * commands. The camera looks away from them. That changes nothing for the processor, since the device culls, and it
 * spares a software driver the drawing.
 */
final class ColonnadeScene implements MovingScene {
    @EntityClass(components = Movers.Velocity.class)
    interface Box extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("box");
    }

    private final Engine engine;

    ColonnadeScene(int count, Display display) {
        var game = Simulation.builder("boxes")
                .entityClasses(Box.class)
                .systems(ColonnadeScene.class)
                .threads(1);
        engine = Engine.builder(game).display(display).size(64, 64).open();
        engine.scene().setCamera(Camera.lookingAt(new Vector3f(0, 0, -5), new Vector3f(0, 0, -6)));
        for (int n = 0; n < count; n++) {
            engine.simulation()
                    .spawn(
                            Box.class,
                            new Position(n, n + 1, n + 2),
                            new Movers.Velocity(Workload.VX, Workload.VY, Workload.VZ));
        }
    }

    @EachChunk
    static void move(dev.colonnade.scene.PositionColumns position, VelocityColumnsView velocity, Step step) {
        position.addScaled(velocity, step.dt());
    }

    @Override
    public void prepare() {
        engine.renderer().ifPresent(Renderer::awaitIdle);
    }

    @Override
    public void frame() {
        engine.fixedFrame();
    }

    @Override
    public double sumPositions() {
        WorldTransforms transforms = engine.simulation().service(WorldTransforms.class);
        return LongStream.of(engine.simulation().query(Filter.with(Box.class)).toArray())
                .mapToObj(box -> transforms.position(box, new Vector3f()))
                .mapToDouble(at -> (double) at.x + at.y + at.z)
                .sum();
    }

    @Override
    public void close() {
        engine.close();
    }
}
