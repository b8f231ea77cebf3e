package dev.colonnade.openal;

import dev.colonnade.audio.backend.AudioBackend;
import dev.colonnade.audio.backend.Clip;
import dev.colonnade.audio.backend.Mixer;
import dev.colonnade.openal.internal.decode.SoundClip;
import dev.colonnade.openal.internal.mix.CaptureMixer;
import dev.colonnade.openal.internal.mix.SpeakerMixer;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.function.Consumer;

/** The provider that {@link java.util.ServiceLoader} finds. OpenAL is loaded when the first mixer opens. */
public final class OpenAlBackend implements AudioBackend {
    @Override
    public Clip decode(String name, ByteBuffer file) {
        return SoundClip.decode(name, file);
    }

    @Override
    public Mixer openSpeakers(int voices) {
        return SpeakerMixer.open(voices);
    }

    @Override
    public Mixer openCapture(int voices, Consumer<ShortBuffer> samples) {
        return new CaptureMixer(voices, samples);
    }
}
