package dev.colonnade.openal.internal.mix;

import dev.colonnade.audio.echo.Room;
import dev.colonnade.openal.internal.device.Al;
import org.lwjgl.openal.EXTEfx;

/**
 * How a room answers: first with a few reflections, and then with a tail.
 *
 * @param decaySeconds until the tail is 60 dB down
 * @param treble the gain of high frequencies
 * @param diffusion from 0 for separate echoes to 1 for a smooth tail
 */
record Reverb(
        float decaySeconds,
        float treble,
        float diffusion,
        float earlyGain,
        float earlySeconds,
        float tailGain,
        float tailSeconds) {
    static Reverb of(Room room) {
        return switch (room) {
            case SMALL -> new Reverb(0.45f, 0.5f, 1, 0.6f, 0.004f, 0.9f, 0.006f);
            case HALL -> new Reverb(2, 0.6f, 1, 0.25f, 0.025f, 1, 0.03f);
            case CAVE -> new Reverb(3.2f, 0.9f, 0.8f, 0.7f, 0.015f, 1.4f, 0.025f);
            case OUTDOORS -> new Reverb(1.3f, 0.3f, 0.25f, 0.2f, 0.22f, 0.2f, 0.1f);
        };
    }

    int newEffect(Al al) {
        int effect = al.newEffect();
        al.effectInt(effect, EXTEfx.AL_EFFECT_TYPE, EXTEfx.AL_EFFECT_REVERB);
        al.effectFloat(effect, EXTEfx.AL_REVERB_DECAY_TIME, decaySeconds);
        al.effectFloat(effect, EXTEfx.AL_REVERB_GAINHF, treble);
        al.effectFloat(effect, EXTEfx.AL_REVERB_DIFFUSION, diffusion);
        al.effectFloat(effect, EXTEfx.AL_REVERB_REFLECTIONS_GAIN, earlyGain);
        al.effectFloat(effect, EXTEfx.AL_REVERB_REFLECTIONS_DELAY, earlySeconds);
        al.effectFloat(effect, EXTEfx.AL_REVERB_LATE_REVERB_GAIN, tailGain);
        al.effectFloat(effect, EXTEfx.AL_REVERB_LATE_REVERB_DELAY, tailSeconds);
        return effect;
    }
}
