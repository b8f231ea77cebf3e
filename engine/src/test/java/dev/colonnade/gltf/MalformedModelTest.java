package dev.colonnade.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.LoggedWarnings;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MalformedModelTest {
    private static final List<String> WRONG_VALUES = List.of(
            "null",
            "-1",
            "0",
            "1",
            "2",
            "3",
            "0.5",
            "3e38",
            "2147483647",
            "5126",
            "'x'",
            "''",
            "true",
            "[]",
            "{}",
            "[0]",
            "[null]");

    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""             | extensionsRequired: ['KHR_draco_mesh_compression'] | no support for KHR_draco_mesh_compression
            ""             | asset: {version: '1.0'}, nodes: {a: {}}            | export the file as glTF 2.0
            ""             | asset: null                                        | not a glTF 2.0 file
            ""             | scene: 4                                           | scene: the index 4 is out of range
            ""             | nodes: [{}, {children: [2]}, {children: [1]}]      | form a cycle
            ""             | nodes: [{children: [1, 1]}, {}]                    | already a child
            ""             | buffers: [{byteLength: 36, uri: 'gone.bin'}]       | gone.bin: no such file
            ""             | buffers: [{byteLength: 36, uri: '../a.bin'}]       | leaves the asset roots
            ""             | buffers: [{byteLength: 36, uri: 'file:a.bin'}]     | is a URL
            ""             | buffers: [{byteLength: 36, uri: 'data:;base64,'}]  | buffers[0]: is truncated
            /nodes/0       | mesh: -1                                           | nodes[0].mesh: the index -1
            /nodes/0       | mesh: 0.5                                          | nodes[0].mesh: has a value of the wrong type
            /nodes/0       | translation: ['NaN', 0, 0]                         | nodes[0].translation: holds NaN
            /nodes/0       | rotation: [0, 0, 0, 0]                             | not a unit quaternion
            /nodes/0       | matrix: [1]                                        | needs 16 numbers
            /nodes/0       | matrix: [1,0,0,5, 0,1,0,0, 0,0,1,0, 0,0,0,1]       | column by column
            /accessors/0   | count: 2147483647                                  | do not fit in its buffer view
            /accessors/0   | count: 2147483646, bufferView: null                | over the limit
            /accessors/0   | count: 2                                           | whole triangles
            /accessors/0   | type: 'VEC2'                                       | needs a VEC3 accessor
            /bufferViews/0 | byteOffset: 2147483647                             | do not fit in its buffer
            """)
    void aMalformedPropertyIsNamed(String pointer, String properties, String cause) {
        assertRefused(new GltfFixture().edit(pointer, properties).write(folder), cause);
    }

    @Test
    void badVertexDataIsNamed() {
        assertRefused(
                new GltfFixture()
                        .indices(0, 1, 3)
                        .primitive("attributes: {POSITION: 0}, indices: 1")
                        .write(folder),
                "accessors[1]: the index 3 is outside the 3 vertices");
        assertRefused(
                new GltfFixture()
                        .floats("VEC3", 0, Float.NaN, 0)
                        .primitive("attributes: {POSITION: 1}, mode: 0")
                        .write(folder),
                "element 0 holds NaN");
        assertRefused(
                new GltfFixture()
                        .floats("VEC3", 0, 1, 0)
                        .primitive("attributes: {POSITION: 0, NORMAL: 1}")
                        .write(folder),
                "has 1 elements");
    }

    @Test
    void aDeepChainIsRefusedWithoutOverflowingTheStack() {
        String chain = IntStream.range(1, 50_000)
                .mapToObj(i -> "{children: [" + i + "]}")
                .collect(Collectors.joining(","));
        assertRefused(
                new GltfFixture().with("nodes: [" + chain + ", {}]").write(folder), "over the limit of 1024 levels");
    }

    @Test
    void instancesThatWouldTakeTooLongToMeasureAreRefused() {
        String roots = IntStream.range(0, 3000).boxed().toList().toString();
        GltfFixture file = new GltfFixture()
                .edit("/accessors/0", "count: 1000000, bufferView: null")
                .primitive("attributes: {POSITION: 0}, mode: 0");
        assertRefused(
                file.with("scenes: [{nodes: " + roots + "}], nodes: [{mesh: 0}" + ",{mesh: 0}".repeat(2999) + "]")
                        .write(folder),
                "mesh instances are over the limit");
    }

    @Test
    void filesThatAreNotGltfAreNamed() {
        assertRefused(AssetRoots.folder(folder).asset("gone.glb"), "no such file");
        assertRefused(text("a.BABYLON", "{}"), "export the scene as glTF");
        assertRefused(text("a.gltf", ""), "holds no JSON object");
        assertRefused(text("a.gltf", "{\n\"asset\" 1"), "a.gltf:2:9: is not valid JSON");
        assertRefused(text("a.gltf", "{\"extras\": " + "[".repeat(100_000)), "over a limit");
    }

    @Test
    void everyTruncationOfABinaryFileIsRefused() {
        byte[] glb = new GltfFixture().glb();
        for (int length = 4; length < glb.length; length++) {
            assertRefused(GltfFixture.write(folder, "a.glb", Arrays.copyOf(glb, length)), "truncated");
        }
        ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).putInt(12, -8);
        assertRefused(GltfFixture.write(folder, "a.glb", glb), "a chunk needs 4294967288 bytes");
        assertThat(warnings.messages()).isEmpty();
    }

    @Test
    void changedBytesLoadOrAreRefused() {
        byte[] original = everything().glb();
        assertMutantsLoadOrAreRefused(random -> {
            byte[] glb = original.clone();
            glb[random.nextInt(glb.length)] =
                    (byte) (random.nextBoolean() ? random.nextInt() : '0' + random.nextInt(10));
            return glb;
        });
    }

    @Test
    void changedValuesLoadOrAreRefused() {
        ObjectNode original = everything().json();
        assertMutantsLoadOrAreRefused(random -> {
            ObjectNode json = original.deepCopy();
            List<Consumer<JsonNode>> slots = new ArrayList<>();
            collectSlots(json, slots);
            slots.get(random.nextInt(slots.size()))
                    .accept(GltfFixture.parse(WRONG_VALUES.get(random.nextInt(WRONG_VALUES.size()))));
            return json.toString().getBytes(UTF_8);
        });
    }

    private void assertMutantsLoadOrAreRefused(Function<Random, byte[]> mutator) {
        int mutants = Integer.getInteger("colonnade.mutants", 2000);
        int refused = 0;
        Random random = new Random(1);
        for (int i = 0; i < mutants; i++) {
            Asset mutant = GltfFixture.write(folder, "mutant.glb", mutator.apply(random));
            try {
                assertThat(Model.load(mutant).facts().boundsMax().isFinite()).isTrue();
            } catch (AssetException e) {
                assertThat(e.getMessage())
                        .startsWith(mutant.name())
                        .doesNotContain("jackson", "javagl", "Exception", "Feature");
                refused++;
            }
        }
        assertThat(refused).isBetween(mutants / 10, mutants * 19 / 20);
        assertThat(warnings.messages()).allMatch(message -> message.contains("mutant.glb"));
    }

    private static void collectSlots(JsonNode node, List<Consumer<JsonNode>> slots) {
        if (node instanceof ObjectNode object) {
            object.fieldNames().forEachRemaining(name -> slots.add(value -> object.set(name, value)));
        } else if (node instanceof ArrayNode array) {
            IntStream.range(0, array.size()).forEach(index -> slots.add(value -> array.set(index, value)));
        }
        node.forEach(child -> collectSlots(child, slots));
    }

    /** A file that uses every feature that the importer reads. */
    private static GltfFixture everything() {
        return new GltfFixture()
                .indices(0, 1, 2)
                .floats("VEC2", 0, 0, 1, 0, 0, 1)
                .bytes("componentType: 5121, type: 'VEC4', count: 3", new int[12])
                .floats("VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
                .floats("MAT4", new Matrix4f().get(new float[16]))
                .indices(0x89, 'P', 'N', 'G')
                .edit(
                        "/accessors/0",
                        "byteOffset: 0, sparse: {count: 2, indices: {bufferView: 1, componentType: 5121}, values: {bufferView: 0, byteOffset: 12}}")
                .edit("/bufferViews/0", "byteStride: 12")
                .primitive(
                        "attributes: {POSITION: 0, NORMAL: 0, TEXCOORD_0: 2, JOINTS_0: 3, WEIGHTS_0: 4}, indices: 1, mode: 4, material: 0, targets: [{POSITION: 0}]")
                .with("""
                        scene: 0, skins: [{joints: [1], inverseBindMatrices: 5}], extensionsRequired: ['KHR_lights_punctual'],
                        nodes: [{name: 'a', mesh: 0, skin: 0, weights: [0.5], children: [1], scale: [1, 2, 3], extras: {a: [1]}},
                                {camera: 0, rotation: [0, 0, 0, 1], extensions: {KHR_lights_punctual: {light: 0}}}],
                        cameras: [{type: 'perspective', perspective: {yfov: 1, znear: 0.1, zfar: 9}}],
                        extensions: {KHR_lights_punctual: {lights: [{type: 'point', color: [1, 1, 1], intensity: 5, range: 3}]}},
                        materials: [{pbrMetallicRoughness: {metallicFactor: 0, baseColorTexture:
                            {index: 0, texCoord: 0, extensions: {KHR_texture_transform: {scale: [1, 2], rotation: 1}}}}}],
                        textures: [{source: 0, sampler: 0}], samplers: [{wrapS: 10497}], images: [{bufferView: 6}]""");
    }

    private Asset text(String name, String content) {
        return GltfFixture.write(folder, name, content.getBytes(UTF_8));
    }

    private static void assertRefused(Asset file, String cause) {
        assertThatThrownBy(() -> Model.load(file))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith(file.name())
                .hasMessageContaining(cause);
    }
}
