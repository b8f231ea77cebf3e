package dev.colonnade.particle.effect;

import dev.colonnade.yaml.Spelling;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** A scene's effects by name, which are at first the {@link ParticlePreset}s. Use it on the simulation's thread. */
public final class ParticleEffects {
    private final Map<String, ParticleEffect> effects = new TreeMap<>();
    private final Set<String> names = Collections.unmodifiableSet(effects.keySet());

    public ParticleEffects() {
        for (ParticlePreset preset : ParticlePreset.values()) {
            effects.put(Spelling.of(preset), preset.effect());
        }
    }

    /** Adds an effect, or replaces the one of that name. Particles that are alive go on as they were. */
    public void define(String name, ParticleEffect effect) {
        effects.put(name, Objects.requireNonNull(effect, "effect"));
    }

    /** The names in their order, live and read-only. */
    public Set<String> names() {
        return names;
    }

    /**
     * The effect of this name.
     *
     * @throws IllegalArgumentException if there is none
     */
    public ParticleEffect get(String name) {
        ParticleEffect effect = effects.get(name);
        if (effect == null) {
            throw new IllegalArgumentException(
                    "The scene has no particle effect '" + name + "'. " + Spelling.advice(name, effects.keySet()));
        }
        return effect;
    }
}
