package dev.colonnade.scene;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.sun.management.ThreadMXBean;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.render.Layers;
import dev.colonnade.render.Outline;
import dev.colonnade.render.View;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.render.internal.frame.OutlineMark;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.lang.foreign.MemorySegment;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.groups.Tuple;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a renderer that keeps its copies from frame to frame is told. */
class FrameColumnsTest {
    private static final Mesh BOX = Mesh.of(Shapes.box(1, 1, 1), Material.of(Color.WHITE));
    private static final List<Class<? extends Record>> COLUMNS = List.of(Layers.class, OutlineMark.class, Charge.class);

    @Component
    record Charge(int volts) {}

    @EntityClass
    interface Barrel extends SceneEntity {}

    private record Column(InstanceBlock block, Object name) {}

    private record Copy(long revision, List<Integer> words) {}

    private final SceneContents scene = new SceneContents(new AssetManager(AssetRoots.folder(Path.of(""))));
    private final Outlines outlines = scene.outlines();
    private final Map<Column, Copy> copies = new HashMap<>();

    @AutoClose
    private final Simulation simulation = SceneSetup.addTo(
                    Simulation.builder("scene").entityClasses(Barrel.class), scene)
            .build();

    private final SceneFrames frames = new SceneFrames(simulation);

    @BeforeEach
    void describe() {
        scene.draw(Barrel.class, BOX);
        outlines.define("chosen", Outline.DEFAULTS);
        outlines.define("hovered", new Outline(Color.WHITE, 4, 0));
    }

    @Test
    void onlyTheColumnsThatChangedAreCopiedAgain() {
        long barrel = simulation.spawn(Barrel.class, new Charge(3), new Layers(2));
        PlacedMesh placed = scene.place(BOX, new Matrix4f());
        simulation.step();
        copied();
        simulation.step();
        simulation.step();
        copied();

        simulation.step();
        assertThat(copied()).isEmpty();
        simulation.set(barrel, new Charge(4));
        assertThat(copied()).containsExactly(Charge.class);
        assertThat(column(Charge.class)).containsExactly(4);
        simulation.set(barrel, new Visibility(false));
        assertThat(copied()).contains("meshes").doesNotContain(Charge.class, Layers.class);
        placed.move(new Matrix4f().translation(1, 0, 0));
        assertThat(copied()).containsExactly("origins");
        placed.setLayers(6);
        assertThat(copied()).containsExactly(Layers.class);
        assertThat(column(Layers.class)).containsExactly(6, 2);
        outlines.highlightEntity("chosen", barrel);
        assertThat(copied()).containsExactly(OutlineMark.class);
    }

    @Test
    void noRevisionStaysWhileItsColumnChangesWhateverIsDone() {
        Random random = new Random(3);
        List<PlacedMesh> placed = new ArrayList<>();
        Snapshot snapshot = simulation.snapshot();
        for (int round = 0; round < 1500; round++) {
            long[] all = simulation.query(Filter.with(Barrel.class)).toArray();
            long some = all.length == 0 ? simulation.spawn(Barrel.class) : all[random.nextInt(all.length)];
            switch (random.nextInt(12)) {
                case 0 -> simulation.spawn(Barrel.class, new Charge(round), new Position(round, 0, 0));
                case 1 -> simulation.spawn(Barrel.class, new Layers(round), new Scale(round, 1, 1));
                case 2, 3 -> simulation.despawn(some);
                case 4 -> simulation.set(some, new Visibility(random.nextBoolean()));
                case 5 -> outlines.highlightEntity(random.nextBoolean() ? "chosen" : "hovered", some);
                case 6 -> simulation.setParent(simulation.spawn(Barrel.class), some);
                case 7 -> snapshot = simulation.snapshot();
                case 8 -> simulation.restore(snapshot);
                case 9 ->
                    placed.add(scene.place(
                            BOX, new Matrix4f().translation(round, 0, 0).scale(round)));
                case 10 ->
                    placed.stream()
                            .skip(random.nextInt(placed.size() + 1))
                            .limit(2)
                            .forEach(PlacedMesh::remove);
                default -> simulation.step();
            }
            if (random.nextBoolean()) {
                copied();
            }
        }
        assertThat(copies.keySet()).extracting(Column::name).containsAll(COLUMNS);
    }

    @Test
    void placedMeshesComeAndGoAndTakeTheirMeshesWithThem() {
        List<PlacedMesh> tiles = IntStream.range(0, 2500)
                .mapToObj(i -> scene.place(
                        Mesh.of(Shapes.ground(1, 1), Material.of(Color.WHITE)), new Matrix4f().translation(i, 0, 0)))
                .toList();
        frames.frame(1);

        IntStream.range(0, 2500)
                .filter(i -> i != 7 && i != 2499)
                .forEach(i -> tiles.get(i).remove());
        tiles.get(7).setMesh(BOX);

        Mesh last = tiles.getLast().mesh();
        assertThat(Drawn.in(frames.frame(1)))
                .extracting(Drawn::mesh, drawn -> drawn.current().m30())
                .containsExactlyInAnyOrder(Tuple.tuple(BOX, 7f), Tuple.tuple(last, 2499f));
        assertThat(frames.frame(1).meshes()).containsOnly(BOX, last, Mesh.EMPTY);
        tiles.getFirst().remove();
        assertThatIllegalStateException()
                .isThrownBy(() -> tiles.getFirst().setLayers(2))
                .withMessageContaining("removed");
    }

