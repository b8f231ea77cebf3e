package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.CharacterDetail;
import dev.colonnade.rig.Bake;
import java.nio.file.Path;
import java.util.List;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
class CrowdCorpusTest {
    @RegisterExtension
    static final Stage stage = new Stage();

    @ParameterizedTest
    @CsvSource({"kits/kaykit-adventurers/Knight.glb, Running_A", "models/Fox/Fox.glb, Run"})
    void aModelHasOnePoseInEveryTierAndADistantCrowdOfItDoesNotFade(String file, String clipName) {
        Mesh loaded = load(file);
        int clip = loaded.rig().orElseThrow().clips().stream()
                .map(Object::toString)
                .toList()
                .indexOf(clipName);
        Material plain = Material.of(Color.WHITE).withUnlit(true);
        Mesh mesh = loaded.withRig(loaded.rig().orElseThrow().withBake(new Bake(List.of(clip), 30)))
                .mapParts(part -> new Mesh.Part(part.geometry(), plain));
        float metre = 1 / mesh.bounds().orElseThrow().size().length();
        Matrix4x3f near = at(0, -2, 0).rotateY(1).scale(6 * metre);

        Picture skinned = stage.draw(
                new TestFrame().add(mesh, near).posed(Puppets.palette(mesh.rig().orElseThrow(), clip, 0.31f)));
        stage.draw(new TestFrame().add(mesh, near).with(Puppets.at(clip, 0.31f)))
                .looksLike(skinned);

        TestFrame far = new TestFrame();
        far.meshes.add(mesh);
        for (int i = 0; i < 100; i++) {
            Matrix4x3f place = at(i % 10 * 7.3f - 35, Math.floorDiv(i, 10) * 7.3f - 35, -60);
            far.add(0, place.rotateY(i).scale(6 * metre), place).with(Puppets.at(clip, i / 100f));
        }
        long simplified = stage.draw(far).covered();
        assertThat(stage.renderer.visibleTriangles()).isBetween(100 * 4L, 100 * 12L);
        far.graphics.setCharacterDetail(CharacterDetail.OFF);
        assertThat((double) simplified / stage.draw(far).covered()).isBetween(0.6, 1.4);
    }

    private static Mesh load(String file) {
        AssetRoots corpus = AssetRoots.folder(Path.of(System.getProperty("colonnade.corpus")));
        try (AssetScope assets = new AssetManager(corpus).openScope()) {
            return assets.mesh(file);
        }
    }
}
