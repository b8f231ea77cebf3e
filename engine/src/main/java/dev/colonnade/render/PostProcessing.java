package dev.colonnade.render;

import dev.colonnade.mesh.Color;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What is done to a view's light on its way to the picture. An effect that is off is null. Start with {@link #NONE}; each
 * {@code with} returns a changed copy.
 *
 * @param exposure multiplies the light
 * @param passes the game's own, which run in this order within their stages
 */
public record PostProcessing(
        float exposure,
        ToneMapping toneMapping,
        @Nullable Bloom bloom,
        @Nullable Ssao ssao,
        @Nullable ChromaticAberration chromaticAberration,
        @Nullable Grain grain,
        @Nullable Vignette vignette,
        @Nullable Sharpen sharpen,
        @Nullable Volumetric volumetric,
        List<ScreenPass> passes) {
    public static final PostProcessing NONE =
            new PostProcessing(1, ToneMapping.NEUTRAL, null, null, null, null, null, null, null, List.of());

    /** The curve that fits bright light into what a screen shows. */
    public enum ToneMapping {
        /** Shows values up to 0.8 as they are, and keeps the hue of brighter ones. */
        NEUTRAL,
        HABLE,
        REINHARD,
        HEJIDAWSON,
        PHOTOGRAPHIC,
        ACES
    }

    /**
     * A glow around what is brighter than {@code threshold}.
     *
     * @param scale the glow's resolution, as a part of the frame's
     * @param kernel the width of its blur, in pixels
     */
    public record Bloom(float weight, float threshold, float scale, int kernel) {
        public static final Bloom DEFAULTS = new Bloom(0.15f, 0.9f, 0.5f, 64);

        public Bloom {
            Ranges.share("weight", weight);
            Ranges.notNegative("threshold", threshold);
            Ranges.share("scale", scale);
            Ranges.between("kernel", kernel, 1, 1024);
        }
    }

    /** Shade in creases and corners, which looks {@code radius} metres around. */
    public record Ssao(float radius, int samples, float totalStrength) {
        public static final Ssao DEFAULTS = new Ssao(2, 8, 1);

        public Ssao {
            Ranges.positive("radius", radius);
            Ranges.finite("radius", radius);
            Ranges.between("samples", samples, 1, 256);
            Ranges.between("totalStrength", totalStrength, 0, 2);
        }
    }

    /** Fringes of colour. */
    public record ChromaticAberration(float amount) {
        public static final ChromaticAberration DEFAULTS = new ChromaticAberration(30);

        public ChromaticAberration {
            Ranges.notNegative("amount", amount);
        }
    }

    /** Noise, which changes with the game's time if it is {@code animated}. */
    public record Grain(float intensity, boolean animated) {
        public static final Grain DEFAULTS = new Grain(30, false);

        public Grain {
            Ranges.notNegative("intensity", intensity);
        }
    }

    /** A tint towards the edges: round at a {@code stretch} of 0, and oval above it. */
    public record Vignette(float weight, float stretch, Color color) {
        public static final Vignette DEFAULTS = new Vignette(1.5f, 0, Color.BLACK);

        public Vignette {
            Ranges.between("weight", weight, 0, 10);
            Ranges.share("stretch", stretch);
        }
    }

    /** More contrast at edges, which lose their colour as {@code color} falls. */
    public record Sharpen(float edge, float color) {
        public static final Sharpen DEFAULTS = new Sharpen(0.3f, 1);

        public Sharpen {
            Ranges.share("edge", edge);
            Ranges.share("color", color);
        }
    }

    /** Haze: the parts of the light that a metre of air takes away, and scatters. */
    public record Volumetric(float extinction, float scattering) {
        public static final Volumetric DEFAULTS = new Volumetric(0.01f, 0.01f);

        public Volumetric {
            Ranges.notNegative("extinction", extinction);
            Ranges.notNegative("scattering", scattering);
        }
    }

    public PostProcessing {
        Ranges.notNegative("exposure", exposure);
        passes = List.copyOf(passes);
    }

    public PostProcessing withExposure(float factor) {
        return with(draft -> draft.exposure = factor);
    }

    public PostProcessing withToneMapping(ToneMapping curve) {
        return with(draft -> draft.toneMapping = curve);
    }

    public PostProcessing withBloom(@Nullable Bloom effect) {
        return with(draft -> draft.bloom = effect);
    }

    public PostProcessing withSsao(@Nullable Ssao effect) {
        return with(draft -> draft.ssao = effect);
    }

    public PostProcessing withChromaticAberration(@Nullable ChromaticAberration effect) {
        return with(draft -> draft.chromaticAberration = effect);
    }

    public PostProcessing withGrain(@Nullable Grain effect) {
        return with(draft -> draft.grain = effect);
    }

    public PostProcessing withVignette(@Nullable Vignette effect) {
        return with(draft -> draft.vignette = effect);
    }

    public PostProcessing withSharpen(@Nullable Sharpen effect) {
        return with(draft -> draft.sharpen = effect);
    }

    public PostProcessing withVolumetric(@Nullable Volumetric effect) {
        return with(draft -> draft.volumetric = effect);
    }

    /** With these passes in place of any that it had. */
    public PostProcessing withPasses(ScreenPass... own) {
        return with(draft -> draft.passes = List.of(own));
    }

    private PostProcessing with(Consumer<Draft> change) {
        Draft draft = new Draft();
        change.accept(draft);
        return draft.build();
    }

    private final class Draft {
        float exposure = exposure();
        ToneMapping toneMapping = toneMapping();

        @Nullable
        Bloom bloom = bloom();

        @Nullable
        Ssao ssao = ssao();

        @Nullable
        ChromaticAberration chromaticAberration = chromaticAberration();

        @Nullable
        Grain grain = grain();

        @Nullable
        Vignette vignette = vignette();

        @Nullable
        Sharpen sharpen = sharpen();

        @Nullable
        Volumetric volumetric = volumetric();

        List<ScreenPass> passes = passes();

        PostProcessing build() {
            return new PostProcessing(
                    exposure,
                    toneMapping,
                    bloom,
                    ssao,
                    chromaticAberration,
                    grain,
                    vignette,
                    sharpen,
                    volumetric,
                    passes);
        }
    }
}
