package dev.colonnade.gameplay.character;

import dev.colonnade.ecs.Component;
import java.util.function.Function;

/**
 * Sliders that move a character's skin, and never its skeleton. At 0.5 each leaves the model untouched, and past 0 and 1 it carries
 * on in proportion, so 2 goes three times as far as 1. Entities of one class and model that have equal shapes share a mesh.
 *
 * @param weight the girth of all but the head, hands and feet
 * @param muscle that of the chest, neck and limbs
 * @param shoulders the chest's width
 * @param chest its depth
 * @param head its size
 */
@Component
public record Physique(
        float weight,
        float muscle,
        float shoulders,
        float chest,
        float belly,
        float hips,
        float arms,
        float legs,
        float head) {
    public static final float NEUTRAL = 0.5f;

    /** All neutral. */
    public static final Physique DEFAULTS = by(_ -> NEUTRAL);

    /** The fields of a shape. */
    public enum Slider {
        WEIGHT,
        MUSCLE,
        SHOULDERS,
        CHEST,
        BELLY,
        HIPS,
        ARMS,
        LEGS,
        HEAD
    }

    /** Asks for each slider's value, in their order. */
    public static Physique by(Function<Slider, Float> value) {
        return new Physique(
                value.apply(Slider.WEIGHT),
                value.apply(Slider.MUSCLE),
                value.apply(Slider.SHOULDERS),
                value.apply(Slider.CHEST),
                value.apply(Slider.BELLY),
                value.apply(Slider.HIPS),
                value.apply(Slider.ARMS),
                value.apply(Slider.LEGS),
                value.apply(Slider.HEAD));
    }

    public float get(Slider slider) {
        return switch (slider) {
            case WEIGHT -> weight;
            case MUSCLE -> muscle;
            case SHOULDERS -> shoulders;
            case CHEST -> chest;
            case BELLY -> belly;
            case HIPS -> hips;
            case ARMS -> arms;
            case LEGS -> legs;
            case HEAD -> head;
        };
    }

    public Physique with(Slider slider, float value) {
        return by(each -> each == slider ? value : get(each));
    }
}
