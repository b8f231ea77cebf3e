package dev.colonnade.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.mesh.Deformation;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.rig.Pose;
import dev.colonnade.rig.Rig;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Poses vertices by the glTF specification's formulas, apart from the engine's own skinning. */
public final class PosedMesh {
    private PosedMesh() {}

    static Mesh load(Path root, String path) {
        try (AssetScope assets = new AssetManager(AssetRoots.folder(root)).openScope()) {
            return assets.mesh(path);
        }
    }

    /** A null clip is the rest pose. */
    static float[] palette(Rig rig, String clip, float seconds) {
        Pose pose = new Pose(rig);
        if (clip != null) {
            pose.sample(
                    rig.clips().stream()
                            .filter(it -> it.name().equals(clip))
                            .findFirst()
                            .orElseThrow(),
                    seconds);
        }
        float[] palette = new float[pose.paletteFloats()];
        pose.writePalette(palette, 0);
        return palette;
    }

    public static Vector3f vertex(Mesh mesh, int part, int vertex, String clip, float seconds) {
        return vertex(mesh, part, vertex, palette(mesh.rig().orElseThrow(), clip, seconds));
    }

    static Vector3f vertex(Mesh mesh, int part, int vertex, float[] palette) {
        Deformation deformation =
                mesh.parts().get(part).geometry().deformation().orElseThrow();
        Vector3f bound = at(deformation.bind().positions(), vertex);
        for (Deformation.Target target : deformation.targets()) {
            float weight = palette[12 * mesh.rig().orElseThrow().joints().size() + target.morph()];
            bound.add(at(target.positions(), vertex).mul(weight));
        }
        Vector3f sum = new Vector3f();
        for (int slot = vertex * deformation.influences(); slot < (vertex + 1) * deformation.influences(); slot++) {
            Matrix4x3f joint =
                    new Matrix4x3f().set(palette, 12 * deformation.joints().get(slot));
            sum.fma(deformation.weights().get(slot), joint.transformPosition(bound, new Vector3f()));
        }
        return sum;
    }

    static Vector3f at(FloatBuffer vectors, int vertex) {
        return new Vector3f(vectors.get(3 * vertex), vectors.get(3 * vertex + 1), vectors.get(3 * vertex + 2));
    }

    public static void assertAt(Vector3f actual, float x, float y, float z) {
        assertThat(new float[] {actual.x, actual.y, actual.z}).containsExactly(new float[] {x, y, z}, within(1e-4f));
    }
}
