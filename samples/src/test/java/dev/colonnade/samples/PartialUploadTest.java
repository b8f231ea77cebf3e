package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.Screenshot;
import dev.colonnade.render.internal.FrameRenderer;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** A renderer copies only the transforms that changed, which must never show. */
class PartialUploadTest {
    @EntityClass
    interface Brick extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("box").with("width", 2);
    }

    @EntityClass
    interface Plank extends Brick {}

    private static final int CHANGES = 40;

    @Test
    void everyFrameLooksAsItDoesOnARendererThatHasSeenNoOther() {
        Outcome.assumeRendering();
        try (Engine engine = open()) {
            Simulation simulation = engine.simulation();
            engine.scene().addDaylight();
            engine.scene().setCamera(Camera.lookingAt(new Vector3f(0, 0, 14), new Vector3f()));
            long[] all = {
                simulation.spawn(Brick.class),
                simulation.spawn(Plank.class, new Position(3, 0, 0)),
                simulation.spawn(Plank.class, new Position(0, 3, 0))
            };
            SceneFrames frames = new SceneFrames(simulation);
            GameRandom random = new GameRandom(7);
            Snapshot start = simulation.snapshot();
            try (Engine other = open()) {
                for (int turn = 0; turn < CHANGES; turn++) {
                    long entity = all[random.wholeBetween(0, 2)];
                    switch (random.wholeBetween(0, 6)) {
                        case 0, 1 ->
                            simulation.set(entity, new Position(random.between(-3, 3), random.between(-3, 3), 0));
                        case 2 -> simulation.set(entity, Rotation.around(0, 0, 1, random.between(0, 3)));
                        case 3 -> simulation.setParent(all[2], random.chance(0.5) ? all[0] : Entities.NONE);
                        case 4 -> simulation.restore(start);
                        default -> {}
                    }
                    engine.frame(0.7 * simulation.stepSeconds());

                    FrameRenderer fresh = (FrameRenderer) other.renderer().orElseThrow();
                    other.frame(0);
                    fresh.render(frames.frame(engine.interpolation()));
                    assertThat(pixels(engine.renderer().orElseThrow()))
                            .as("turn " + turn)
                            .isEqualTo(pixels(fresh));
                }
            }
        }
    }

    private static int[] pixels(Renderer renderer) {
        Screenshot shot = renderer.screenshot();
        return IntStream.range(0, shot.width() * shot.height())
                .map(i -> shot.rgb(i % shot.width(), i / shot.width()))
                .toArray();
    }

    private static Engine open() {
        return Engine.builder(Simulation.builder("bricks").entityClasses(Brick.class, Plank.class))
                .display(Display.OFF_SCREEN)
                .size(96, 96)
                .open();
    }
}
