package dev.colonnade.asset.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.gltf.GltfFixture;
import dev.colonnade.mesh.source.MeshConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeshCutTest {
    @TempDir
    Path folder;

    private AssetScope assets;

    @BeforeEach
    void makeFile() throws IOException {
        new GltfFixture().with("""
                        scenes: [{nodes: [0, 4]}],
                        nodes: [{name: 'body', mesh: 0, children: [1, 3]},
                                {name: 'hand', translation: [5, 0, 0], rotation: [0, 1, 0, 0], scale: [2, 2, 2], children: [2]},
                                {name: 'sword', mesh: 0, translation: [0, 3, 0]},
                                {name: 'hat', mesh: 0, translation: [0, 9, 0]},
                                {name: 'hat', mesh: 0, scale: [0, 0, 0]}]""").write(folder);
        assets = new AssetManager(AssetRoots.folder(folder)).openScope();
    }

    @Test
    void everyNodeOfANameIsLeftOutWithAllUnderIt() {
        MeshConfig model = MeshConfig.of("model.gltf");

        assertThat(model.without("hat").load(assets).parts()).hasSize(2);
        assertThat(model.without("hat")
                        .without("hand")
                        .load(assets)
                        .bounds()
                        .orElseThrow()
                        .max())
                .isEqualTo(new Vector3f(1, 1, 0));
        assertThat(model.load(assets).parts()).hasSize(4);
    }

    @Test
    void aNodeInItsOwnAxesIsNeitherTurnedNorScaled() {
        MeshConfig hand = MeshConfig.of("model.gltf#hand");

        assertThat(hand.load(assets).bounds().orElseThrow().min().distance(-2, 6, 0))
                .isLessThan(1e-5f);
        assertThat(hand.inOwnAxes().load(assets).bounds().orElseThrow().max().distance(1, 4, 0))
                .isLessThan(1e-5f);
    }

    @Test
    void aCutMeshDependsOnItsFile() {
        var _ = MeshConfig.of("model.gltf").without("hat").load(assets);

        assertThat(assets.dependsOn(Set.of("/model.gltf"))).isTrue();
    }

    @Test
    void mistakesAreRefused() throws IOException {
        assertThatThrownBy(() -> MeshConfig.of("model.gltf").without("swrod").load(assets))
                .hasMessageEndingWith("model.gltf: has no node 'swrod' to leave out. Did you mean 'sword'?");
        assertThatThrownBy(() -> MeshConfig.of("box").without("lid")).hasMessageContaining("Only a glTF file");
        assertThatThrownBy(() -> MeshConfig.of("model.gltf").inOwnAxes()).hasMessageContaining("Only a node");

        new GltfFixture()
                .with("nodes: [{name: 'dot', mesh: 0, scale: [0, 1, 1]}]")
                .write(folder.resolve("flat"));
        assertThatThrownBy(
                        () -> MeshConfig.of("flat/model.gltf#dot").inOwnAxes().load(assets))
                .hasMessageContaining("a scale of zero");
    }
}
