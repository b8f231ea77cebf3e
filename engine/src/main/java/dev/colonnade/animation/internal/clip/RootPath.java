package dev.colonnade.animation.internal.clip;

/** Where a clip has carried its entity at evenly spaced times, from where it began. */
public final class RootPath {
    public final float seconds;
    private final Placing[] samples;

    /** It takes the samples over. There are at least two, and the last is at the clip's end. */
    public RootPath(float seconds, Placing[] samples) {
        this.seconds = seconds;
        this.samples = samples;
    }

    public Placing at(double time, Placing result) {
        double place = Math.clamp(time / seconds, 0, 1) * (samples.length - 1);
        int index = Math.min((int) place, samples.length - 2);
        double share = place - index;
        Placing a = samples[index];
        Placing b = samples[index + 1];
        return result.set(
                a.x + share * (b.x - a.x),
                a.z + share * (b.z - a.z),
                a.y + share * (b.y - a.y),
                a.w + share * (b.w - a.w));
    }
}
