package dev.colonnade.mesh;

import static dev.colonnade.mesh.ShapeBuilder.cos;
import static dev.colonnade.mesh.ShapeBuilder.sin;

import dev.colonnade.mesh.ShapeBuilder.Vertex;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** The primitives made by turning a profile about the Y axis. The texture's seam is at -Z. */
final class TurnedShapes {
    /** A point of the profile and its normal, each as a distance from the axis and a height. */
    private record Ring(float radius, float y, float normalOut, float normalY, float v) {}

    private TurnedShapes() {}

    /** Two hemispheres with {@code shaft} metres between them; a sphere if that is zero. */
    static Geometry capsule(float radius, float shaft, int segments) {
        int steps = Math.ceilDiv(segments, 4);
        float arc = (float) Math.PI / 2 * radius;
        List<Ring> profile = new ArrayList<>();
        for (int half = 0; half < 2; half++) {
            int first = half == 1 && shaft == 0 ? steps + 1 : half * steps;
            for (int step = first; step <= (half + 1) * steps; step++) {
                float out = sin(step, 4 * steps);
                float up = cos(step, 4 * steps);
                float v = (arc * ((float) step / steps) + half * shaft) / (2 * arc + shaft);
                profile.add(new Ring(radius * out, radius * up + (0.5f - half) * shaft, out, up, v));
            }
        }
        return turn(profile, segments).build();
    }

    static Geometry cone(float bottomRadius, float topRadius, float height, int segments) {
        float flare = bottomRadius - topRadius;
        float slant = (float) StrictMath.hypot(height, flare);
        float out = height / slant;
        float up = flare / slant;
        List<Ring> wall =
                List.of(new Ring(topRadius, height / 2, out, up, 0), new Ring(bottomRadius, -height / 2, out, up, 1));
        ShapeBuilder shape = turn(wall, segments);
        FlatShapes.addCaps(shape, bottomRadius, topRadius, height, segments);
        return shape.build();
    }

    static Geometry torus(float radius, float tubeRadius, int segments) {
        List<Ring> profile = new ArrayList<>();
        for (int step = 0; step <= segments; step++) {
            float out = -cos(step, segments);
            float up = sin(step, segments);
            profile.add(new Ring(radius + tubeRadius * out, tubeRadius * up, out, up, (float) step / segments));
        }
        return turn(profile, segments).build();
    }

    private static ShapeBuilder turn(List<Ring> profile, int segments) {
        return new ShapeBuilder().grid(segments, profile.size() - 1, (column, row) -> {
            Ring ring = profile.get(row);
            float x = -sin(column, segments);
            float z = -cos(column, segments);
            return new Vertex(
                    new Vector3f(x * ring.radius(), ring.y(), z * ring.radius()),
                    new Vector3f(x * ring.normalOut(), ring.normalY(), z * ring.normalOut()),
                    (float) column / segments,
                    ring.v());
        });
    }
}
