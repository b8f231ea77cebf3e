package dev.colonnade.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.colonnade.camera.ArcRotateCamera;
import dev.colonnade.camera.CameraRig;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.input.Binding;
import dev.colonnade.input.DeviceState;
import dev.colonnade.input.Key;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.render.Camera;
import dev.colonnade.render.RenderException;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class EngineTest {
    @EntityClass
    interface Mote extends SceneEntity {}

    interface Jitter {
        @EachEntity
        static void jitter(PositionRef position, GameRandom random) {
            position.x(position.x() + random.nextFloat());
        }
    }

    private final SimulationBuilder game = Simulation.builder("motes")
            .entityClasses(Mote.class)
            .systems(Jitter.class)
            .stepSeconds(0.25);
    private final StubRenderer renderer = new StubRenderer();
    private final List<String> log = new ArrayList<>();

    @AutoClose
    private final Engine engine = Engine.builder(game).renderer(renderer).open();

    @Test
    void framesRunWholeStepsAndDrawTheRemainder() {
        engine.onStep(_ -> log.add("tick " + engine.simulation().tick()));

        engine.frame(0.125);
        engine.frame(0.4375);
        engine.fixedFrame();

        assertThat(log).containsExactly("tick 1", "tick 2", "tick 3");
        assertThat(renderer.interpolations).containsExactly(0.5f, 0.25f, 1f);
    }

    @Test
    void drawingLeavesTheStateAsInASimulationThatHasNoFrames() {
        try (Engine blind = Engine.builder(game).display(Display.NONE).open()) {
            Simulation bare = blind.simulation();
            bare.spawnMany(Mote.class, 3000);
            bare.advance(1.1);
            engine.simulation().spawnMany(Mote.class, 3000);
            engine.frame(1);
            engine.frame(0.1);

            assertThat(engine.simulation().stateHash()).isEqualTo(bare.stateHash());
        }
    }

    @Test
    void aFrameWithInputFamiliesAndSpawnsMakesNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // Vector code allocates until it is compiled.
        Simulation simulation = engine.rebuild(game.copy().simd(false).threads(1));
        engine.scene().draw(Mote.class, MeshConfig.of("box"));
        engine.scene().setCamera(new ArcRotateCamera());
        engine.input().bind(Binding.trigger("jump", Key.SPACE));
        long[] motes = new long[1500];
        simulation.spawnMany(Mote.class, motes);
        engine.onFrame(_ -> {
            engine.input().devices().key(Key.SPACE, simulation.tick() % 2 == 0);
            simulation.despawn(motes[1]);
            motes[1] = simulation.spawn(Mote.class);
            simulation.setParent(motes[1], motes[0]);
        });
        IntStream.range(0, 50).forEach(_ -> engine.fixedFrame());

        long before = threads.getCurrentThreadAllocatedBytes();
        IntStream.range(0, 200).forEach(_ -> engine.fixedFrame());

        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 200).isLessThan(200);
    }

    @Test
    void theHooksAndEventsOfALifeComeOnceAndInOrder() {
        engine.bus().on("game:*", event -> log.add(event.eventType()));
        engine.onTeardown(() -> log.add("teardown with " + engine.simulation().entityCount()));
        engine.onStart(() -> log.add("start"));
        engine.onStart(() -> log.add("removed")).close();
        engine.onBeforeStart(() -> log.add("before"));

        engine.start();
        engine.frame(0);
        engine.pause();
        engine.pause();
        engine.resume();
        engine.resume();
        engine.close();
        engine.close();

        assertThat(log)
                .containsExactly(
                        "before",
                        "start",
                        "game:started",
                        "game:paused",
                        "game:resumed",
                        "game:stopped",
                        "teardown with 0");
        assertThatIllegalStateException().isThrownBy(engine::start).withMessageContaining("does not start again");
        assertThatIllegalStateException().isThrownBy(engine::fixedFrame).withMessageContaining("closed");
    }

    @Test
    void aStartHookThatWouldNeverRunIsRefused() {
        engine.start();

        assertThatIllegalStateException()
                .isThrownBy(() -> engine.onStart(() -> {}))
                .withMessageContaining("never run");
        assertThatIllegalStateException().isThrownBy(() -> engine.onBeforeStart(() -> {}));
    }

    @Test
    void oneFailureInStoppingDoesNotStopTheRestAndTheFirstIsThrown() {
        Simulation simulation = engine.simulation();
        engine.onTeardown(() -> {
            throw new IllegalStateException("first");
        });
        engine.onTeardown(() -> log.add("hook, renderer closed: " + renderer.closed));
        renderer.onClose = () -> {
            assertThatIllegalStateException().isThrownBy(simulation::entityCount);
            throw new IllegalStateException("second");
        };

        assertThatThrownBy(engine::close)
                .hasMessage("first")
                .hasSuppressedException(new IllegalStateException("second"));
        assertThat(log).containsExactly("hook, renderer closed: false");
        assertThat(renderer.closed).isTrue();
    }

    @Test
    void closingInsideAFrameWaitsForItsEnd() {
        engine.onFrame(_ -> engine.close());

        engine.run();

        assertThat(renderer.interpolations).hasSize(1);
        assertThat(renderer.closed).isTrue();
    }

    @Test
    void aPauseStopsStepsTimerAndGameCallbacksButNotDrawing() {
        engine.onFrame(seconds -> log.add("game " + seconds));
        engine.onEveryFrame(seconds -> log.add("real " + seconds));

        engine.pause();
        engine.frame(1);
        engine.fixedFrame();
        engine.resume();
        engine.frame(0.5);

        assertThat(log).containsExactly("real 1.0", "real 0.25", "game 0.5", "real 0.5");
        assertThat(engine.simulation().tick()).isEqualTo(2);
        assertThat(engine.timer().seconds()).isEqualTo(0.5);
        assertThat(renderer.interpolations).hasSize(3);
    }

    @Test
    void theTimeScaleMultipliesGameTimeAndMustBeFiniteAndNotNegative() {
        engine.onFrame(seconds -> log.add("game " + seconds));
        engine.onEveryFrame(seconds -> log.add("real " + seconds));

        engine.setTimeScale(0.5);
        engine.frame(1);

        assertThat(log).containsExactly("game 0.5", "real 1.0");
        assertThat(engine.simulation().tick()).isEqualTo(2);
        for (double wrong : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> engine.setTimeScale(wrong))
                    .withMessageContaining("time scale");
        }
        assertThat(engine.timeScale()).isEqualTo(0.5);
    }

    @Test
    void aCallbackMayRemoveALaterOneAndAddOneForTheNextFrame() {
        Subscription[] later = new Subscription[1];
        Subscription first = engine.onFrame(_ -> {
            later[0].close();
            engine.onFrame(_ -> log.add("added"));
        });
        later[0] = engine.onFrame(_ -> log.add("removed"));

        engine.frame(0);
        assertThat(log).isEmpty();
        first.close();
        engine.frame(0);

        assertThat(log).containsExactly("added");
    }

    @Test
    void aSimulationBuiltFromASnapshotBindsWithItsSceneAndFreesRetiredIds() {
        Simulation old = engine.simulation();
        Scene scene = engine.scene();
        old.despawn(old.spawn("Mote", Map.of(), "turret"));
        engine.pause();
        Simulation replacement = old.buildFromSnapshot(old.snapshot());

        try (Simulation former = engine.bind(replacement)) {
            replacement.spawn("Mote", Map.of(), "turret");
            engine.frame(1);
            engine.resume();
            engine.frame(0.5);

            assertThat(former).isSameAs(old);
            assertThat(old.tick()).isZero();
            assertThat(engine.simulation().tick()).isEqualTo(2);
            assertThat(engine.scene()).isSameAs(scene);
        }
    }

    @Test
    void aRebuildFromAHandlerClosesTheOldSimulationAndKeepsSubscribersAndBindings() {
        Simulation old = engine.simulation();
        engine.input().bind(Binding.trigger("restart", Key.R));
        engine.bus().on("action:restart", _ -> engine.rebuild(game).spawn(Mote.class));

        for (int i = 0; i < 2; i++) {
            Simulation before = engine.simulation();
            engine.input().devices().key(Key.R, true);
            engine.input().devices().key(Key.R, false);
            engine.fixedFrame();
            assertThat(engine.simulation()).isNotSameAs(before);
        }

        assertThat(engine.simulation().entityCount()).isOne();
        assertThatIllegalStateException().isThrownBy(old::entityCount);
    }

    @Test
    void aFailedRebuildOrAForeignSimulationChangesNothing() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> engine.rebuild(game.copy().systems(Jitter.class)));
        try (Simulation foreign = game.build()) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> engine.bind(foreign))
                    .withMessageContaining("build");
        }
        try (Simulation sceneless = game.copy().bus(engine.bus()).build()) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> engine.bind(sceneless))
                    .withMessageContaining("build");
        }

        engine.fixedFrame();
        assertThat(engine.simulation().tick()).isOne();
    }

    @Test
    void runEndsWhenTheWindowIsClosed() {
        engine.onFrame(_ -> renderer.closeRequested = renderer.interpolations.size() == 6);

        engine.run();

        assertThat(renderer.interpolations).hasSize(7);
    }

    @Test
    void anotherThreadMayPassTasksAndQuitButNothingElse() {
        try (Engine server =
                Engine.builder(game).display(Display.NONE).frameCap(1000).open()) {
            CompletableFuture<Void> other = CompletableFuture.runAsync(() -> {
                server.execute(() -> server.simulation().spawn(Mote.class));
                server.execute(server::quit);
                server.pause();
            });

            server.run();

            assertThat(server.simulation().entityCount()).isOne();
            assertThatThrownBy(other::join).hasMessageContaining("Pass it a task with execute");
        }
    }

    @Test
    void aResizeIsAnEventAndReachesTheCameraRig() {
        engine.bus().on(WindowResizedView.class, size -> log.add("event " + size.width()));
        Camera camera = Camera.lookingAt(new Vector3f(7, 0, 0), new Vector3f());
        engine.scene().setCamera(new CameraRig() {
            @Override
            public Camera update(DeviceState devices, double seconds) {
                return camera;
            }

            @Override
            public void resized(int width, int height) {
                log.add("rig " + width);
            }
        });

        engine.frame(0);
        renderer.width = 50;
        engine.frame(0);
        engine.frame(0);

        assertThat(log).containsExactly("rig 100", "event 50", "rig 50");
        assertThat(engine.scene().camera()).isSameAs(camera);
    }

    @Test
    void aSimulationThatCannotBeBuiltLeavesNoRendererOpen() {
        StubRenderer second = new StubRenderer();

        assertThatIllegalArgumentException()
                .isThrownBy(Engine.builder(game.copy().systems(Jitter.class)).renderer(second)::open);
        assertThat(second.closed).isTrue();
    }

    @Test
    void aMissingRendererNamesTheDependency() {
        assertThatThrownBy(Engine.builder(game).display(Display.OFF_SCREEN)::open)
                .isInstanceOf(RenderException.class)
                .hasMessageContaining("colonnade-render-vulkan");
    }
}
