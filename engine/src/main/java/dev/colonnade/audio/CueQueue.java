package dev.colonnade.audio;

import dev.colonnade.scene.WorldOriginView;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.function.Function;

/** Keeps what steps ask for until the frame ends. */
final class CueQueue implements SoundCues, SimulationService {
    /** Past this many with no frame, the oldest are dropped. */
    private static final int MAX_CUES = 1 << 16;

    private interface Action {
        /** A late one is from steps that ran with no frames, as in seeking through a replay. */
        void perform(SimulationSounds soundscape, boolean late);
    }

    private record Cue(long tick, Action action) {}

    private final boolean hasAudio;
    private final Deque<Cue> cues = new ArrayDeque<>();

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Simulation simulation;

    @SuppressWarnings("NullAway.Init") // The same.
    private WorldOriginView origin;

    private long tick;

    CueQueue(boolean hasAudio) {
        this.hasAudio = hasAudio;
    }

    @Override
    public void play(SoundConfig config) {
        shoot(config, audio -> audio.play(config));
    }

    @Override
    public void playAt(SoundConfig config, float x, float y, float z) {
        double absoluteX = origin.x() + x;
        double absoluteY = origin.y() + y;
        double absoluteZ = origin.z() + z;
        shoot(config, audio -> audio.playAt(config, absoluteX, absoluteY, absoluteZ));
    }

    @Override
    public void play(String name) {
        cue((soundscape, late) -> soundscape.named(name).forEach(sound -> start(sound, late)));
    }

    @Override
    public void stop(String name) {
        cue((soundscape, _) -> soundscape.named(name).forEach(Sound::stop));
    }

    @Override
    public void stopEntitySounds() {
        cue((soundscape, _) -> soundscape.emitters().stopAll());
    }

    @Override
    public void open(Simulation owner, boolean usedInSteps) {
        simulation = owner;
        origin = owner.resourceView(WorldOriginView.class);
    }

    @Override
    public void settle() {
        tick = simulation.tick();
    }

    /** Behaviors take the public type, since that is what orders them against a game's. */
    static CueQueue of(SoundCues service) {
        return (CueQueue) service;
    }

    boolean hasAudio() {
        return hasAudio;
    }

    /** Whether a cue would be kept. */
    boolean isListening() {
        return hasAudio && !simulation.isReplaying();
    }

    void build(long entity, Map<String, SoundConfig> configs) {
        cue((soundscape, late) -> {
            for (Sound sound : soundscape.emitters().build(entity, configs)) {
                if (!sound.loop && sound.config().startsByItself()) {
                    start(sound, late);
                }
            }
        });
    }

    @Override
    public void play(long entity, String name) {
        cue((soundscape, late) -> soundscape.emitters().find(entity, name).ifPresent(sound -> start(sound, late)));
    }

    void stop(long entity, String name) {
        cue((soundscape, _) -> soundscape.emitters().find(entity, name).ifPresent(Sound::stop));
    }

    void deliver(SimulationSounds soundscape) {
        for (Cue cue = cues.poll(); cue != null; cue = cues.poll()) {
            try {
                // Its own step does not count, however long the game's steps are.
                double ageSeconds = (tick - cue.tick() - 1) * simulation.stepSeconds();
                cue.action().perform(soundscape, ageSeconds > SimulationSounds.LATE_SECONDS);
            } catch (IllegalArgumentException | IllegalStateException e) {
                soundscape.warn(simulation.name() + ": " + e.getMessage());
            }
        }
    }

    private void shoot(SoundConfig config, Function<AudioManager, Playback> play) {
        cue((soundscape, late) -> {
            if (config.loop()) {
                throw new IllegalArgumentException("Nothing could stop the loop '" + config.url()
                        + "'. Give it to a SoundBehavior or to the level.");
            } else if (!late) {
                Playback playback = play.apply(soundscape.audio());
                playback.sound.home = soundscape;
                playback.patienceSeconds = SimulationSounds.LATE_SECONDS;
            }
        });
    }

    private static void start(Sound sound, boolean late) {
        if (sound.loop) {
            sound.play();
        } else if (!late) {
            sound.play().patienceSeconds = SimulationSounds.LATE_SECONDS;
        }
    }

    private void cue(Action action) {
        if (isListening()) {
            if (cues.size() == MAX_CUES) {
                cues.remove();
            }
            cues.add(new Cue(tick, action));
        }
    }
}
