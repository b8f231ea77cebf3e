package dev.colonnade.particle.internal;

/**
 * The exact motion under gravity and drag during some time, so that a particle's path does not depend on the frame rate:
 *
 * <pre>
 * position += velocity * reach + gravity * fall
 * velocity  = velocity * keep  + gravity * reach
 * </pre>
 */
final class Glide {
    /** Below this, the closed form loses more to rounding than the series leaves out. */
    private static final double SLIGHT = 0.01;

    float keep;
    float reach;
    float fall;

    void over(double seconds, double drag) {
        double slowing = drag * seconds;
        double fallen = slowing < SLIGHT
                ? seconds * seconds * (0.5 - slowing / 6 + slowing * slowing / 24)
                : (slowing + StrictMath.expm1(-slowing)) / (drag * drag);
        double reached = seconds - drag * fallen;
        fall = (float) fallen;
        reach = (float) reached;
        keep = (float) (1 - drag * reached);
    }
}
