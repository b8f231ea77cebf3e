package dev.colonnade.world.foliage;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.world.TestWorld;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.foliage.Flora;
import dev.colonnade.world.internal.foliage.scatter.Stand;
import dev.colonnade.world.terrain.BiomeProp;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FoliageFramesTest {
    @TempDir
    Path folder;

    @Test
    void aFrameHasOnlyTheGrassNearTheCameraAndChangesNoneOfItWhileThatStays() {
        try (TestWorld world = TestWorld.open(folder, """
                terrain: { size: 500, cellSize: 10, amplitude: 0, props: [{ type: grass, density: 1 }] }
                boundary: { horizonLand: { enabled: false } }""")) {
            SceneFrames frames = new SceneFrames(world.simulation());
            List<InstanceBlock> blocks = List.copyOf(frames.frame(1).instances());
            long revisions =
                    blocks.stream().mapToLong(InstanceBlock::originsRevision).sum();
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long before = 0;
            for (int i = -100; i < 500; i++) {
                before = i == 0 ? threads.getCurrentThreadAllocatedBytes() : before;
                frames.frame(1);
            }

            assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 500)
                    .isLessThan(500);
            assertThat(world.service(Foliage.class).count()).isEqualTo(250_000);
            assertThat(blocks.stream().mapToInt(InstanceBlock::count).sum()).isBetween(9000, 30_000);
            assertThat(blocks.stream().mapToLong(InstanceBlock::originsRevision).sum())
                    .isEqualTo(revisions);
        }
    }

    @Test
    void aTreesLevelsOfDetailFollowTheSettings() {
        try (TestWorld world = TestWorld.open(
                folder, "terrain: { size: 10, amplitude: 0, props: [{ type: dead_tree, density: 0.01 }] }")) {
            SceneFrames frames = new SceneFrames(world.simulation());
            Stand stand = requireNonNull(world.service(Contents.class).get(Flora.class))
                    .stands()
                    .getFirst();
            Function<FoliageDetail, List<String>> tiers = detail -> {
                world.service(Foliage.class).setDetail(detail);
                Mesh mesh = Rows.at(frames.frame(1), new Vector3d(stand.x(0), stand.y(0), stand.z(0)))
                        .orElseThrow();
                return Stream.of(10, 40, 55, 65, 70, 210)
                        .map(metres -> drawnAt(mesh, metres))
                        .toList();
            };
            FoliageDetail usual = FoliageDetail.DEFAULTS.withDrawDistance(200).withShadowDistance(30);

            assertThat(tiers.apply(usual)).containsExactly("M", "m", "mP", "mP", "P", "");
            assertThat(tiers.apply(usual.withFarTreeShadows(false))).containsExactly("M", "m", "mp", "mp", "p", "");
            assertThat(tiers.apply(usual.withTreeDetail(0))).containsExactly("M", "m", "m", "m", "m", "");
            assertThat(tiers.apply(usual.withTreeTier(FoliageDetail.TreeTier.MODEL)))
                    .containsExactly("M", "m", "m", "m", "m", "");
            assertThat(tiers.apply(usual.withTreeTier(FoliageDetail.TreeTier.PICTURE)))
                    .containsExactly("P", "P", "P", "P", "P", "");
        }
    }

    @Test
    void allBuiltInTypesShareThreeShadersAndGrassThinsWithDistance() {
        String props = BiomeProp.BUILT_IN.stream()
                .map(type -> "{ type: " + type + ", density: 0.1 }")
                .collect(Collectors.joining(", "));
        try (TestWorld world = TestWorld.open(folder, "terrain: { size: 10, amplitude: 0, props: [" + props + "] }")) {
            List<List<Mesh.Part>> levels = new SceneFrames(world.simulation())
                    .frame(1).meshes().stream()
                            .flatMap(mesh -> Stream.concat(
                                    Stream.of(mesh.parts()),
                                    mesh.details().stream().map(Mesh.Detail::parts)))
                            .toList();
            List<Mesh.Part> parts = levels.stream()
                    .flatMap(List::stream)
                    .filter(part -> part.material().shader().isPresent()
                            && part.material().shader().orElseThrow().name().equals("plant"))
                    .toList();
            List<MaterialShader> shaders = parts.stream()
                    .map(part -> part.material().shader().orElseThrow())
                    .toList();

            assertThat(shaders.stream().map(MaterialShader::vertex).distinct().count())
                    .isEqualTo(2);
            assertThat(shaders.stream().map(MaterialShader::surface).distinct().count())
                    .isEqualTo(3);
            assertThat(shaders).allMatch(shader -> shader.uniforms().samplers().size() == 1);
            assertThat(parts.stream().map(part -> part.geometry().triangleCount()))
                    .contains(108, 18, 9);
        }
    }

    /** A letter for the model and one for the picture, in capitals if it casts a shadow. */
    private static String drawnAt(Mesh mesh, int metres) {
        List<Mesh.Part> parts = mesh.parts();
        for (Mesh.Detail detail : mesh.details()) {
            parts = metres > detail.limit() ? detail.parts() : parts;
        }
        return parts.stream()
                .map(part -> (part.material().castsShadows() ? "MP" : "mp")
                                .charAt(part.geometry().triangleCount() == 2 ? 1 : 0)
                        + "")
                .collect(Collectors.joining());
    }
}
