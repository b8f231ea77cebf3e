package dev.colonnade.gameplay.internal.read;

import dev.colonnade.asset.Asset;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.gameplay.sound.internal.config.AudioConfig;
import dev.colonnade.yaml.Spelling;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.LinkedHashMap;
import java.util.Map;

/** The key {@code audioPlan}. */
final class SoundReader {
    private SoundReader() {}

    static AudioConfig read(YamlValue section, Asset file) {
        YamlMap keys = section.map();
        Map<String, SoundConfig> sounds = new LinkedHashMap<>();
        keys.get("sfx").entries().forEach(entry -> sounds.put(entry.key(), sound(entry.value(), file)));
        Map<String, Float> volumes = new LinkedHashMap<>();
        YamlMap buses = keys.get("buses").map();
        AudioConfig.CHANNELS.forEach(channel -> volumes.put(channel, Values.notNegative(buses.get(channel), 1)));
        return new AudioConfig(sounds, volumes);
    }

    private static SoundConfig sound(YamlValue value, Asset file) {
        if (!value.isMap()) {
            return SoundConfig.of(Values.path(value, file)).withChannel(AudioConfig.EFFECTS);
        }
        YamlMap keys = value.map();
        SoundConfig sound = SoundConfig.of(Values.path(keys.get("url"), file))
                .withChannel(channel(keys.get("bus")))
                .withVolume(Values.notNegative(keys.get("volume"), 1))
                .withPitch(Values.between(keys.get("pitch"), 0.125f, 8, 1))
                .withPriority(
                        keys.get("priority").isPresent()
                                ? (int) keys.get("priority").whole(-100, 100)
                                : 0);
        if (keys.get("fadesFrom").isPresent()) {
            sound = sound.withFadesFrom(Values.notNegative(keys.get("fadesFrom"), 0));
        }
        YamlValue reach = keys.get("heardWithin");
        return reach.isPresent() ? sound.withHeardWithin(Values.positive(reach, 1)) : sound;
    }

    private static String channel(YamlValue value) {
        String channel = value.text(AudioConfig.EFFECTS);
        if (!AudioConfig.CHANNELS.contains(channel)) {
            value.error("cannot be '" + channel + "'. " + Spelling.advice(channel, AudioConfig.CHANNELS));
        }
        return channel;
    }
}
