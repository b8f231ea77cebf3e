package dev.colonnade.samples.mannequin;

import dev.colonnade.mesh.Deformation;
import dev.colonnade.mesh.Geometry;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Builds a skinned geometry from upright tubes, each a stack of rings that ends in two points. */
final class Loft {
    /**
     * An ellipse of vertices, which two limbs hold in equal parts.
     *
     * @param shade from black at 0 to white at 1
     */
    record Ring(float y, float z, float width, float depth, float shade, Limb upper, Limb lower) {
        Ring(float y, float width, float depth, float shade, Limb limb) {
            this(y, 0, width, depth, shade, limb, limb);
        }
    }

    private record Vertex(Vector3fc position, Ring ring) {}

    private final List<Vertex> vertices = new ArrayList<>();
    private final IntStream.Builder corners = IntStream.builder();

    /** Adds a tube from the top down. Its ends bulge by the given heights. */
    void tube(float x, int sides, float top, float bottom, Ring... rings) {
        int first = vertices.size();
        for (Ring ring : rings) {
            for (int side = 0; side < sides; side++) {
                double angle = 2 * Math.PI * (side + 0.5) / sides;
                Vector3f around = new Vector3f(
                        (float) StrictMath.sin(angle) * ring.width, 0, (float) StrictMath.cos(angle) * ring.depth);
                vertices.add(new Vertex(around.div(2).add(x, ring.y, ring.z), ring));
            }
        }
        int apex = vertices.size();
        Ring lowest = rings[rings.length - 1];
        vertices.add(new Vertex(new Vector3f(x, rings[0].y + top, rings[0].z), rings[0]));
        vertices.add(new Vertex(new Vector3f(x, lowest.y - bottom, lowest.z), lowest));
        for (int side = 0; side < sides; side++) {
            int next = (side + 1) % sides;
            corners.add(apex).add(first + side).add(first + next);
            for (int above = first, below = first + sides; below < apex; above += sides, below += sides) {
                corners.add(above + side).add(below + side).add(below + next);
                corners.add(above + side).add(below + next).add(above + next);
            }
            corners.add(apex + 1).add(apex - sides + next).add(apex - sides + side);
        }
    }

    Geometry build() {
        int count = vertices.size();
        int[] indices = corners.build().toArray();
        FloatBuffer positions = FloatBuffer.allocate(3 * count);
        FloatBuffer colors = FloatBuffer.allocate(4 * count);
        IntBuffer joints = IntBuffer.allocate(Deformation.INFLUENCES_PER_SET * count);
        FloatBuffer weights = FloatBuffer.allocate(Deformation.INFLUENCES_PER_SET * count);
        for (Vertex vertex : vertices) {
            Ring ring = vertex.ring;
            positions.put(vertex.position.x()).put(vertex.position.y()).put(vertex.position.z());
            colors.put(ring.shade).put(ring.shade).put(ring.shade).put(1);
            joints.put(ring.upper.index()).put(ring.lower.index()).put(0).put(0);
            weights.put(0.5f).put(0.5f).put(0).put(0);
        }
        Geometry standing = new Geometry(positions.array(), normals(indices), new float[2 * count], indices)
                .with(Geometry.Attribute.COLOR, colors.array());
        return standing.with(new Deformation(standing, joints.array(), weights.array(), List.of()));
    }

    /** The mean of the faces around each vertex, by their areas. */
    private float[] normals(int[] indices) {
        List<Vector3f> sums =
                Stream.generate(Vector3f::new).limit(vertices.size()).toList();
        for (int first = 0; first < indices.length; first += 3) {
            Vector3fc origin = vertices.get(indices[first]).position;
            Vector3f toLast = vertices.get(indices[first + 2]).position.sub(origin, new Vector3f());
            Vector3f face = vertices.get(indices[first + 1])
                    .position
                    .sub(origin, new Vector3f())
                    .cross(toLast);
            for (int corner = first; corner < first + 3; corner++) {
                sums.get(indices[corner]).add(face);
            }
        }
        FloatBuffer normals = FloatBuffer.allocate(3 * sums.size());
        sums.forEach(sum -> normals.put(sum.normalize().x).put(sum.y).put(sum.z));
        return normals.array();
    }
}
