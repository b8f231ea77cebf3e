package dev.colonnade.audio;

import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.audio.internal.AudioBackend;
import dev.colonnade.audio.internal.Mixer;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs a game's sound. An engine has one, so only a program with no engine makes its own. */
public final class AudioHost implements AutoCloseable {
    private final AudioManager manager;
    private final AudioEngine engine;
    private final Thread owner = Thread.currentThread();
    private boolean closed;

    /** The soundscape of the last frame's simulation. */
    @Nullable
    SimulationSounds heard;

    /**
     * Opens the sound library and the output, for use on this thread.
     *
     * @param volumesFile where the player's volumes are kept
     * @throws IllegalStateException if there is no library
     */
    public AudioHost(AudioOptions options, AssetManager assets, Path volumesFile) {
        this(options, assets, volumesFile, AudioBackend.installed());
    }

    AudioHost(AudioOptions options, AssetManager assets, Path volumesFile, AudioBackend backend) {
        Mixer mixer = switch (options.output()) {
            case StandardOutput.SPEAKERS -> backend.openSpeakers(options.voices());
            case StandardOutput.SILENT -> new NoMixer();
            case AudioOutput.Capture(var samples) -> backend.openCapture(options.voices(), samples);
        };
        engine = new AudioEngine(mixer, options.voices(), new SoundFiles(backend, assets), this::checkOpen);
        manager = new AudioManager(engine, options.channels(), volumesFile);
    }

    /**
     * A copy of a builder that has a scene, with the services that {@link SoundBehavior} needs.
     *
     * @param host null for a game with no sound
     */
    public static SimulationBuilder addTo(SimulationBuilder simulation, @Nullable AudioHost host) {
        SimulationBuilder builder = simulation.copy().ownService(SoundCues.class, () -> new CueQueue(host != null));
        return host == null ? builder : builder.ownService(Soundscape.class, () -> new SimulationSounds(host));
    }

    public AudioManager manager() {
        return manager;
    }

    /**
     * Ends a frame, with the listener at the simulation's camera unless it has been placed. The sounds of other simulations are paused. It makes
     * garbage only when sounds start or end.
     *
     * @param elapsedSeconds the real time since the last frame
     * @param waitsForFiles whether to wait for what is loading, so that the run repeats
     */
    public void frame(Simulation simulation, float interpolation, double elapsedSeconds, boolean waitsForFiles) {
        checkOpen();
        SimulationSounds soundscape = (SimulationSounds) simulation.service(Soundscape.class);
        heard = soundscape;
        engine.listener.follow(Scene.of(simulation).camera());
        soundscape.update(interpolation);
        engine.echoes.advance(soundscape.roomAt(engine.listener.position), elapsedSeconds);
        engine.files.receive(waitsForFiles);
        engine.update(elapsedSeconds);
        manager.playerVolumes.advance(elapsedSeconds);
    }

    /** Reads these files again, if sounds use them. What is playing goes on with the new file. */
    public void reloadChanged(Set<String> paths) {
        checkOpen();
        engine.files.reloadChanged(paths);
    }

    /** Saves the player's volumes and closes the output. Safe to call twice. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            manager.playerVolumes.save();
            engine.close();
        }
    }

    private void checkOpen() {
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException(
                    "Sound belongs to thread '%s', not '%s'. Pass the engine a task with execute."
                            .formatted(owner.getName(), Thread.currentThread().getName()));
        } else if (closed) {
            throw new IllegalStateException("The engine is closed, and makes no more sound.");
        }
    }
}
