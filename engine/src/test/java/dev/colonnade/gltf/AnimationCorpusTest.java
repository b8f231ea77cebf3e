package dev.colonnade.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.rig.Rig;
import java.nio.file.Path;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
class AnimationCorpusTest {
    @ParameterizedTest
    @CsvSource({
        "kits/kaykit-adventurers/Knight.glb, 76",
        "models/Fox/Fox.glb, 3",
        "models/RiggedFigure/RiggedFigure.glb, 1",
        "models/AnimatedMorphCube/AnimatedMorphCube.glb, 1",
        "extensions/QuantizedMorphCube/AnimatedMorphCube.gltf, 1"
    })
    void aRigAtRestHoldsEachVertexWhereTheModelHasIt(String file, int clips) {
        Mesh mesh = load(file);
        float[] rest = PosedMesh.palette(mesh.rig().orElseThrow(), null, 0);
        float size = mesh.bounds().orElseThrow().size().length();

        assertThat(mesh.rig().orElseThrow().clips()).hasSize(clips);
        for (int part = 0; part < mesh.parts().size(); part++) {
            Geometry geometry = mesh.parts().get(part).geometry();
            for (int vertex = 0; vertex < geometry.vertexCount(); vertex++) {
                assertThat(PosedMesh.vertex(mesh, part, vertex, rest)
                                .distance(PosedMesh.at(geometry.positions(), vertex)))
                        .isLessThan(1e-4f * size);
            }
        }
    }

    /**
     * The values are worked out from the file's keys by the formulas of the specification's appendix, mostly a quarter of the way
     * from the first key to the second. There a spline weighs the values by 27/32 and 5/32, and the tangents by 9/64 and -3/64 of
     * the span.
     */
    @ParameterizedTest
    @CsvSource({
        "Step Scale, Cube, 0.41, 1",
        "Step Scale, Cube, 0.42, 0.5",
        "Linear Scale, Cube.001, 0, 1",
        "Linear Scale, Cube.001, 0.135417, 0.875",
        "CubicSpline Scale, Cube.002, 0.135417, 0.921875",
        "Step Rotation, Cube.003, 0.87, -45",
        "Linear Rotation, Cube.005, 0.104167, -11.25",
        "CubicSpline Rotation, Cube.004, 0.104167, -6.559",
        "Step Translation, Cube.006, 0.45, 6.6652",
        "Linear Translation, Cube.009, 0.104167, 7.46575",
        "Linear Translation, Cube.009, 99, 6",
        "CubicSpline Translation, Cube.008, 0.104167, 7.16508"
    })
    void posesAreThoseThatTheSpecificationGives(String clip, String node, float seconds, double expected) {
        Rig rig = load("models/InterpolationTest/InterpolationTest.glb").rig().orElseThrow();
        int joint = rig.joints().stream()
                .map(it -> it.bone())
                .toList()
                .indexOf(rig.skeleton().indexOf(node));

        Matrix4x3f pose = new Matrix4x3f().set(PosedMesh.palette(rig, clip, seconds), 12 * joint);

        double actual = switch (clip.substring(clip.indexOf(' ') + 1)) {
            case "Scale" -> pose.getScale(new Vector3f()).x;
            case "Rotation" -> Math.toDegrees(Math.atan2(pose.m01(), pose.m00()));
            default -> pose.m31();
        };
        assertThat(actual).isCloseTo(expected, within(1e-3));
    }

    private static Mesh load(String file) {
        return PosedMesh.load(Path.of(System.getProperty("colonnade.corpus")), file);
    }
}
