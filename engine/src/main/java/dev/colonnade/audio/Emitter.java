package dev.colonnade.audio;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The sounds of one entity. */
final class Emitter {
    final long entity;
    final long serial;
    final int slot;
    final Spot spot = new Spot();

    /** Of its {@link SoundState} when that was last looked at. */
    long stateHash;

    private Map<String, SoundConfig> configs = Map.of();
    private List<Sound> sounds = List.of();
    private boolean spatial;

    Emitter(long entity, long serial, int slot) {
        this.slot = slot;
        this.entity = entity;
        this.serial = serial;
    }

    List<Sound> sounds() {
        return sounds;
    }

    Optional<Sound> find(String name) {
        return sounds.stream().filter(sound -> sound.name().equals(name)).findFirst();
    }

    boolean isSpatial() {
        return spatial;
    }

    /** Keeps the sounds that have not changed, and closes and makes the others. {@code create} gives null for a bad one. */
    void build(Map<String, SoundConfig> wanted, BiFunction<String, SoundConfig, @Nullable Sound> create) {
        List<Sound> next = new ArrayList<>();
        for (Sound sound : sounds) {
            if (sound.config().equals(wanted.get(sound.name()))) {
                next.add(sound);
            } else {
                sound.close();
            }
        }
        wanted.forEach((name, config) -> {
            Sound sound = config.equals(configs.get(name)) ? null : create.apply(name, config);
            if (sound != null) {
                sound.spot = spot;
                next.add(sound);
                startIfLoop(sound);
            }
        });
        configs = wanted;
        sounds = List.copyOf(next);
        spatial = sounds.stream().anyMatch(sound -> sound.config().hasPlace());
    }

    /** Leaves it as a restored entity starts: with its loops playing, and nothing else. */
    void restart() {
        for (Sound sound : sounds) {
            if (!startIfLoop(sound)) {
                sound.stop();
            }
        }
    }

    void close() {
        sounds.forEach(Sound::close);
    }

    private static boolean startIfLoop(Sound sound) {
        boolean starts = sound.loop && sound.config().startsByItself();
        if (starts) {
            sound.play();
        }
        return starts;
    }
}
