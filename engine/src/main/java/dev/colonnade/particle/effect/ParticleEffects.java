package dev.colonnade.particle.effect;

import dev.colonnade.yaml.Spelling;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A scene's effects by name, which are at first the {@link Preset}s. Use it on the simulation's thread. */
public final class ParticleEffects {
    private final Map<String, ParticleEffect> effects = new TreeMap<>();

    public ParticleEffects() {
        for (Preset preset : Preset.values()) {
            effects.put(Spelling.of(preset), preset.effect());
        }
    }

    /** Adds an effect, or replaces the one of that name. Particles that are alive go on as they were. */
    public void define(String name, ParticleEffect effect) {
        effects.put(name, Objects.requireNonNull(effect, "effect"));
    }

    public boolean has(String name) {
        return effects.containsKey(name);
    }

    /**
     * The effect of this name.
     *
     * @throws IllegalArgumentException if there is none
     */
    public ParticleEffect get(String name) {
        ParticleEffect effect = effects.get(name);
        if (effect == null) {
            throw new IllegalArgumentException(advice(name));
        }
        return effect;
    }

    /** A message about a name that it does not have. */
    public String advice(String name) {
        return "The scene has no particle effect '" + name + "'. " + Spelling.advice(name, effects.keySet());
    }
}
