package dev.colonnade.physics.debug;

import dev.colonnade.mesh.Color;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.render.Lines;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Draws colliders. It keeps the outline of a shape for as long as anything else holds that shape. */
final class ColliderPen {
    private final Map<Shape, float[]> outlines = new WeakHashMap<>();
    private final Matrix4f whole = new Matrix4f();
    private final Matrix4f piece = new Matrix4f();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();

    static Set<String> namesIn(Part collider) {
        return piecesOf(collider).stream()
                .map(part -> nameOf(part, collider))
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Draws it moved by x, y and z, with each part in the colour of its name. One with no colour is left out. */
    void draw(Part collider, double x, double y, double z, Function<String, Optional<Color>> colors, Lines lines) {
        place(whole, collider, x, y, z);
        for (Part part : piecesOf(collider)) {
            Color color = colors.apply(nameOf(part, collider)).orElse(null);
            if (color != null) {
                whole.mulAffine(place(piece, part, 0, 0, 0), piece);
                trace(outlines.computeIfAbsent(part.shape(), Outline::of), color, lines);
            }
        }
    }

    private void trace(float[] ends, Color color, Lines lines) {
        for (int at = 0; at < ends.length; at += 6) {
            piece.transformPosition(ends[at], ends[at + 1], ends[at + 2], from);
            piece.transformPosition(ends[at + 3], ends[at + 4], ends[at + 5], to);
            lines.add(from, to, color);
        }
    }

    private static List<Part> piecesOf(Part collider) {
        return collider.shape() instanceof Shape.Compound compound
                ? compound.parts()
                : List.of(Part.at(collider.shape(), 0, 0, 0));
    }

    private static String nameOf(Part part, Part collider) {
        return part.name().isEmpty() ? collider.name() : part.name();
    }

    private static Matrix4f place(Matrix4f matrix, Part part, double x, double y, double z) {
        Position at = part.position();
        Rotation turn = part.rotation();
        return matrix.translationRotate(
                (float) (at.x() + x),
                (float) (at.y() + y),
                (float) (at.z() + z),
                turn.x(),
                turn.y(),
                turn.z(),
                turn.w());
    }
}
