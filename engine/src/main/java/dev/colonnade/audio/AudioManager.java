package dev.colonnade.audio;

import dev.colonnade.audio.echo.EchoArea;
import dev.colonnade.audio.echo.Room;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A game's sound: its channels and their volumes, music, spoken lines and one-shots. Use it on the engine's thread, outside
 * the simulation's steps; behaviors and systems take {@link SoundCues}. Changes are heard from the end of the frame.
 *
 * <p>A channel sounds at the developer's volume, times the player's, times both of those for the master. Whatever takes a
 * channel's name throws {@link IllegalArgumentException} if the game did not declare it.
 */
public final class AudioManager {
    /** The channel whose sounds never lose their voices to others, and have no echo. */
    public static final String MUSIC = "music";

    /** The channel of spoken lines. */
    public static final String VOICE = "voice";

    private final AudioEngine engine;
    private final Map<String, Bus> channels = new LinkedHashMap<>();
    /** What {@link #playMusic} started. All but the last are fading out, or over. */
    private final List<Playback> pieces = new ArrayList<>();

    private @Nullable Playback line;

    final PlayerVolumes playerVolumes;

    AudioManager(AudioEngine engine, List<String> names, Path volumesFile) {
        this.engine = engine;
        names.forEach(name -> channels.put(name, engine.createBus(name)));
        playerVolumes = new PlayerVolumes(volumesFile, engine.mainBus(), channels.values());
    }

    /** The buses and voices underneath. */
    public AudioEngine engine() {
        return engine;
    }

    /** In the order of their declaration. */
    public List<String> channels() {
        return List.copyOf(channels.keySet());
    }

    // Sounds

    /**
     * Starts to load a sound, which the caller must close. One that should pause and end with a level is made by its {@link
     * Soundscape}.
     *
     * @param name what messages call it
     * @throws IllegalArgumentException if the configuration is out of range
     */
    public Sound createSound(String name, SoundConfig config) {
        String channel = config.channel();
        return engine.createSound(name, config, channel == null ? engine.mainBus() : channel(channel, name));
    }

    /** Plays a sound that needs no closing. Its file stays loaded for a minute afterwards. */
    public Playback play(SoundConfig config) {
        return play(config, Sound::play);
    }

    /** As {@link #play}, at a point in absolute coordinates. */
    public Playback playAt(SoundConfig config, double x, double y, double z) {
        return play(config, sound -> sound.playAt(x, y, z));
    }

    /** Loops a file at half volume on the channel {@value #MUSIC}, as {@link #playMusic(SoundConfig, float)} does. */
    public Playback playMusic(String url, float fadeSeconds) {
        return playMusic(SoundConfig.of(url).withChannel(MUSIC).withVolume(0.5f).withLoop(true), fadeSeconds);
    }

    /** Fades a piece in while the one before fades out. One that names no channel goes to {@value #MUSIC}, if the game has that. It counts as music on any channel, and outlasts levels. */
    public Playback playMusic(SoundConfig config, float fadeSeconds) {
        Ranges.notNegative("A fade's seconds", fadeSeconds);
        Playback next = play(byDefaultOn(MUSIC, config)).fadeIn(fadeSeconds);
        next.music = true;
        stopMusic(fadeSeconds);
        pieces.add(next);
        return next;
    }

    /** Fades out what {@link #playMusic} started, with any piece that is still fading. */
    public void stopMusic(float fadeSeconds) {
        Ranges.notNegative("A fade's seconds", fadeSeconds);
        pieces.forEach(piece -> piece.fadeOut(fadeSeconds));
        pieces.removeIf(piece -> !piece.isPlaying());
    }

    /** Plays a spoken line on the channel {@value #VOICE}, as {@link #playVoice(SoundConfig)} does. */
    public Playback playVoice(String url) {
        return playVoice(SoundConfig.of(url).withChannel(VOICE));
    }

    /** Plays a spoken line, and stops the one before. One that names no channel goes to {@value #VOICE}, if the game has that. Only music outranks it. */
    public Playback playVoice(SoundConfig config) {
        Playback next = play(byDefaultOn(VOICE, config));
        next.priority = SoundConfig.MAX_PRIORITY + 1;
        stopVoice();
        line = next;
        return next;
    }

    public void stopVoice() {
        if (line != null) {
            line.stop();
        }
    }

    /** The room of the {@link EchoArea} that the listener was in at the last frame. */
    public Optional<Room> room() {
        return Optional.ofNullable(engine.echoes.around());
    }

    // The developer's volumes, of 0 or more. A mute keeps the volume, which is heard again when it lifts.

    public float masterVolume() {
        return engine.mainBus().volume();
    }

    public void setMasterVolume(float volume) {
        engine.mainBus().setVolume(volume);
    }

    public boolean isMasterMuted() {
        return engine.mainBus().isMuted();
    }

    public void setMasterMuted(boolean muted) {
        engine.mainBus().setMuted(muted);
    }

    public float channelVolume(String channel) {
        return channel(channel, null).volume();
    }

    public void setChannelVolume(String channel, float volume) {
        channel(channel, null).setVolume(volume);
    }

    public boolean isChannelMuted(String channel) {
        return channel(channel, null).isMuted();
    }

    public void setChannelMuted(String channel, boolean muted) {
        channel(channel, null).setMuted(muted);
    }

    // The player's volumes, from 0 to 1, which are kept between runs.

    public float playerMasterVolume() {
        return engine.mainBus().playerVolume;
    }

    public void setPlayerMasterVolume(float volume) {
        engine.checkOpen();
        playerVolumes.set(engine.mainBus(), volume);
    }

    public float playerVolume(String channel) {
        return channel(channel, null).playerVolume;
    }

    public void setPlayerVolume(String channel, float volume) {
        engine.checkOpen();
        playerVolumes.set(channel(channel, null), volume);
    }

    private SoundConfig byDefaultOn(String channel, SoundConfig config) {
        return config.channel() == null && channels.containsKey(channel) ? config.withChannel(channel) : config;
    }

    private Playback play(SoundConfig config, Function<Sound, Playback> start) {
        Sound sound = createSound(config.url(), config);
        sound.recurs = true;
        try {
            Playback playback = start.apply(sound);
            playback.ownsSound = true;
            return playback;
        } catch (IllegalArgumentException e) {
            sound.close();
            throw e;
        }
    }

    private Bus channel(String name, @Nullable String sound) {
        Bus bus = channels.get(name);
        if (bus == null) {
            throw new IllegalArgumentException("No audio channel named '%s' is declared%s. The game has %s."
                    .formatted(name, sound == null ? "" : ", for the sound '" + sound + "'", channels.keySet()));
        }
        return bus;
    }
}
