package dev.colonnade.gameplay.sound.internal;

import dev.colonnade.audio.SoundConfig;
import dev.colonnade.audio.SoundCues;
import dev.colonnade.audio.SoundStateLookup;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Writes;
import dev.colonnade.gameplay.script.ActionRunEvents;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.sound.internal.config.AudioConfig;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.scene.WorldTransforms;
import org.joml.Vector3f;

/** Carries out {@link Verb#PLAY_SOUND}. */
interface SoundActions {
    @EachStep
    static void play(
            ActionRunEvents actions,
            PositionLookup positions,
            SoundStateLookup own,
            @Reads WorldTransforms transforms,
            @Reads AudioConfig plan,
            @Writes SoundCues sounds) {
        for (int i = 0; i < actions.eventCount(); i++) {
            SoundConfig sound = actions.verb(i) == Verb.PLAY_SOUND ? plan.find(actions.name(i)) : null;
            if (sound != null
                    && own.has(actions.object(i))
                    && own.sounds(actions.object(i)).containsKey(actions.name(i))) {
                sounds.play(actions.object(i), actions.name(i));
            } else if (sound != null && positions.has(actions.object(i))) {
                Vector3f at = transforms.position(actions.object(i), new Vector3f());
                sounds.playAt(sound, at.x, at.y, at.z);
            } else if (sound != null) {
                sounds.play(sound);
            }
        }
    }
}
