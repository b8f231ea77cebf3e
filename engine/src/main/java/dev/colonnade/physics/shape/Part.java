package dev.colonnade.physics.shape;

import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import java.util.Arrays;
import java.util.stream.Stream;
import org.joml.Matrix4fc;

/** A shape in a place, under a name by which collider debugging knows it. */
public record Part(String name, Shape shape, Position position, Rotation rotation) {
    public Part {
        Sizes.checkPlace(position);
        rotation = Sizes.normalized(rotation);
    }

    /** Unnamed and unturned. */
    public static Part at(Shape shape, float x, float y, float z) {
        return new Part("", shape, new Position(x, y, z), Rotation.DEFAULTS);
    }

    /** The shape as a matrix places it. What the matrix scales, mirrors or shears becomes part of the shape. */
    public static Part of(String name, Shape shape, Matrix4fc transform) {
        double[] columns = new double[12];
        Arrays.setAll(columns, i -> transform.get(i / 3, i % 3));
        return Stretch.place(name, shape, columns);
    }

    /** This part, or the parts of its compound where they then lie. One without a name takes this one's. */
    Stream<Part> leaves() {
        if (!(shape instanceof Shape.Compound compound)) {
            return Stream.of(this);
        }
        double[] axes = Stretch.columnsOf(this);
        return compound.parts().stream().map(inner -> {
            Position at = inner.position;
            float[] moved = new float[3];
            for (int i = 0; i < 3; i++) {
                moved[i] = (float) (axes[i] * at.x() + axes[3 + i] * at.y() + axes[6 + i] * at.z() + axes[9 + i]);
            }
            return new Part(
                    inner.name.isEmpty() ? name : inner.name,
                    inner.shape,
                    new Position(moved[0], moved[1], moved[2]),
                    inner.rotation.then(rotation));
        });
    }
}
