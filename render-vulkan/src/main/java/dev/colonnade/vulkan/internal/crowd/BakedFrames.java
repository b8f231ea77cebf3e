package dev.colonnade.vulkan.internal.crowd;

import dev.colonnade.rig.Pose;
import dev.colonnade.rig.Rig;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.ObjLongConsumer;

/**
 * The moments at which a rig is baked. Frame 0 is the rest pose. Each baked clip then has frames at even intervals, the first at
 * its start and the last at its end.
 */
public final class BakedFrames {
    /** The frames of one clip, which are one more than its intervals. */
    public record Span(int clip, long first, long intervals, float seconds) {}

    private final Rig rig;
    private final List<Span> spans = new ArrayList<>();
    private long count = 1;

    public BakedFrames(Rig rig) {
        this.rig = rig;
        for (int clip : new LinkedHashSet<>(rig.bake().clips())) {
            float seconds = rig.clips().get(clip).seconds();
            // A length that is a whole number of frames but for rounding keeps its keys on the frames.
            int intervals =
                    Math.max(1, (int) Math.ceil(seconds * (double) rig.bake().framesPerSecond() - 0.001));
            spans.add(new Span(clip, count, intervals, seconds));
            count += intervals + 1L;
        }
    }

    public List<Span> spans() {
        return spans;
    }

    public long count() {
        return count;
    }

    float[] restPalette() {
        Pose pose = new Pose(rig);
        float[] palette = new float[pose.paletteFloats()];
        pose.writePalette(palette, 0);
        return palette;
    }

    /** Gives the palette and the number of every {@code stride}th frame of a clip. The array is reused. */
    void sample(Span span, long stride, ObjLongConsumer<float[]> action) {
        Pose pose = new Pose(rig);
        float[] palette = new float[pose.paletteFloats()];
        for (long frame = Math.floorMod(-span.first, stride); frame <= span.intervals; frame += stride) {
            float seconds = (float) ((double) span.seconds * frame / span.intervals);
            pose.sample(rig.clips().get(span.clip), seconds).writePalette(palette, 0);
            action.accept(palette, span.first + frame);
        }
    }
}