    @Test
    void descendantsShareAnOutlineUnlessTheyHaveTheirOwn() {
        long[] barrels = IntStream.range(0, 4)
                .mapToLong(_ -> simulation.spawn(Barrel.class))
                .toArray();
        simulation.setParent(barrels[1], barrels[0]);
        simulation.setParent(barrels[2], barrels[1]);
        long hash = simulation.stateHash();

        outlines.highlightEntity("chosen", barrels[0]);
        assertThat(column(OutlineMark.class)).containsExactly(1, 1, 1, 0);
        outlines.highlightEntity("hovered", barrels[0]);
        outlines.highlightEntity("chosen", barrels[2]);
        assertThat(column(OutlineMark.class)).containsExactly(2, 2, 1, 0);
        assertThat(simulation.stateHash()).isEqualTo(hash);
        simulation.setParent(barrels[3], barrels[1]);
        assertThat(column(OutlineMark.class)).containsExactly(2, 2, 1, 2);
        outlines.unhighlightEntity("hovered", barrels[0]);
        assertThat(column(OutlineMark.class)).containsExactly(1, 1, 1, 1);
        outlines.highlightEntity("hovered", barrels[0]);
        outlines.remove("chosen");
        assertThat(column(OutlineMark.class)).containsExactly(1, 1, 1, 1);
        assertThat(frames.frame(1).outlines()).containsExactly(outlines.style("hovered"));
        outlines.unhighlightEntity(barrels[0]);
        assertThat(column(OutlineMark.class)).isEmpty();
        assertThat(frames.frame(1).outlines()).isEmpty();
    }

    @Test
    void aHighlightDoesNotPassToTheNextEntityInItsSlot() {
        long first = simulation.spawn(Barrel.class);
        int slot = simulation.slotOf(first);
        outlines.highlightEntity("chosen", first);
        outlines.highlightEntity("chosen", Entities.NONE);
        assertThat(column(OutlineMark.class)).containsExactly(1);

        simulation.despawn(first);

        assertThat(simulation.slotOf(simulation.spawn(Barrel.class))).isEqualTo(slot);
        assertThat(column(OutlineMark.class)).isEmpty();
        assertThat(outlines.isHighlighted("chosen", first)).isFalse();
    }

    @Test
    void anUnknownLayerIsNamedWithTheNearest() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> outlines.highlightEntity("choosen", Entities.NONE))
                .withMessage("The scene has no outline layer 'choosen'. Did you mean 'chosen'?");
    }

    @Test
    void framesWithOutlinesViewsAndMovingPlacementsMakeNoGarbage() {
        long barrel = simulation.spawn(Barrel.class, new Charge(1));
        PlacedMesh placed = scene.place(BOX, new Matrix4f());
        scene.setView("inset", View.inRegion(scene.camera(), 0, 0, 0.5f, 0.5f));
        Matrix4f place = new Matrix4f();
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 20; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 100; i++) {
                placed.move(place.translate(1, 0, 0));
                outlines.unhighlightEntity(barrel);
                outlines.highlightEntity(i % 2 == 0 ? "chosen" : "hovered", barrel);
                frames.frame(1).instances().getLast().columns(Charge.class);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    /** The names of the columns whose revisions are new. Any other must still be what was copied. */
    private List<Object> copied() {
        List<Object> names = new ArrayList<>();
        for (InstanceBlock block : frames.frame(1).instances()) {
            Map<Object, Copy> now = new LinkedHashMap<>();
            now.put("meshes", new Copy(block.meshIndicesRevision(), words(block, block.meshIndices(), 0)));
            now.put("axes", new Copy(block.axesRevision(), words(block, block.current(), 0)));
            now.put(
                    "origins",
                    new Copy(block.originsRevision(), words(block, block.current(), InstanceBlock.AXIS_COLUMNS)));
            COLUMNS.forEach(type ->
                    now.put(type, new Copy(block.revision(type), words(block, block.columns(type), 0))));
            now.forEach((name, copy) -> {
                Copy before = copies.put(new Column(block, name), copy);
                if (before != null && before.revision() == copy.revision()) {
                    assertThat(copy.words()).as("%s", name).isEqualTo(before.words());
                } else {
                    names.add(name);
                }
            });
        }
        return names;
    }

    private List<Integer> column(Class<? extends Record> type) {
        return frames.frame(1).instances().stream()
                .flatMap(block -> words(block, block.columns(type), 0).stream())
                .toList();
    }

    private static List<Integer> words(InstanceBlock block, @Nullable MemorySegment columns, long column) {
        return IntStream.range(0, columns == null ? 0 : block.count())
                .mapToObj(row -> columns.get(JAVA_INT, column * InstanceBlock.COLUMN_STRIDE_BYTES + 4L * row))
                .toList();
    }
}
