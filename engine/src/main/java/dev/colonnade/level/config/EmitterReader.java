package dev.colonnade.level.config;

import dev.colonnade.level.internal.read.Range;
import dev.colonnade.mesh.Color;
import dev.colonnade.particle.effect.ParticleEffect;
import dev.colonnade.particle.effect.ParticleEffectBuilder;
import dev.colonnade.particle.effect.ParticleLook;
import dev.colonnade.particle.effect.ParticlePreset;
import dev.colonnade.render.internal.frame.ParticleBatch;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The keys of one of the {@code emitters}. Each that is given overrides the preset's value. */
final class EmitterReader {
    private static final Range RATE = Range.between(0, ParticleEffect.MAX_RATE);
    private static final Range BURST = Range.between(0, ParticleBatch.MAX_PARTICLES);
    private static final Range FRAMES = Range.between(1, ParticleLook.MAX_FRAMES);
    private static final Range LIFETIME = new Range(
            Float.MIN_VALUE,
            ParticleEffect.MAX_LIFETIME_SECONDS,
            "be more than 0 and at most " + ParticleEffect.MAX_LIFETIME_SECONDS + " seconds");

    private final YamlMap keys;
    private final Values values;
    private final ParticleEffectBuilder effect;

    private EmitterReader(YamlMap keys, Values values) {
        this.keys = keys;
        this.values = values;
        YamlValue preset = keys.get("preset");
        effect = preset.isPresent()
                ? preset.choice(ParticlePreset.class).effect().toBuilder()
                : ParticleEffect.builder();
    }

    static EmitterConfig read(YamlValue value, Values values) {
        YamlMap keys = value.map();
        EmitterReader reader = new EmitterReader(keys, values);
        reader.timing();
        reader.flight();
        reader.look();
        ParticleEffect effect = reader.scaled(keys.get("scale"));
        if (effect.timing().rate() == 0
                && effect.timing().burst() == 0
                && effect.companions().isEmpty()) {
            value.warn("emits nothing. Give it a 'preset', a 'rate' or a 'burst'.");
        }
        return new EmitterConfig(
                effect,
                reader.texture(),
                Place.read(keys, values),
                keys.get("autoStart").flag(true),
                value.position());
    }

    private void timing() {
        number("rate", RATE, effect::rate);
        given("burst", count -> effect.burst(BURST.readWhole(count, 0)));
        number("burstInterval", Range.NOT_NEGATIVE, effect::burstInterval);
        number("duration", Range.NOT_NEGATIVE, effect::duration);
        effect.prewarm(keys.get("prewarm").flag(false));
    }

    private void flight() {
        span("lifetime", LIFETIME, effect::lifetime);
        span("size", Range.NOT_NEGATIVE, effect::size);
        span("speed", Range.NOT_NEGATIVE, effect::speed);
        given("area", area -> effect.area(Values.area(area)));
        given("direction", value -> {
            Vector3f way = new Vector3f(values.vector(value));
            if (way.equals(0, 0, 0)) {
                value.error("must not be zero");
            } else {
                effect.direction(way.x, way.y, way.z);
            }
        });
        given("gravity", value -> {
            Vector3f pull = new Vector3f(values.vector(value));
            effect.gravity(pull.x, pull.y, pull.z);
        });
        number("spread", Range.HALF_TURN, effect::spread);
        number("drag", Range.NOT_NEGATIVE, effect::drag);
        number("spin", Range.NOT_NEGATIVE, effect::spin);
    }

    private void look() {
        given("blend", blend -> effect.blend(blend.choice(ParticleLook.Blend.class)));
        given("shape", shape -> effect.shape(shape.choice(ParticleLook.Shape.class)));
        effect.sheet(FRAMES.readWhole(keys.get("columns"), 1), FRAMES.readWhole(keys.get("rows"), 1));
        given(
                "color",
                curve -> effect.color(keysOf(curve).stream().map(Values::color).toArray(Color[]::new)));
        given("alpha", curve -> effect.alpha(numbers(curve, Range.UNIT)));
        given("growth", curve -> effect.growth(numbers(curve, Range.NOT_NEGATIVE)));
        number("brightness", Range.NOT_NEGATIVE, effect::brightness);
        number("stretch", Range.NOT_NEGATIVE, effect::stretch);
        given("layers", mask -> effect.layers((int) mask.whole(0, 0xFFFF_FFFFL)));
    }

    private @Nullable Located texture() {
        YamlValue texture = keys.get("texture");
        if (!texture.isPresent()) {
            Stream.of("columns", "rows")
                    .forEach(key -> given(key, value -> value.warn("is ignored without a 'texture'")));
            return null;
        }
        given("shape", shape -> shape.warn("is ignored beside a 'texture'"));
        return new Located(values.path(texture), texture.position());
    }

    private ParticleEffect scaled(YamlValue scale) {
        ParticleEffect plain = effect.build();
        try {
            return effect.scale(Range.POSITIVE.read(scale, 1)).build();
        } catch (IllegalArgumentException _) {
            scale.error("makes a length too large");
            return plain;
        }
    }

    private void given(String key, Consumer<YamlValue> reader) {
        if (keys.get(key).isPresent()) {
            reader.accept(keys.get(key));
        }
    }

    private void number(String key, Range range, Consumer<Float> setter) {
        given(key, value -> setter.accept((float) range.read(value)));
    }

    private void span(String key, Range range, BiConsumer<Float, Float> setter) {
        given(key, value -> {
            List<YamlValue> ends = value.isList() ? value.list() : List.of(value, value);
            if (ends.size() != 2) {
                value.error("must be a number, or the least and the greatest as in [1, 2]");
                return;
            }
            float min = (float) range.read(ends.getFirst());
            float max = (float) range.read(ends.getLast());
            if (min > max) {
                value.error("must give the least first");
            } else {
                setter.accept(min, max);
            }
        });
    }

    private static float[] numbers(YamlValue curve, Range range) {
        List<YamlValue> values = keysOf(curve);
        float[] numbers = new float[values.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = (float) range.read(values.get(i));
        }
        return numbers;
    }

    /** One value, or a list of them. A list of the wrong length stands in for itself, and reads as one. */
    private static List<YamlValue> keysOf(YamlValue curve) {
        List<YamlValue> values = curve.isList() ? curve.list() : List.of(curve);
        if (values.isEmpty() || values.size() > ParticleLook.MAX_KEYS) {
            curve.error("must have from 1 to " + ParticleLook.MAX_KEYS + " values, not " + values.size());
            return List.of(curve);
        }
        return values;
    }
}
