package dev.colonnade.scene;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Layers;
import dev.colonnade.render.View;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.Simulation;
import java.lang.foreign.ValueLayout;
import java.nio.file.Path;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PlacedBatchTest {
    private static final Mesh BOX = Mesh.of(Shapes.box(1, 1, 1), Material.of(Color.WHITE));
    private static final Mesh NEAR_BOX = BOX.beyond(50, Mesh.EMPTY);

    private final SceneContents scene = new SceneContents(new AssetManager(AssetRoots.folder(Path.of("."))));

    @AutoClose
    private final Simulation simulation =
            SceneSetup.addTo(Simulation.builder("batches"), scene).build();

    private final SceneFrames frames = new SceneFrames(simulation);

    @Test
    void instancesAreDrawnOnceSetWithTheirTintsAndCanBeHiddenAndShownAgain() {
        PlacedBatch batch = scene.placeMany(BOX, 300);
        assertThat(batch.size()).isEqualTo(300);
        assertThat(places()).isEmpty();

        batch.set(1, new Matrix4f().translation(1, 0, 0));
        batch.set(299, new Matrix4f().translation(2, 0, 0).scale(3));
        batch.setTint(299, 1, 0, 0);
        assertThat(Drawn.in(frames.frame(1))).extracting(Drawn::tint).containsExactly(Color.WHITE, new Color(1, 0, 0));
        assertThat(Drawn.in(frames.frame(1)).getLast().current().m11()).isEqualTo(3);

        batch.setVisible(1, false);
        assertThat(places()).containsExactly(2f);
        batch.setVisible(1, true);
        assertThat(places()).containsExactlyInAnyOrder(1f, 2f);
    }

    @Test
    void onlyRunsNearACameraReachTheRenderer() {
        row(NEAR_BOX, 100_000);
        lookFrom(50_000);
        assertThat(frames.frame(1).instances()).hasSize(1);
        assertThat(places()).hasSize(101).contains(49_950f, 50_050f);

        scene.setView("map", View.inRegion(cameraAt(100), 0, 0, 1, 1));
        assertThat(frames.frame(1).instances()).hasSize(2);
    }

    @Test
    void aMovingCameraLeavesTheRunsThatStayNearAsTheyAre() {
        row(BOX.beyond(1000, Mesh.EMPTY), 10_000);
        lookFrom(5000);
        List<InstanceBlock> before = List.copyOf(frames.frame(1).instances());
        long revisions = before.stream().mapToLong(InstanceBlock::axesRevision).sum();

        lookFrom(5000 + PlacedBatch.RUN_LENGTH);

        assertThat(frames.frame(1).instances()).isEqualTo(before);
        assertThat(before.stream().mapToLong(InstanceBlock::axesRevision).sum()).isEqualTo(revisions + 1);
        assertThat(places()).hasSize(2001).contains(6256f);
    }

    @Test
    void aCameraThatWalksThereAndBackMissesNothingAndSeesWhatIsMovedToIt() {
        PlacedBatch batch = row(NEAR_BOX, 3000);
        for (int step = -400; step <= 400; step++) {
            float x = 2900 - 7 * Math.abs(step);
            lookFrom(x);
            assertThat(places()).contains(x - 50, x + 50);
        }

        batch.set(2999, new Matrix4f().translation(100.5f, 0, 0));

        assertThat(places()).contains(100.5f);
    }

    @Test
    void instancesFollowTheOrigin() {
        scene.placeMany(BOX, 1).set(0, new Matrix4f().translation(1030, 0, 0));
        frames.frame(1);

        simulation.setResource(new WorldOrigin(1024, 0, 0));
        simulation.step();

        assertThat(places()).containsExactly(6f);
    }

    @Test
    void anotherMeshOrOtherLayersApplyToAllAndARemovedBatchLetsItsMeshGo() {
        PlacedBatch batch = row(BOX, 1000);
        frames.frame(1);
        batch.setMesh(NEAR_BOX);
        batch.setLayers(4);
        assertThat(frames.frame(1).meshes()).contains(NEAR_BOX).doesNotContain(BOX);
        assertThat(requireNonNull(frames.frame(1).instances().getFirst().columns(Layers.class))
                        .get(ValueLayout.JAVA_INT, 0))
                .isEqualTo(4);

        batch.remove();

        assertThat(frames.frame(1).instances()).isEmpty();
        assertThat(frames.frame(1).meshes()).containsOnly(Mesh.EMPTY);
        assertThatIllegalStateException()
                .isThrownBy(() -> batch.setVisible(0, true))
                .withMessageContaining("removed");
    }

    @Test
    void aBadIndexOrMatrixIsRefused() {
        PlacedBatch batch = scene.placeMany(BOX, 10);

        assertThatThrownBy(() -> batch.set(10, new Matrix4f())).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatIllegalArgumentException().isThrownBy(() -> batch.set(0, new Matrix4f().scale(Float.NaN)));
        assertThatIllegalArgumentException().isThrownBy(() -> scene.placeMany(BOX, -1));
    }

    private PlacedBatch row(Mesh mesh, int count) {
        PlacedBatch batch = scene.placeMany(mesh, count);
        Matrix4f world = new Matrix4f();
        for (int i = 0; i < count; i++) {
            batch.set(i, world.translation(i, 0, 0));
        }
        return batch;
    }

    private void lookFrom(float x) {
        scene.setCamera(cameraAt(x));
    }

    private static Camera cameraAt(float x) {
        return Camera.lookingAt(new Vector3f(x, 0, 0), new Vector3f(x, 0, -1));
    }

    private List<Float> places() {
        return Drawn.in(frames.frame(1)).stream()
                .map(drawn -> drawn.current().m30())
                .toList();
    }
}
