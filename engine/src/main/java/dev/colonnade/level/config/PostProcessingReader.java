package dev.colonnade.level.config;

import dev.colonnade.level.config.PostProcessingConfig.Backend;
import dev.colonnade.level.config.PostProcessingConfig.Bloom;
import dev.colonnade.level.config.PostProcessingConfig.ChromaticAberration;
import dev.colonnade.level.config.PostProcessingConfig.Grain;
import dev.colonnade.level.config.PostProcessingConfig.Sharpen;
import dev.colonnade.level.config.PostProcessingConfig.Ssao;
import dev.colonnade.level.config.PostProcessingConfig.ToneMapping;
import dev.colonnade.level.config.PostProcessingConfig.Vignette;
import dev.colonnade.level.config.PostProcessingConfig.Volumetric;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The keys of {@code postProcessing}. */
final class PostProcessingReader {
    private PostProcessingReader() {}

    static PostProcessingConfig read(YamlMap keys) {
        YamlValue renderer = keys.get("renderer");
        return new PostProcessingConfig(
                renderer.isPresent() ? renderer.choice(Backend.class) : Backend.PIPELINE,
                effect(keys.get("bloom"), PostProcessingReader::bloom),
                effect(keys.get("ssao"), PostProcessingReader::ssao),
                effect(keys.get("tonemap"), PostProcessingReader::tonemap),
                effect(keys.get("chromaticAberration"), PostProcessingReader::aberration),
                effect(keys.get("grain"), PostProcessingReader::grain),
                effect(keys.get("vignette"), PostProcessingReader::vignette),
                effect(keys.get("sharpen"), PostProcessingReader::sharpen),
                effect(keys.get("volumetric"), PostProcessingReader::volumetric));
    }

    private static <T> @Nullable T effect(YamlValue value, Function<YamlMap, T> reader) {
        return value.isPresent() ? reader.apply(value.map()) : null;
    }

    private static Bloom bloom(YamlMap keys) {
        return new Bloom(
                Range.UNIT.read(keys.get("weight"), Bloom.DEFAULTS.weight()),
                Range.UNIT.read(keys.get("threshold"), Bloom.DEFAULTS.threshold()),
                Range.UNIT.read(keys.get("scale"), Bloom.DEFAULTS.scale()),
                PostProcessingConfig.KERNEL.readWhole(keys.get("kernel"), Bloom.DEFAULTS.kernel()));
    }

    private static Ssao ssao(YamlMap keys) {
        return new Ssao(
                Range.POSITIVE.read(keys.get("radius"), Ssao.DEFAULTS.radius()),
                PostProcessingConfig.SAMPLES.readWhole(keys.get("samples"), Ssao.DEFAULTS.samples()),
                PostProcessingConfig.STRENGTH.read(keys.get("totalStrength"), Ssao.DEFAULTS.totalStrength()));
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
                PostProcessingConfig.VIGNETTE.read(keys.get("weight"), Vignette.DEFAULTS.weight()),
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
