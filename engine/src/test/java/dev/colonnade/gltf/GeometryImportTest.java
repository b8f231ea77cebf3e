package dev.colonnade.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.LoggedWarnings;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import dev.colonnade.mesh.TextureMap;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeometryImportTest {
    private static final String TEXTURED = "attributes: {POSITION: 0, TEXCOORD_1: 1}, material: 0";
    private static final byte[] PNG = {(byte) 0x89, 'P', 'N', 'G'};

    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    @TempDir
    Path folder;

    private final GltfFixture file = new GltfFixture();

    @ParameterizedTest
    @CsvSource({"4, 0 1 2 2 1 3", "5, 0 1 2 3", "6, 0 1 3 2"})
    void listsStripsAndFansKeepTheirWindingAndGetFlatNormals(int mode, String indices) {
        file.floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0)
                .indices(Stream.of(indices.split(" ", -1))
                        .mapToInt(Integer::parseInt)
                        .toArray());
        file.primitive("attributes: {POSITION: 1}, indices: 2, mode: " + mode);
        assertThat(values(geometry().normals()))
                .containsExactly(new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1}, within(0f));
    }

    @Test
    void interleavedNormalizedAttributesAreDecoded() {
        file.bytes(
                "componentType: 5120, normalized: true, type: 'VEC3', count: 3",
                0,
                0,
                0,
                0,
                0,
                127,
                127,
                0,
                0,
                0,
                0,
                127,
                0,
                -128,
                0,
                0,
                0,
                127);
        file.bytes("componentType: 5120, normalized: true, type: 'VEC3', count: 3, byteOffset: 3")
                .edit("/accessors/2", "bufferView: 1");
        file.edit("/bufferViews/1", "byteStride: 6").primitive("attributes: {POSITION: 1, NORMAL: 2}");
        assertThat(values(geometry().positions())).containsExactly(0, 0, 0, 1, 0, 0, 0, -1, 0);
        assertThat(values(geometry().normals())).containsExactly(0, 0, 1, 0, 0, 1, 0, 0, 1);
    }

    @Test
    void sparseValuesReplaceStoredOnesOrZeros() {
        file.indices(2)
                .floats("VEC3", 7, 8, 9)
                .edit(
                        "/accessors/0",
                        "sparse: {count: 1, indices: {bufferView: 1, componentType: 5121}, values: {bufferView: 2}}");
        assertThat(values(geometry().positions())).containsExactly(0, 0, 0, 1, 0, 0, 7, 8, 9);
        file.edit("/accessors/0", "bufferView: null");
        assertThat(values(geometry().positions())).containsExactly(0, 0, 0, 0, 0, 0, 7, 8, 9);
    }

    @Test
    void linesCountInBoundsButUnusedVerticesDoNot() {
        file.floats("VEC3", 99, 99, 99, 1, 2, 3, 4, 5, 6)
                .indices(2, 1)
                .primitive("attributes: {POSITION: 1}, indices: 2, mode: 1");
        Model model = file.load(folder);
        assertThat(model.nodes().getFirst().mesh().orElseThrow().solidBounds()).isEmpty();
        assertThat(model.facts())
                .isEqualTo(new Model.Facts(1, 1, 1, 0, 0, 0, 0, 0, new Vector3f(1, 2, 3), new Vector3f(4, 5, 6)));
    }

    @Test
    void morphWeightsComeFromTheNodeOrElseTheMesh() {
        file.floats("VEC3", 0, 0, 4, 0, 0, 4, 0, 0, 4).primitive("attributes: {POSITION: 0}, targets: [{POSITION: 1}]");
        file.edit("/meshes/0", "weights: [0.5]")
                .with("scenes: [{nodes: [0, 1]}], nodes: [{mesh: 0}, {mesh: 0, weights: [1]}]");
        assertThat(file.load(folder).nodes())
                .extracting(node -> node.bounds().orElseThrow().max().z())
                .containsExactly(2f, 4f);
    }

    @Test
    void aSkinnedMeshIsPlacedByItsJointsAndNotByItsNode() {
        file.bytes("componentType: 5121, type: 'VEC4', count: 3", 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0)
                .floats("VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 0.5f, 0.5f, 0, 0)
                .primitive("attributes: {POSITION: 0, JOINTS_0: 1, WEIGHTS_0: 2}")
                .with("skins: [{joints: [1, 2]}], scenes: [{nodes: [0, 1, 2]}]")
                .with(
                        "nodes: [{mesh: 0, skin: 0, translation: [64, 0, 0]}, {translation: [0, 0, 2]}, {translation: [0, 0, 4]}]");
        assertThat(values(geometry().positions())).containsExactly(-64, 0, 2, -63, 0, 4, -64, 1, 3);
        assertThat(file.load(folder).facts().boundsMax()).isEqualTo(new Vector3f(1, 1, 4));
    }

    @Test
    void theBaseColourTextureKeepsItsSamplerSetAndTransform() {
        textured("a%20b+.png")
                .edit(
                        "/materials/0/pbrMetallicRoughness/baseColorTexture",
                        "extensions: {KHR_texture_transform: {offset: [0, 1], rotation: 1.5707964, scale: [0.5, 2]}}");
        GltfFixture.write(folder, "a b+.png", PNG);
        Material material = part().material();
        assertThat(material.baseColor()).isEqualTo(new Color(1, 0.5f, 0));
        assertThat(material.texture(Material.Slot.BASE_COLOR).orElseThrow().encoded())
                .isEqualTo(ByteBuffer.wrap(PNG));
        assertThat(material.texture(Material.Slot.BASE_COLOR).orElseThrow().sampling())
                .isEqualTo(new Texture.Sampling(Texture.Wrap.CLAMP, Texture.Wrap.REPEAT, false));
        assertThat(material.maps().get(Material.Slot.BASE_COLOR))
                .isEqualTo(new TextureMap(
                        material.texture(Material.Slot.BASE_COLOR).orElseThrow(), 1, 0, 1, 1.5707964f, 0.5f, 2));
    }

    @Test
    void aTextureOutsideTheRootsIsRefused() {
        assertThatThrownBy(() -> textured("../a.png").load(folder))
                .hasMessageContainingAll("images[0]", "leaves the asset roots");
    }

    @Test
    void whatTheFileSharesIsOneObject() {
        GltfFixture.write(folder, "a.png", PNG);
        String material = "{pbrMetallicRoughness: {baseColorTexture: {index: 0}}}";
        String mesh = "{primitives: [{attributes: {POSITION: 0}, material: %d}]}";
        textured("a.png")
                .with("materials: [" + material + "," + material + "], meshes: [" + mesh.formatted(0) + ","
                        + mesh.formatted(1) + "]");
        List<ModelNode> nodes = file.with(
                        "scenes: [{nodes: [0, 1, 2]}], nodes: [{mesh: 0}, {mesh: 0, scale: [-1, 1, 1]}, {mesh: 1}]")
                .load(folder)
                .nodes();
        Mesh.Part first = nodes.get(0).mesh().orElseThrow().parts().getFirst();
        Mesh.Part other = nodes.get(2).mesh().orElseThrow().parts().getFirst();
        assertThat(nodes.get(1).mesh().orElseThrow())
                .isSameAs(nodes.get(0).mesh().orElseThrow());
        assertThat(other.geometry()).isSameAs(first.geometry());
        assertThat(other.material().texture(Material.Slot.BASE_COLOR).orElseThrow())
                .isSameAs(first.material().texture(Material.Slot.BASE_COLOR).orElseThrow());
    }

    @Test
    void embeddedExternalAndBinaryFilesAgree() {
        Model.Facts embedded = file.load(folder).facts();
        assertThat(embedded.triangles()).isEqualTo(1);
        assertThat(Model.load(GltfFixture.write(folder, "a.glb", file.glb())).facts())
                .isEqualTo(embedded);
        GltfFixture.write(folder, "ü b.bin", file.binary());
        assertThat(file.with("buffers: [{byteLength: 36, uri: '%C3%BC b.bin'}]")
                        .load(folder)
                        .facts())
                .isEqualTo(embedded);
    }

    private GltfFixture textured(String uri) {
        return file.floats("VEC2", 0, 0, 1, 0, 0, 1)
                .primitive(TEXTURED)
                .with(
                        "materials: [{pbrMetallicRoughness: {baseColorFactor: [1, 0.5, 0, 1], baseColorTexture: {index: 0, texCoord: 1}}}]")
                .with("textures: [{source: 0, sampler: 0}], samplers: [{wrapS: 33071, magFilter: 9728}]")
                .with("images: [{uri: '" + uri + "'}]");
    }

    private Mesh.Part part() {
        return file.load(folder).nodes().getFirst().mesh().orElseThrow().parts().getFirst();
    }

    private Geometry geometry() {
        return part().geometry();
    }

    private static float[] values(FloatBuffer buffer) {
        float[] values = new float[buffer.remaining()];
        buffer.get(values);
        return values;
    }
}
