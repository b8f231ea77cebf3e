package dev.colonnade.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.camera.ArcRotateCamera;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Light;
import dev.colonnade.render.View;
import dev.colonnade.render.internal.frame.Frame;
import dev.colonnade.scene.SceneEvents.OriginShifted;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.scene.internal.transform.LargeWorld;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.SavedSimulation;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.spatial.Pick;
import dev.colonnade.spatial.Picker;
import dev.colonnade.trigger.TriggerContacts;
import dev.colonnade.trigger.TriggerZone;
import dev.colonnade.trigger.Triggers;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LargeWorldTest {

    private static final Mesh BOX = Mesh.of(Shapes.box(1, 1, 1), Material.of(Color.WHITE));
    private static final Mesh BALL = Mesh.of(Shapes.sphere(1), Material.of(Color.WHITE));
    private static final OriginFocus FOCUS = new OriginFocus();

    @Component
    record Pace(float metresPerStep) {}

    @Event("stamp")
    record Stamp(float x) {}

    @State
    record Footprint(float footprintX) {}

    /** Keeps a place that an event of the step has named. */
    @Behavior
    static final class Tracking {
        @OnEvent
        void note(StampView stamp, FootprintRef print, PositionView position) {
            assertThat(stamp.x()).isEqualTo(position.x());
            print.footprintX(stamp.x());
        }

        @OnEvent
        void follow(OriginShiftedView shift, FootprintRef print) {
            print.footprintX(print.footprintX() - shift.x());
        }
    }

    @EntityClass(components = Pace.class, behaviors = Tracking.class)
    interface Walker extends SceneEntity {
        MeshConfig MESH = MeshConfig.of(BOX);
    }

    @EntityClass(components = Position.class)
    interface Ledger {}

    interface Walking {
        @EachEntity
        static void walk(long self, PositionRef position, PaceView pace, StampEmitter stamp) {
            if (pace.metresPerStep() != 0) {
                position.x(position.x() + pace.metresPerStep());
                stamp.emitTo(self, position.x());
            }
        }
    }

    private final SimulationBuilder game =
            Simulation.builder("far").entityClasses(Walker.class, Ledger.class).systems(Walking.class);

    @AutoClose
    private final Engine engine =
            Engine.builder(game).display(Display.NONE).largeWorldRendering(true).open();

    private final Simulation simulation = engine.simulation();
    private final Scene scene = engine.scene();
    private final SceneFrames frames = new SceneFrames(simulation);

    @Test
    void theOriginFollowsTheOldestFocusAndMovesOnlyTheRootsOfTheScene() {
        long focus = simulation.spawn(Walker.class, new Position(1020, -200, 100), new Pace(3), FOCUS);
        long child = simulation.spawn(Walker.class, new Position(1, 2, 3));
        long ledger = simulation.spawn(Ledger.class, new Position(7, 7, 7));
        long listed = simulation.spawn(Walker.class, new Position(-5000.1f, 0, 0), FOCUS);
        simulation.setParent(child, focus);
        simulation.setParent(listed, ledger);
        List<OriginShifted> shifts = shifts();

        simulation.step();
        assertThat(origin()).isEqualTo(WorldOrigin.ZERO);
        simulation.step();

        assertThat(origin()).isEqualTo(new WorldOrigin(1024, -256, 0));
        assertThat(shifts).containsExactly(new OriginShifted(1024, -256, 0));
        assertThat(List.of(focus, child, ledger, listed))
                .extracting(entity -> simulation.get(entity, Position.class))
                .containsExactly(
                        new Position(2, 56, 100),
                        new Position(1, 2, 3),
                        new Position(7, 7, 7),
                        new Position(-5000.1f - 1024f, 256, 0));
        assertThat(simulation.get(focus, Footprint.class).footprintX()).isEqualTo(2);
    }

    @Test
    void aRiderIsFollowedByItsMountAndAFocusThatIsNowhereNotAtAll() {
        long mount = simulation.spawn(Walker.class, new Position(Float.NaN, 0, 5000));
        simulation.setParent(simulation.spawn(Walker.class, FOCUS), mount);
        simulation.step();
        assertThat(origin()).isEqualTo(WorldOrigin.ZERO);

        simulation.set(mount, new Position(0, 0, 5000));
        simulation.step();
        assertThat(origin()).isEqualTo(new WorldOrigin(0, 0, 5120));
    }

    @Test
    void withTheOptionOffTheOriginStaysAtZero() {
        try (Engine small = Engine.builder(game).display(Display.NONE).open()) {
            small.simulation().spawn(Walker.class, new Position(1e5f, 0, 0), FOCUS);
            small.fixedFrame();
            assertThat(small.simulation().resource(WorldOrigin.class)).isEqualTo(WorldOrigin.ZERO);
        }
    }

    @Test
    void aMillimetreAStepIsEvenAHundredKilometresOutAndAFollowingCameraHoldsItStill() {
        long walker = simulation.spawn(Walker.class, new Position(100_000, 0, 0), FOCUS);
        scene.place(BALL, new Matrix4f().translation(100_002, 0, 0));
        ArcRotateCamera camera = new ArcRotateCamera(Math.PI / 2, Math.PI / 2, 5);
        scene.setCamera(camera);
        simulation.step();
        simulation.set(walker, new Pace(0.001f));
        Vector3d target = new Vector3d();

        for (int step = 0; step < 200; step++) {
            simulation.step();
            for (float between : new float[] {0.25f, 0.75f}) {
                camera.setTarget(simulation.service(WorldTransforms.class).drawnAbsolute(walker, between, target));
                SceneContents.of(engine.simulation()).moveCamera(engine.input().state(), 100, 100, 0);

                List<Float> seen = alongXFromCamera(between);

                assertThat(seen.get(0)).isCloseTo(2 - 0.001f * (step + between), within(1e-5f * (step + 2)));
                assertThat(seen.get(1)).isCloseTo(0, within(1e-5f));
            }
        }
    }

    @Test
    void theFrameOfAShiftShowsNoJumpAndARollbackAcrossItChangesNothing() {
        long walker = simulation.spawn(Walker.class, new Position(1021, 0, 0), new Pace(2), FOCUS);
        simulation.setParent(simulation.spawn(Walker.class, new Position(0.5f, 0, 0)), walker);
        simulation.spawn(Walker.class, new Position(1040, 0, 0));
        scene.place(BALL, new Matrix4f().translation(1030, 0, 0));
        scene.addLight(Light.point(new Vector3f(1025, 0, 0), Color.WHITE, 1, 9));
        scene.setCamera(Camera.lookingAt(new Vector3f(1020, 0, 9), new Vector3f(1020, 0, 0)));
        List<OriginShifted> shifts = shifts();
        History history = simulation.keepHistory(3);
        simulation.step();
        assertThat(alongXFromCamera(1)).containsExactly(10f, 3f, 3.5f, 20f);
        long revision = frames.frame(0).instances().getFirst().originsRevision();

        simulation.step();
        long hash = simulation.stateHash();

        for (int rolledBack = 0; rolledBack < 3; rolledBack++) {
            history.rollBack(rolledBack);
            assertThat(alongXFromCamera(0)).containsExactly(10f, 3f, 3.5f, 20f);
            assertThat(alongXFromCamera(1)).containsExactly(10f, 5f, 5.5f, 20f);
            assertThat(simulation.stateHash()).isEqualTo(hash);
        }
        assertThat(((Light.Point) frames.frame(0).lights().getFirst())
                        .position()
                        .x())
                .isEqualTo(1);
        assertThat(frames.frame(0).instances().getFirst().originsRevision()).isNotEqualTo(revision);
        simulation.step();
        assertThat(shifts).hasSize(1);
    }

    @Test
    void loadingGoesBackAndForthAcrossAShift() {
        simulation.spawn(Walker.class, new Position(1023, 0, 0), new Pace(2), FOCUS);
        scene.place(BALL, new Matrix4f().translation(1030, 0, 0));
        SavedSimulation before = simulation.snapshot().toSaved();
        simulation.step();
        SavedSimulation after = simulation.snapshot().toSaved();
        long hash = simulation.stateHash();

        simulation.load(before);
        assertThat(alongXFromCamera(0)).containsExactly(1030f, 1023f);
        simulation.load(after);
        assertThat(alongXFromCamera(0)).containsExactly(1030f, 1025f);
        assertThat(simulation.stateHash()).isEqualTo(hash);
    }

    @Test
    void pickingScreenCoordinatesAndLevelsOfDetailMeetEntitiesWhereTheyAre() {
        long walker = simulation.spawn(Walker.class, new Position(100_000, 0, 0), FOCUS);
        scene.setCamera(Camera.lookingAt(new Vector3f(100_000, 0, 5), new Vector3f(100_000, 0, 0)));
        Mesh detail = BALL.beyond(50, BOX);
        scene.place(detail, new Matrix4f().translation(100_010, 0, 0));
        scene.draw(Walker.class, detail);
        simulation.step();

        Pick pick = simulation
                .service(Picker.class)
                .pickEntity(engine.viewport(), 640, 360)
                .orElseThrow();

        assertThat(pick.entity()).isEqualTo(walker);
        assertThat(engine.viewport().worldToScreen(pick.point())).contains(new Vector2f(640, 360));
        assertThat(Drawn.in(frames.frame(1))).extracting(Drawn::mesh).containsExactly(detail, detail);
    }

    @Test
    void viewsAndSpotAndAreaLightsAreMeasuredFromTheOrigin() {
        Vector3f far = new Vector3f(102_401, 2, 3);
        Vector3f down = new Vector3f(0, -1, 0);
        scene.setView("map", View.inRegion(Camera.lookingAt(far, new Vector3f()).orthographic(20, 90), 0, 0, 1, 1));
        scene.addLight(Light.spot(far, down, Color.WHITE, 1, 5, 1));
        scene.addLight(Light.rectArea(far, down, Color.WHITE, 1, 2, 3));
        assertThat(frames.frame(1).views().getFirst().camera().position()).isEqualTo(far);
        simulation.spawn(Walker.class, new Position(102_400, 0, 0), FOCUS);

        simulation.step();

        Vector3f near = new Vector3f(1, 2, 3);
        Frame frame = frames.frame(1);
        assertThat(frame.views().getFirst().camera())
                .extracting("position", "orthoHeight")
                .containsExactly(near, 20f);
        assertThat(frame.lights()).extracting("position").containsExactly(near, near);
        assertThat(scene.removeView("map")).isTrue();
        assertThat(frames.frame(1).views()).isEmpty();
    }

    @Test
    void aTriggerStaysWhereItIsAndAShiftInsideItTellsNothing() {
        SimulationBuilder bare = SceneSetup.addTo(game, AssetRoots.folder(Path.of("")));
        try (Simulation level = Triggers.addTo(LargeWorld.addTo(bare)).build()) {
            level.service(Triggers.class)
                    .add(TriggerZone.of("pass", new Bounds(new Vector3f(1020, -1, -1), new Vector3f(1030, 1, 1))));
            long walker = level.spawn(Walker.class, new Position(1016, 0, 0), new Pace(2), FOCUS);
            List<Double> inside = new ArrayList<>();
            for (int step = 0; step < 12; step++) {
                double x = level.resource(WorldOrigin.class).absolute(level.get(walker, Position.class)).x;
                level.step();
                level.resource(TriggerContacts.class).contacts().forEach(_ -> inside.add(x));
            }
            assertThat(inside).containsExactly(1020.0, 1022.0, 1024.0, 1026.0, 1028.0, 1030.0);
            assertThat(level.resource(WorldOrigin.class).x()).isEqualTo(1024);
        }
    }

    @Test
    void stepsAndFramesWithoutAShiftWriteNoPositionAndMakeNoGarbage() {
        simulation.spawn(Walker.class, new Position(100_000, 0, 0), FOCUS);
        scene.addLight(Light.point(new Vector3f(), Color.WHITE, 1, 9));
        simulation.systems().setEnabled("Walking.walk", false);
        stepAndDraw(200);
        Query moved = simulation.query(Filter.with(SceneEntity.class).changed(Position.class));
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        long before = threads.getCurrentThreadAllocatedBytes();
        stepAndDraw(200);

        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 200).isLessThan(16);
        assertThat(moved.refresh().size()).isZero();
    }

    private void stepAndDraw(int steps) {
        for (int i = 0; i < steps; i++) {
            simulation.step();
            frames.frame(0.5f);
        }
    }

    /** Placed meshes and then entities, as a renderer computes them. */
    private List<Float> alongXFromCamera(float between) {
        Frame frame = frames.frame(between);
        return Drawn.in(frame).stream()
                .map(drawn -> drawn.previous().m30()
                        + (drawn.current().m30() - drawn.previous().m30()) * between
                        - frame.camera().position().x())
                .toList();
    }

    private List<OriginShifted> shifts() {
        List<OriginShifted> shifts = new ArrayList<>();
        engine.bus().on(OriginShiftedView.class, shift -> shifts.add(shift.get()));
        return shifts;
    }

    private WorldOrigin origin() {
        return simulation.resource(WorldOrigin.class);
    }
}
