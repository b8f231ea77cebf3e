package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.mesh.Color;
import dev.colonnade.physics.debug.ColliderDebug;
import dev.colonnade.physics.debug.DebugCollider;
import dev.colonnade.render.internal.frame.LineBuffer;
import dev.colonnade.scene.OriginFocus;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.internal.draw.SceneFrames;
import java.lang.foreign.MemorySegment;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShownCollidersTest extends Yard {
    private static final Color RED = new Color(1, 0, 0);
    private static final Color GREEN = DebugCollider.USUAL_COLOR;
    private static final String[] KNIGHT = {
        "{name: 'body', mesh: 0, children: [1, 2], extras: {entity: 'a', collider: 'box'}}",
        "{name: 'head', mesh: 0, translation: [0, 2, 0], extras: {collider: 'sphere'}}",
        "{name: 'shield', mesh: 1, translation: [2, 0, 0], extras: {collider: 'mesh'}}",
        FLOOR
    };

    /** The box has 12 lines, the sphere 72 and the square 5. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            false                                      |  0 |  0
            true                                       | 89 |  0
            head                                       | 72 |  0
            {color: '#ff0000'}                         |  0 | 89
            {nodes: {head: '#ff0000', shield: false}}  | 12 | 72
            """)
    void aDefinitionChoosesThePartsAndTheirColours(String value, long green, long red) {
        play("entities: {a: {entity: Prop, debugCollider: " + value + "}}", KNIGHT);
        run(1);

        assertThat(count(GREEN)).isEqualTo(green);
        assertThat(count(RED)).isEqualTo(red);
        assertThat(lines()).hasSize((int) (green + red));
        assertThat(warnings).isEmpty();
    }

    @Test
    void aSpawnCanAskForItsColliderWhichIsDrawnWhereTheBodyIsUntilItIsGone() {
        play("", FLOOR);
        long first = simulation()
                .spawn(
                        Walker.class,
                        new Position(5, 3, 0),
                        DebugCollider.colored(RED).state());
        simulation().spawn("Barrel", Map.of("debugCollider", true, "shape", "BOX", "position", Map.of("y", 3)));
        run(120);

        assertThat(count(RED)).isEqualTo(100);
        assertThat(lines())
                .filteredOn(line -> line[7] == 1)
                .hasSize(12)
                .allSatisfy(line -> assertThat(Math.abs(line[1] - 0.5f)).isCloseTo(0.5f, closely()));

        simulation().despawn(first);
        assertThat(count(RED)).isZero();
    }

    @Test
    void linesAreInterpolatedWithTheirEntity() {
        play(
                "spawns: {a: {entity: Barrel, debugCollider: true, config: {gravityFactor: 0, velocity: {x: 60}}}}",
                "{extras: {spawn: 'a'}}");
        SceneFrames frames = new SceneFrames(simulation());
        run(3);

        assertThat(linesOf(frames.frame(1)).getFirst()[0]
                        - linesOf(frames.frame(0.25f)).getFirst()[0])
                .isCloseTo(0.75f, closely());
    }

    @Test
    void linesFollowTheOriginFromTheStepInWhichItShifts() {
        engine.close();
        engine = builder().largeWorldRendering(true).open();
        play(
                "spawns: {a: {entity: Barrel, config: {shape: box, gravityFactor: 0, velocity: {x: 60}}}}",
                "{translation: [1020, 0, 0], extras: {spawn: 'a'}}",
                "{mesh: 0, translation: [1000, 9, 0], extras: {collider: 'box'}}");
        simulation().add(the(Barrel.class), new OriginFocus());
        simulation().service(ColliderDebug.class).setShowingAll(true);
        SceneFrames frames = new SceneFrames(simulation());
        run(1);

        for (int step = 2; step < 9; step++) {
            run(1);
            double origin = simulation().resource(WorldOrigin.class).x();
            double barrel = 1020 + step - 0.5;
            assertThat(linesOf(frames.frame(0.5f)))
                    .hasSize(24)
                    .allSatisfy(line -> assertThat(Math.abs(origin + line[0] - (line[1] > 5 ? 1000 : barrel)))
                            .isCloseTo(0.5, within(0.01)));
        }
        assertThat(simulation().resource(WorldOrigin.class).x()).isEqualTo(1024);
    }

    @Test
    void theConsoleShowsAndHidesOneOrAllAndLeavesTheStateAlone() {
        play("entities: {a: {entity: Prop, debugCollider: true}}", KNIGHT);
        run(1);
        lines();
        long hash = simulation().stateHash();

        assertThat(Stream.of(
                                "hideCollider Yard-1",
                                "showCollider Yard-1 shield",
                                "showCollider Yard-1 {\"nodes\": {\"head\": false}}",
                                "colliders on",
                                "colliders off",
                                "showCollider Yard-1")
                        .map(command -> engine.console().execute(command) + " " + lines().size()))
                .containsExactly("ok 0", "ok 5", "ok 17", "ok 101", "ok 17", "ok 89");
        assertThat(simulation().stateHash()).isEqualTo(hash);
    }

    @Test
    void theSwitchForAllOutlastsALevelAndChangesNoResult() {
        String crate = "{mesh: 0, translation: [0, 3, 0], extras: {collider: 'box', collider_motion: 'dynamic'}}";
        long[] hashes = new long[2];
        for (int shown = 0; shown < 2; shown++) {
            close();
            open();
            simulation().service(ColliderDebug.class).setShowingAll(shown == 1);
            play("", FLOOR, crate);
            for (int step = 0; step < 60; step++) {
                run(1);
                assertThat(lines()).hasSize(24 * shown);
            }
            hashes[shown] = simulation().stateHash();
        }

        assertThat(hashes[1]).isEqualTo(hashes[0]);
    }

    @Test
    void mistakesAreNamedOnce() {
        play("entities: {a: {entity: Prop, debugCollider: haed}}", KNIGHT);
        simulation().spawn("Barrel", Map.of("debugCollider", Map.of("color", "red")));
        long prop = simulation().spawn(Prop.class);
        run(1);
        lines();
        lines();

        assertThat(warnings)
                .satisfiesExactlyInAnyOrder(
                        warning -> assertThat(warning).contains("Yard-1", "no part 'haed'", "'head'"),
                        warning -> assertThat(warning).contains("Yard-2", "'color' must be a colour"));
        assertThat(engine.console().execute("showCollider " + simulation().id(prop)))
                .contains("has no collider");
    }

    @Test
    void aDefinitionWithNoColliderToShowWarns() {
        play("spawns: {a: {entity: Prop, debugCollider: true}}", "{extras: {spawn: 'a'}}");

        assertThat(warnings).singleElement().asString().contains("Yard.yaml:4:", "'debugCollider' is ignored");
    }

    @Test
    void framesThatShowNothingMakeNoGarbageWhileBodiesComeAndGo() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        play("", FLOOR);
        simulation().spawnMany(Barrel.class, 1000);
        SceneFrames frames = new SceneFrames(simulation());
        long bytes = 0;
        for (int i = 0; i < 10; i++) {
            simulation().despawn(all(Barrel.class)[0]);
            // This updates the transforms, whose vectors are garbage until they are compiled.
            frames.awaitMeshes();
            long before = threads.getCurrentThreadAllocatedBytes();
            frames.frame(1);
            bytes = threads.getCurrentThreadAllocatedBytes() - before;
        }

        assertThat(bytes).isLessThan(1024);
    }

    private long count(Color color) {
        return lines().stream()
                .filter(line -> new Color(line[6], line[7], line[8]).equals(color))
                .count();
    }

    private List<float[]> lines() {
        return linesOf(new SceneFrames(simulation()).frame(1));
    }

    private static List<float[]> linesOf(dev.colonnade.render.internal.frame.Frame frame) {
        float[] values = new float[frame.lines().count() * LineBuffer.FLOATS_PER_LINE];
        frame.lines().copyTo(MemorySegment.ofArray(values));
        return IntStream.range(0, frame.lines().count())
                .mapToObj(i -> Arrays.copyOfRange(
                        values, i * LineBuffer.FLOATS_PER_LINE, (i + 1) * LineBuffer.FLOATS_PER_LINE))
                .toList();
    }
}
