package dev.colonnade.world.internal.sky.view;

import dev.colonnade.mesh.Color;
import org.joml.Vector3fc;

/** Gives the record that it last gave while a vector stays the same to the eye, so that a still sky makes no garbage. */
final class Steady {
    /** A vector for a shader. */
    record Triple(float x, float y, float z) {}

    /** A share of a colour's brightest channel, well under a step of 8 bits. */
    private static final float UNSEEN = 0.001f;

    private Color color = Color.BLACK;
    private Triple triple = new Triple(0, 0, 0);

    Color color(Vector3fc value) {
        float slack = UNSEEN * Math.max(value.x(), Math.max(value.y(), value.z()));
        if (Math.abs(color.r() - value.x()) > slack
                || Math.abs(color.g() - value.y()) > slack
                || Math.abs(color.b() - value.z()) > slack) {
            color = new Color(Math.max(0, value.x()), Math.max(0, value.y()), Math.max(0, value.z()));
        }
        return color;
    }

    Triple triple(Vector3fc value) {
        return triple(value.x(), value.y(), value.z());
    }

    Triple triple(float x, float y, float z) {
        if (triple.x() != x || triple.y() != y || triple.z() != z) {
            triple = new Triple(x, y, z);
        }
        return triple;
    }
}
