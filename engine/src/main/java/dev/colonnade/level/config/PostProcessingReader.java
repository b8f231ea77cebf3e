package dev.colonnade.level.config;

import dev.colonnade.level.internal.read.Range;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.PostProcessing.Bloom;
import dev.colonnade.render.PostProcessing.ChromaticAberration;
import dev.colonnade.render.PostProcessing.Grain;
import dev.colonnade.render.PostProcessing.Sharpen;
import dev.colonnade.render.PostProcessing.Ssao;
import dev.colonnade.render.PostProcessing.ToneMapping;
import dev.colonnade.render.PostProcessing.Vignette;
import dev.colonnade.render.PostProcessing.Volumetric;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The keys of {@code postProcessing}. */
final class PostProcessingReader {
    private static final Range KERNEL = Range.between(1, 1024);
    private static final Range SAMPLES = Range.between(1, 256);
    private static final Range STRENGTH = Range.between(0, 2);
    private static final Range VIGNETTE = Range.between(0, 10);

    /** The format's two ways to chain effects, which ask for the same picture. */
    private enum Backend {
        PIPELINE,
        FRAME_GRAPH
    }

    private PostProcessingReader() {}

    static PostProcessing read(YamlMap keys) {
        var _ = Values.optional(keys.get("renderer"), renderer -> renderer.choice(Backend.class));
        YamlValue tonemap = keys.get("tonemap");
        return PostProcessing.NONE
                .withExposure(Range.NOT_NEGATIVE.read(keys.get("exposure"), PostProcessing.NONE.exposure()))
                .withToneMapping(tonemap.isPresent() ? tonemap(tonemap.map()) : PostProcessing.NONE.toneMapping())
                .withBloom(effect(keys.get("bloom"), PostProcessingReader::bloom))
                .withSsao(effect(keys.get("ssao"), PostProcessingReader::ssao))
                .withChromaticAberration(effect(keys.get("chromaticAberration"), PostProcessingReader::aberration))
                .withGrain(effect(keys.get("grain"), PostProcessingReader::grain))
                .withVignette(effect(keys.get("vignette"), PostProcessingReader::vignette))
                .withSharpen(effect(keys.get("sharpen"), PostProcessingReader::sharpen))
                .withVolumetric(effect(keys.get("volumetric"), PostProcessingReader::volumetric));
    }

    private static <T> @Nullable T effect(YamlValue value, Function<YamlMap, T> reader) {
        return value.isPresent() ? reader.apply(value.map()) : null;
    }

    private static Bloom bloom(YamlMap keys) {
        return new Bloom(
                Range.UNIT.read(keys.get("weight"), Bloom.DEFAULTS.weight()),
                Range.NOT_NEGATIVE.read(keys.get("threshold"), Bloom.DEFAULTS.threshold()),
                Range.UNIT.read(keys.get("scale"), Bloom.DEFAULTS.scale()),
                KERNEL.readWhole(keys.get("kernel"), Bloom.DEFAULTS.kernel()));
    }

    private static Ssao ssao(YamlMap keys) {
        return new Ssao(
                Range.POSITIVE.read(keys.get("radius"), Ssao.DEFAULTS.radius()),
                SAMPLES.readWhole(keys.get("samples"), Ssao.DEFAULTS.samples()),
                STRENGTH.read(keys.get("totalStrength"), Ssao.DEFAULTS.totalStrength()));
    }

    private static ToneMapping tonemap(YamlMap keys) {
        YamlValue operator = keys.get("operator");
        return operator.isPresent() ? operator.choice(ToneMapping.class) : ToneMapping.HABLE;
    }

    private static ChromaticAberration aberration(YamlMap keys) {
        return new ChromaticAberration(
                Range.NOT_NEGATIVE.read(keys.get("amount"), ChromaticAberration.DEFAULTS.amount()));
    }

    private static Grain grain(YamlMap keys) {
        return new Grain(
                Range.NOT_NEGATIVE.read(keys.get("intensity"), Grain.DEFAULTS.intensity()),
                keys.get("animated").flag(Grain.DEFAULTS.animated()));
    }

    private static Vignette vignette(YamlMap keys) {
        return new Vignette(
                VIGNETTE.read(keys.get("weight"), Vignette.DEFAULTS.weight()),
                Range.UNIT.read(keys.get("stretch"), Vignette.DEFAULTS.stretch()),
                Values.color(keys.get("color"), Vignette.DEFAULTS.color()));
    }

    private static Sharpen sharpen(YamlMap keys) {
        return new Sharpen(
                Range.UNIT.read(keys.get("edge"), Sharpen.DEFAULTS.edge()),
                Range.UNIT.read(keys.get("color"), Sharpen.DEFAULTS.color()));
    }

    private static Volumetric volumetric(YamlMap keys) {
        return new Volumetric(
                Range.NOT_NEGATIVE.read(keys.get("extinction"), Volumetric.DEFAULTS.extinction()),
                Range.NOT_NEGATIVE.read(keys.get("scattering"), Volumetric.DEFAULTS.scattering()));
    }
}
