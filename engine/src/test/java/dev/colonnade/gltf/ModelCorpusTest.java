package dev.colonnade.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.LoggedWarnings;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
class ModelCorpusTest {
    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    static Stream<Arguments> rows() throws IOException {
        List<String> lines = Files.readAllLines(corpus().resolve("expected.tsv"));
        List<String> header = List.of(lines.getFirst().split("\t", -1));
        return lines.stream().skip(1).map(line -> line.split("\t", -1)).map(cells -> {
            Map<String, String> row = new HashMap<>();
            header.forEach(column -> row.put(column, cells[header.indexOf(column)]));
            return arguments(row.get("file"), row);
        });
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("rows")
    void everyFileLoadsWithItsExpectedFacts(String file, Map<String, String> row) {
        Model.Facts facts = load(file).facts();
        Map<String, Number> counts = Map.of(
                "nodes",
                facts.nodes(),
                "meshes",
                facts.meshes(),
                "mesh_instances",
                facts.meshInstances(),
                "triangles",
                facts.triangles(),
                "skins",
                facts.skins(),
                "animations",
                facts.animations(),
                "cameras",
                facts.cameras(),
                "lights",
                facts.lights());
        counts.forEach((column, count) -> assertThat(count).as(column).hasToString(row.get(column)));
        assertCorner(facts.boundsMin(), row.get("posed_min"));
        assertCorner(facts.boundsMax(), row.get("posed_max"));
        assertThat(warnings.messages()).isEmpty();
    }

    @Test
    void aQuantizedMeshLoads() {
        Model.Facts facts =
                load("extensions/QuantizedMorphCube/AnimatedMorphCube.gltf").facts();
        assertThat(facts.boundsMin().distance(-1, -1, -1)).isLessThan(1e-3f);
        assertThat(facts.boundsMax().distance(1, 1, 1)).isLessThan(1e-3f);
    }

    @Test
    void aFileThatRequiresKtxTexturesKeepsThemEncoded() {
        assertThat(partsOf("extensions/StainedGlassLamp/StainedGlassLamp.gltf")
                        .flatMap(part -> part.material().maps().values().stream()))
                .isNotEmpty()
                .allMatch(map -> map.texture().name().endsWith(".ktx2"));
        assertThat(warnings.messages()).isEmpty();
    }

    @Test
    void generatedTangentsAreThoseThatAnExporterBakedWith() {
        Geometry baked = partsOf("models/NormalTangentMirrorTest/NormalTangentMirrorTest.glb")
                .findFirst()
                .orElseThrow()
                .geometry();
        float[] expected = values(baked.attribute(Geometry.Attribute.TANGENT).orElseThrow());
        int[] corners = new int[baked.indices().remaining()];
        baked.indices().get(corners);
        Vertices bare = new Vertices(values(baked.positions()), values(baked.normals()), values(baked.texCoords()));

        float[] made = Tangents.addTo(bare, corners, bare.texCoords).tangents();

        float worst = 0;
        for (int at = 0; at < 4 * corners.length; at++) {
            worst = Math.max(
                    worst,
                    Math.abs(made[4 * corners[at / 4] + at % 4]
                            - expected[4 * baked.indices().get(at / 4) + at % 4]));
        }
        assertThat(worst).isLessThan(0.02f);
    }

    private static float[] values(FloatBuffer buffer) {
        float[] values = new float[buffer.remaining()];
        buffer.get(values);
        return values;
    }

    private static Stream<Mesh.Part> partsOf(String file) {
        return load(file).nodes().stream().flatMap(node -> node.mesh().stream()).flatMap(mesh -> mesh.parts().stream());
    }

    /** The table has six significant digits and at most six decimals. */
    private static void assertCorner(Vector3fc corner, String expected) {
        String[] values = expected.split(",", -1);
        for (int axis = 0; axis < 3; axis++) {
            float value = Float.parseFloat(values[axis]);
            assertThat(corner.get(axis)).isCloseTo(value, within(2e-6f + 1e-5f * Math.abs(value)));
        }
    }

    private static Model load(String file) {
        return Model.load(AssetRoots.folder(corpus()).asset(file));
    }

    private static Path corpus() {
        return Path.of(System.getProperty("colonnade.corpus"));
    }
}
