package dev.colonnade.mesh.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshConfigTest {
    /** One triangle that faces +Z, placed once as it is and once mirrored and doubled in a group. */
    private static final String MODEL = """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1, 3]}],
             "nodes": [{"name": "plain", "mesh": 0, "translation": [5, 0, 0]},
                       {"name": "group", "translation": [0, 10, 0], "children": [2]},
                       {"name": "#mirrored", "mesh": 0, "translation": [0, 1, 0], "scale": [-2, 2, 2]},
                       {"name": "empty"}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
             "materials": [{"doubleSided": true, "pbrMetallicRoughness": {"metallicFactor": 0.5}}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]}],
             "bufferViews": [{"buffer": 0, "byteLength": 36}],
             "buffers": [{"byteLength": 36, "uri": "triangle.bin"}]}""";

    private AssetManager assets;
    private AssetScope files;

    @BeforeEach
    void writeModel(@TempDir Path folder) throws IOException {
        ByteBuffer corners = ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN);
        corners.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0});
        Files.write(folder.resolve("triangle.bin"), corners.array());
        Files.writeString(folder.resolve("set #1.gltf"), MODEL);
        assets = new AssetManager(AssetRoots.folder(folder));
        files = assets.openScope();
    }

    @ParameterizedTest
    @CsvSource({
        "box, size, 3, 3",
        "box, width, 2, 2",
        "sphere, diameter, 3, 3",
        "capsule, radius, 0.5, 1",
        "cylinder, diameter, 3, 3",
        "cylinder, diameterTop, 0, 1",
        "cylinder, diameterBottom, 4, 4",
        "ground, width, 4, 4",
        "plane, size, 5, 5",
        "disc, radius, 2, 4",
        "torus, diameter, 4, 4.5",
        "torusKnot, radius, 4, 12",
        "icoSphere, radius, 2, 4"
    })
    void eachPrimitiveIsAsWideAsItsParameterSays(String source, String param, float value, float width) {
        List<Float> xs = coordinates(MeshConfig.of(source).with(param, value).load(files), 0);

        assertThat(Collections.max(xs) - Collections.min(xs)).isCloseTo(width, within(0.05f * width));
    }

    @Test
    void aWholeFileHasEveryNodeInItsPlace() {
        Mesh mesh = MeshConfig.of("set #1.gltf").load(files);

        assertThat(coordinates(mesh, 0)).containsExactlyInAnyOrder(5f, 6f, 5f, 0f, -2f, 0f);
        assertThat(coordinates(mesh, 1)).containsExactlyInAnyOrder(0f, 0f, 1f, 11f, 11f, 13f);
    }

    @Test
    void aNodeKeepsItsShapeAndLosesItsPlaceAndAGroupGivesWhatIsUnderIt() {
        assertThat(coordinates(MeshConfig.of("set #1.gltf#plain").load(files), 0))
                .containsExactly(0f, 1f, 0f);
        assertThat(coordinates(MeshConfig.of("set #1.gltf##mirrored").load(files), 1))
                .containsExactly(0f, 0f, 2f);
        assertThat(coordinates(MeshConfig.of("set #1.gltf#group").load(files), 1))
                .containsExactly(1f, 1f, 3f);
    }

    @Test
    void aMirroredNodeStillFacesOutwards() {
        Geometry geometry = MeshConfig.of("set #1.gltf##mirrored")
                .load(files)
                .parts()
                .getFirst()
                .geometry();
        List<Vector3f> corners = IntStream.range(0, 3)
                .map(i -> 3 * geometry.indices().get(i))
                .mapToObj(at -> new Vector3f(
                        geometry.positions().get(at), geometry.positions().get(at + 1), 0))
                .toList();

        assertThat(corners.get(1).sub(corners.get(0)).cross(corners.get(2).sub(corners.get(0))).z)
                .isPositive();
        assertThat(geometry.normals().get(2)).isEqualTo(1);
    }

    @Test
    void anOverrideChangesWhatItNamesAndSharesTheFilesGeometry() {
        MeshConfig plain = MeshConfig.of("set #1.gltf#plain");
        Mesh.Part part = plain.withColor(1, 0, 0)
                .withRoughness(0.25f)
                .load(files)
                .parts()
                .getFirst();

        assertThat(part.material())
                .isEqualTo(Material.of(new Color(1, 0, 0))
                        .withMetallic(0.5f)
                        .withRoughness(0.25f)
                        .withDoubleSided(true));
        assertThat(part.geometry())
                .isSameAs(plain.load(assets.openScope()).parts().getFirst().geometry());
        assertThat(plain.withMaterial(Material.of(Color.BLACK))
                        .withMetallic(1)
                        .load(files)
                        .parts()
                        .getFirst()
                        .material())
                .isEqualTo(Material.of(Color.BLACK).withMetallic(1));
    }

    @Test
    void aMistakeIsNamedWithTheNearestRemedy() {
        assertThatThrownBy(() -> MeshConfig.of("sphre")).hasMessageContaining("Did you mean 'sphere'?");
        assertThatThrownBy(() -> MeshConfig.of("box").with("widht", 1)).hasMessageContaining("Did you mean 'width'?");
        assertThatThrownBy(() -> MeshConfig.of("box").with("size", -1)).hasMessageContaining("positive length");
        assertThatThrownBy(() -> MeshConfig.of("disc").with("tessellation", 4.5f))
                .hasMessageContaining("whole number");
        assertThatThrownBy(() -> MeshConfig.of("a.glb").with("size", 1)).hasMessageContaining("Scale");
        assertThatThrownBy(() -> MeshConfig.of("box").withMetallic(2)).hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> MeshConfig.of("set #1.gltf#plan").load(files))
                .hasMessageContaining("Did you mean 'plain'?");
        assertThatThrownBy(() -> MeshConfig.of("set #1.gltf#empty").load(files)).hasMessageContaining("no mesh");
        assertThatThrownBy(() -> MeshConfig.of("../out.glb").load(files)).isInstanceOf(AssetException.class);
    }

    private static List<Float> coordinates(Mesh mesh, int axis) {
        return mesh.parts().stream()
                .map(Mesh.Part::geometry)
                .flatMap(geometry -> IntStream.range(0, geometry.vertexCount())
                        .mapToObj(i -> geometry.positions().get(3 * i + axis) + 0f))
                .toList();
    }
}
