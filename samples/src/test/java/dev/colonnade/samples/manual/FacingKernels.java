package dev.colonnade.samples.manual;

import dev.colonnade.scene.RotationColumns;

/**
 * Turns entities the way they walk, with no trigonometry. The quaternion that takes -Z to a direction lies halfway between
 * the two, so it is {@code (0, -x, 0, speed - z)} divided by its length.
 */
final class FacingKernels {
    /** Keeps the length above zero for one that stands still or walks exactly along +Z. */
    static final float NUDGE = 1e-6f;

    private FacingKernels() {}

    static void face(RotationColumns rotation, HeadingColumnsView velocity) {
        for (int row = 0; row < velocity.x().rows(); row++) {
            float x = velocity.x().get(row);
            float z = velocity.z().get(row);
            float w = (float) Math.sqrt(x * x + z * z) - z + NUDGE;
            float length = (float) Math.sqrt(x * x + w * w);
            rotation.y().set(row, -x / length);
            rotation.w().set(row, w / length);
        }
    }
}
