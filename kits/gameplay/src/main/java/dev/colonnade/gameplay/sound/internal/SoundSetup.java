package dev.colonnade.gameplay.sound.internal;

import dev.colonnade.audio.AudioManager;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.sound.GameSounds;
import dev.colonnade.gameplay.sound.internal.config.AudioConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.simulation.SimulationBuilder;

/** Gives a game its sounds. */
public final class SoundSetup {
    private SoundSetup() {}

    /** A copy of the builder whose simulations have this as a service, and carry out {@link Verb#PLAY_SOUND}. */
    public static SimulationBuilder addTo(SimulationBuilder builder, AudioConfig config) {
        return builder.copy()
                .service(AudioConfig.class, config)
                .service(GameSounds.class, config)
                .systems(SoundActions.class);
    }

    /** Sets the developer's volumes of the channels that the engine has. */
    public static void setVolumes(AudioConfig config, AudioManager audio) {
        audio.channels().stream()
                .filter(config.volumes()::containsKey)
                .forEach(channel ->
                        audio.setChannelVolume(channel, config.volumes().getOrDefault(channel, 1f)));
    }

    public static void check(AudioConfig config, Checker checker) {
        config.sounds().keySet().forEach(id -> checker.declare(NameKind.SOUND, Located.of(id)));
    }
}
