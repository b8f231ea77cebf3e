package dev.colonnade.audio;

import dev.colonnade.audio.internal.Mixer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The buses and the voices under an {@link AudioManager}, for a game that routes its sounds in its own way. Use it on the
 * engine's thread, outside the simulation's steps.
 */
public final class AudioEngine {
    private final Mixer mixer;
    private final Runnable checkCaller;
    private final Voices voices;
    private final Bus main = new Bus("main", null);

    /** Parents first. */
    private final List<Bus> buses = new ArrayList<>(List.of(main));

    private boolean hasDevice;
    private boolean hrtf;
    private @Nullable FallOff lastFallOff;

    final SoundFiles files;
    final List<Playback> playbacks = new ArrayList<>();
    final Listener listener = new Listener();
    final Echoes echoes = new Echoes();

    AudioEngine(Mixer mixer, int voiceCount, SoundFiles files, Runnable checkCaller) {
        this.mixer = mixer;
        this.files = files;
        this.checkCaller = checkCaller;
        voices = new Voices(mixer, voiceCount);
    }

    /** Where every route ends. Its volume is the master volume. */
    public Bus mainBus() {
        return main;
    }

    /** A new bus under the main one. */
    public Bus createBus(String name) {
        return createBus(name, main);
    }

    /**
     * A new bus under another.
     *
     * @throws IllegalArgumentException if the name is blank or taken
     */
    public Bus createBus(String name, Bus parent) {
        checkOwn(parent);
        if (name.isBlank() || bus(name).isPresent()) {
            throw new IllegalArgumentException("A bus cannot be called '" + name + "': the name is blank or taken.");
        }
        Bus bus = new Bus(name, parent);
        buses.add(bus);
        return bus;
    }

    /** Each channel is a bus of its name. */
    public Optional<Bus> bus(String name) {
        return buses.stream().skip(1).filter(bus -> bus.name().equals(name)).findFirst();
    }

    /**
     * A sound on a bus, which the caller must close.
     *
     * @throws IllegalArgumentException if the configuration is out of range, or names a channel other than this bus
     */
    public Sound createSound(String name, SoundConfig config, Bus bus) {
        checkOwn(bus);
        if (config.channel() != null && !config.channel().equals(bus.name())) {
            throw new IllegalArgumentException("The sound '%s' names the channel '%s', but is given the bus '%s'."
                    .formatted(name, config.channel(), bus));
        }
        return new Sound(this, name, config, bus);
    }

    /** Whether the last frame's sound went anywhere. */
    public boolean hasDevice() {
        return hasDevice;
    }

    /** As of the last frame. */
    public int voicesInUse() {
        return voices.inUse();
    }

    /** As of the last frame, with those that have no voice. */
    public int playbackCount() {
        return playbacks.size();
    }

    public boolean isHrtfEnabled() {
        return hrtf;
    }

    /**
     * Puts the listener at an absolute place in place of the scene's camera, in all levels. Unturned, it faces -Z with +Y up. It
     * makes no garbage, so a host with a camera of its own calls it before each frame.
     */
    public void setListener(Vector3dc position, Quaternionfc rotation) {
        checkOpen();
        listener.place(position, rotation);
    }

    /** Has the listener follow the scene's camera, as it does at first. */
    public void listenFromCamera() {
        checkOpen();
        listener.release();
    }

    /** Places spatial sounds with filters for headphones, which tell front from back. It is off at first. */
    public void setHrtfEnabled(boolean enabled) {
        checkOpen();
        mixer.setHrtf(enabled);
        hrtf = enabled;
    }

    /** Sounds that are made alike get one, which stays in the processor's cache as a frame goes through them. */
    FallOff shared(FallOff fallOff) {
        FallOff kept = lastFallOff != null && lastFallOff.equals(fallOff) ? lastFallOff : fallOff;
        lastFallOff = kept;
        return kept;
    }

    void checkOpen() {
        checkCaller.run();
    }

    /** Lets a frame's time pass as things stood, and then makes its changes heard. */
    void update(double elapsedSeconds) {
        hasDevice = mixer.advance(elapsedSeconds);
        voices.begin(hasDevice);
        for (int index = 0; index < buses.size(); index++) {
            buses.get(index).update();
        }
        advancePlaybacks(elapsedSeconds);
        if (hasDevice) {
            voices.assign(playbacks, listener);
            echoes.applyTo(mixer, main.gain == 0);
            mixer.commit();
        }
        files.sweep(elapsedSeconds, mixer);
    }

    void close() {
        playbacks.forEach(Playback::stop);
        playbacks.clear();
        mixer.close();
    }

    private void advancePlaybacks(double elapsedSeconds) {
        int kept = 0;
        for (int index = 0; index < playbacks.size(); index++) {
            Playback playback = playbacks.get(index);
            if (playback.advance(elapsedSeconds)) {
                if (hasDevice && playback.isRunning()) {
                    playback.listen(listener);
                    voices.consider(playback, kept);
                }
                if (kept != index) {
                    playbacks.set(kept, playback);
                }
                kept++;
            } else if (playback.ownsSound) {
                playback.sound.close();
            }
        }
        Lists.truncate(playbacks, kept);
    }

    private void checkOwn(Bus bus) {
        checkOpen();
        if (!buses.contains(bus)) {
            throw new IllegalArgumentException("The bus '" + bus + "' belongs to another engine.");
        }
    }
}
