package dev.colonnade.gameplay.entity;

import dev.colonnade.audio.SoundConfig;
import dev.colonnade.audio.SoundStateRef;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.gameplay.sound.internal.config.AudioConfig;
import java.util.Map;
import java.util.TreeMap;

/** Fills in what the sounds of an {@link AudibleProp} leave unsaid. */
@Behavior
final class PropSoundsBehavior {
    private static final float HEARD_WITHIN_METRES = 20;

    @OnCreate
    void fillIn(SoundStateRef state) {
        Map<String, SoundConfig> sounds = new TreeMap<>(state.sounds());
        sounds.replaceAll((_, sound) -> filledIn(sound));
        state.sounds(sounds);
    }

    private static SoundConfig filledIn(SoundConfig given) {
        SoundConfig sound = given.channel() == null ? given.withChannel(AudioConfig.AMBIENT) : given;
        if (!sound.spatial() && sound.heardWithin() == null) {
            sound = sound.withHeardWithin(HEARD_WITHIN_METRES);
        }
        return sound.when() == null ? sound.withWhen(SoundConfig.When.ALWAYS) : sound;
    }
}
