package dev.colonnade.openal.internal.mix;

import dev.colonnade.audio.internal.Clip;
import dev.colonnade.openal.internal.decode.SampleReader;
import dev.colonnade.openal.internal.decode.Samples;
import dev.colonnade.openal.internal.decode.SoundClip;
import dev.colonnade.openal.internal.device.Al;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.lwjgl.system.MemoryUtil;

/** OpenAL's copies of the short clips, which voices share. */
final class ClipBuffers {
    private final Al al;

    /** Each clip's mono and stereo buffer, or 0 for one that has not been needed. */
    private final IdentityHashMap<Clip, int[]> buffers = new IdentityHashMap<>();

    ClipBuffers(Al al) {
        this.al = al;
    }

    int bufferFor(Cue cue) {
        int[] forms = buffers.computeIfAbsent(cue.clip(), _ -> new int[2]);
        int form = cue.channels() - 1;
        if (forms[form] == 0) {
            forms[form] = upload(cue.clip(), cue.channels());
        }
        return forms[form];
    }

    private int upload(SoundClip clip, int channels) {
        int frames = (int) clip.frames();
        short[] decoded = new short[frames * clip.channels()];
        ShortBuffer samples = MemoryUtil.memAllocShort(frames * channels);
        try (SampleReader reader = clip.open()) {
            reader.read(decoded, 0, frames);
            Samples.remix(decoded, clip.channels(), samples, channels, frames);
            int buffer = al.newBuffer();
            al.fill(buffer, samples, channels, clip.rate());
            return buffer;
        } finally {
            MemoryUtil.memFree(samples);
        }
    }

    void release(Clip clip) {
        int[] forms = buffers.remove(clip);
        if (forms != null) {
            Arrays.stream(forms).filter(buffer -> buffer != 0).forEach(al::deleteBuffer);
        }
    }
}
