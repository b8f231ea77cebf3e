package dev.colonnade.openal.internal;

import dev.colonnade.audio.internal.AudioBackend;
import dev.colonnade.audio.internal.Clip;
import dev.colonnade.audio.internal.Mixer;
import dev.colonnade.openal.internal.decode.SoundClip;
import dev.colonnade.openal.internal.mix.CaptureMixer;
import dev.colonnade.openal.internal.mix.SpeakerMixer;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.function.Consumer;
import org.lwjgl.Version;

/** The provider that {@link java.util.ServiceLoader} finds. OpenAL is loaded when the first mixer opens. */
public final class OpenAlBackend implements AudioBackend {
    @Override
    public Clip decode(String name, ByteBuffer file) {
        requireLwjgl(Version.getVersion());
        return SoundClip.decode(name, file);
    }

    @Override
    public Mixer openSpeakers(int voices) {
        requireLwjgl(Version.getVersion());
        return SpeakerMixer.open(voices);
    }

    @Override
    public Mixer openCapture(int voices, Consumer<ShortBuffer> samples) {
        requireLwjgl(Version.getVersion());
        return new CaptureMixer(voices, samples);
    }

    /** A host may bring an LWJGL of its own. The OpenAL in older ones cannot be called without the host's current context. */
    static void requireLwjgl(String version) {
        // A build's number, as in 3.3.6+1, sorts before the plain version.
        if (ModuleDescriptor.Version.parse(version).compareTo(ModuleDescriptor.Version.parse("3.3.5")) <= 0) {
            throw new IllegalStateException("Sound needs LWJGL 3.3.6 or later, and the class path has " + version
                    + ". Import org.lwjgl:lwjgl-bom 3.3.6, which also replaces the version that a host brings.");
        }
    }
}
