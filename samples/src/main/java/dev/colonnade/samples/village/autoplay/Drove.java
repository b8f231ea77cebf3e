package dev.colonnade.samples.village.autoplay;

import dev.colonnade.scene.Position;

/** How a sheepdog works: it circles a sheep from afar until it is behind it, and then closes in. */
final class Drove {
    /** Where to head for now. */
    record Step(double x, double z, boolean runs) {}

    /** How far in front of the pen's middle its gate is. */
    private static final double GATE_METRES = 5;

    private static final double CIRCLING_METRES = 5.3;
    private static final double DRIVING_METRES = 2;
    private static final double BEHIND_RADIANS = 0.45;

    private Drove() {}

    static Step towards(Position pen, Position sheep, Position dog) {
        double goalZ = Math.min(pen.z() + GATE_METRES, sheep.z() - 2);
        double behind = StrictMath.atan2(sheep.x() - pen.x(), sheep.z() - goalZ);
        double now = StrictMath.atan2(dog.x() - sheep.x(), dog.z() - sheep.z());
        double off = StrictMath.IEEEremainder(behind - now, 2 * Math.PI);
        boolean circles = Math.abs(off) > BEHIND_RADIANS;
        double angle = now + Math.clamp(off, -BEHIND_RADIANS, BEHIND_RADIANS);
        double radius = circles ? CIRCLING_METRES : DRIVING_METRES;
        return new Step(
                sheep.x() + radius * StrictMath.sin(angle), sheep.z() + radius * StrictMath.cos(angle), circles);
    }
}
