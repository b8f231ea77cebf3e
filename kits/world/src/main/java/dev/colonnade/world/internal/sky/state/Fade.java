package dev.colonnade.world.internal.sky.state;

import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.sky.model.SkyLimits;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * Numbers that ease from some values to others in game time, so that no step has to write them.
 *
 * @param start in seconds
 */
public record Fade(List<Float> from, List<Float> to, double start, float seconds) {
    static Fade at(List<Float> values) {
        return new Fade(values, values, 0, 0);
    }

    /** One that goes on from where this is now. */
    Fade towards(List<Float> values, double now, float duration) {
        SkyLimits.SECONDS.check("seconds", duration);
        return new Fade(IntStream.range(0, to.size()).mapToObj(i -> get(i, now)).toList(), values, now, duration);
    }

    public float get(int index, double now) {
        if (seconds == 0 || now >= start + seconds) {
            return to.get(index);
        }
        return Curves.mix(from.get(index), to.get(index), Curves.smooth(0, seconds, (float) (now - start)));
    }

    /** Three numbers from an index on. */
    public Vector3f get(int index, double now, Vector3f result) {
        return result.set(get(index, now), get(index + 1, now), get(index + 2, now));
    }
}
