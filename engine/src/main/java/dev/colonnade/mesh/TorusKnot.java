package dev.colonnade.mesh;

import static dev.colonnade.mesh.ShapeBuilder.cos;
import static dev.colonnade.mesh.ShapeBuilder.sin;

import dev.colonnade.mesh.ShapeBuilder.Vertex;
import org.joml.Vector3f;

/** A tube along a curve that lies on a torus, whose own tube is half as thick as {@code radius}. */
record TorusKnot(float radius, float tubeRadius, int p, int q) {
    private static final int STEPS_PER_WINDING = 32;
    private static final int SIDES = 16;

    Geometry geometry() {
        return new ShapeBuilder().grid(steps(), SIDES, this::vertex).build();
    }

    private int steps() {
        return STEPS_PER_WINDING * (p + q);
    }

    private Vertex vertex(int step, int side) {
        Vector3f outwards = new Vector3f(sin(p * step, steps()), 0, cos(p * step, steps()));
        Vector3f around = new Vector3f(outwards.z, 0, -outwards.x);
        float out = cos(q * step, steps());
        float up = sin(q * step, steps());
        // The torus's normal is square to the curve everywhere, so it gives a frame that closes without a twist.
        Vector3f torusNormal = new Vector3f(outwards).mul(out).add(0, up, 0);
        Vector3f through = new Vector3f(outwards).mul(-up).add(0, out, 0);
        Vector3f tangent = around.mul(p * (2 + out)).fma((float) q, through).normalize();
        Vector3f across = tangent.cross(torusNormal);

        Vector3f normal = new Vector3f(torusNormal).mul(cos(side, SIDES)).fma(sin(side, SIDES), across);
        Vector3f position = outwards.mul(radius).fma(radius / 2, torusNormal).fma(tubeRadius, normal);
        return new Vertex(position, normal, (float) step / steps(), (float) side / SIDES);
    }
}
