package dev.colonnade.render;

import dev.colonnade.mesh.Color;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is done to a view's light on its way to the picture. An effect that is off is empty. Start with {@link #NONE}; each
 * {@code with} returns a changed copy, and null turns an effect off.
 */
public sealed interface PostProcessing permits PostProcessingValues {
    PostProcessing NONE = new PostProcessingValues(
            1,
            ToneMapping.NEUTRAL,
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            List.of());

    /** The curve that fits bright light into what a screen shows. */
    enum ToneMapping {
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
    record Bloom(float weight, float threshold, float scale, int kernel) {
        public static final Bloom DEFAULTS = new Bloom(0.15f, 0.9f, 0.5f, 64);

        public Bloom {
            Ranges.share("weight", weight);
            Ranges.notNegative("threshold", threshold);
            Ranges.share("scale", scale);
            Ranges.between("kernel", kernel, 1, 1024);
        }
    }

    /** Shade in creases and corners, which looks {@code radius} metres around. */
    record Ssao(float radius, int samples, float totalStrength) {
        public static final Ssao DEFAULTS = new Ssao(2, 8, 1);

        public Ssao {
            Ranges.positive("radius", radius);
            Ranges.finite("radius", radius);
            Ranges.between("samples", samples, 1, 256);
            Ranges.between("totalStrength", totalStrength, 0, 2);
        }
    }

    /** Fringes of colour. */
    record ChromaticAberration(float amount) {
        public static final ChromaticAberration DEFAULTS = new ChromaticAberration(30);

        public ChromaticAberration {
            Ranges.notNegative("amount", amount);
        }
    }

    /** Noise, which changes with the game's time if it is {@code animated}. */
    record Grain(float intensity, boolean animated) {
        public static final Grain DEFAULTS = new Grain(30, false);

        public Grain {
            Ranges.notNegative("intensity", intensity);
        }
    }

    /** A tint towards the edges: round at a {@code stretch} of 0, and oval above it. */
    record Vignette(float weight, float stretch, Color color) {
        public static final Vignette DEFAULTS = new Vignette(1.5f, 0, Color.BLACK);

        public Vignette {
            Ranges.between("weight", weight, 0, 10);
            Ranges.share("stretch", stretch);
        }
    }

    /** More contrast at edges, which lose their colour as {@code color} falls. */
    record Sharpen(float edge, float color) {
        public static final Sharpen DEFAULTS = new Sharpen(0.3f, 1);

        public Sharpen {
            Ranges.share("edge", edge);
            Ranges.share("color", color);
        }
    }

    /** Haze: the parts of the light that a metre of air takes away, and scatters. */
    record Volumetric(float extinction, float scattering) {
        public static final Volumetric DEFAULTS = new Volumetric(0.01f, 0.01f);

        public Volumetric {
            Ranges.notNegative("extinction", extinction);
            Ranges.notNegative("scattering", scattering);
        }
    }

    /** Multiplies the light. */
    float exposure();

    ToneMapping toneMapping();

    Optional<Bloom> bloom();

    Optional<Ssao> ssao();

    Optional<ChromaticAberration> chromaticAberration();

    Optional<Grain> grain();

    Optional<Vignette> vignette();

    Optional<Sharpen> sharpen();

    Optional<Volumetric> volumetric();

    /** The game's own, which run in this order within their stages. */
    List<ScreenPass> passes();

    PostProcessing withExposure(float factor);

    PostProcessing withToneMapping(ToneMapping curve);

    PostProcessing withBloom(@Nullable Bloom effect);

    PostProcessing withSsao(@Nullable Ssao effect);

    PostProcessing withChromaticAberration(@Nullable ChromaticAberration effect);

    PostProcessing withGrain(@Nullable Grain effect);

    PostProcessing withVignette(@Nullable Vignette effect);

    PostProcessing withSharpen(@Nullable Sharpen effect);

    PostProcessing withVolumetric(@Nullable Volumetric effect);

    /** With these passes in place of any that it had. */
    PostProcessing withPasses(ScreenPass... own);
}
