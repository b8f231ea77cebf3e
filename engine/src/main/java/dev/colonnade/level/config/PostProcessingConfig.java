package dev.colonnade.level.config;

import dev.colonnade.mesh.Color;
import org.jspecify.annotations.Nullable;

/** The effects on a level's finished picture. One that is off is null. */
public record PostProcessingConfig(
        Backend renderer,
        @Nullable Bloom bloom,
        @Nullable Ssao ssao,
        @Nullable ToneMapping tonemap,
        @Nullable ChromaticAberration chromaticAberration,
        @Nullable Grain grain,
        @Nullable Vignette vignette,
        @Nullable Sharpen sharpen,
        @Nullable Volumetric volumetric) {
    static final Range KERNEL = Range.between(1, 1024);
    static final Range SAMPLES = Range.between(1, 256);
    static final Range STRENGTH = Range.between(0, 2);
    static final Range VIGNETTE = Range.between(0, 10);

    /** The format's two ways to chain effects, which ask for the same picture. */
    public enum Backend {
        PIPELINE,
        FRAME_GRAPH
    }

    /** The curve that fits bright light into what a screen shows. */
    public enum ToneMapping {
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
            Range.UNIT.check("weight", weight);
            Range.UNIT.check("threshold", threshold);
            Range.UNIT.check("scale", scale);
            KERNEL.check("kernel", kernel);
        }
    }

    /** Shade in creases and corners. */
    public record Ssao(float radius, int samples, float totalStrength) {
        public static final Ssao DEFAULTS = new Ssao(2, 8, 1);

        public Ssao {
            Range.POSITIVE.check("radius", radius);
            SAMPLES.check("samples", samples);
            STRENGTH.check("totalStrength", totalStrength);
        }
    }

    /** Fringes of colour. */
    public record ChromaticAberration(float amount) {
        public static final ChromaticAberration DEFAULTS = new ChromaticAberration(30);

        public ChromaticAberration {
            Range.NOT_NEGATIVE.check("amount", amount);
        }
    }

    /** Noise, which is new in each frame if it is {@code animated}. */
    public record Grain(float intensity, boolean animated) {
        public static final Grain DEFAULTS = new Grain(30, false);

        public Grain {
            Range.NOT_NEGATIVE.check("intensity", intensity);
        }
    }

    /** A tint towards the edges: round at a {@code stretch} of 0, and oval above it. */
    public record Vignette(float weight, float stretch, Color color) {
        public static final Vignette DEFAULTS = new Vignette(1.5f, 0, Color.BLACK);

        public Vignette {
            VIGNETTE.check("weight", weight);
            Range.UNIT.check("stretch", stretch);
        }
    }

    /** More contrast at edges. */
    public record Sharpen(float edge, float color) {
        public static final Sharpen DEFAULTS = new Sharpen(0.3f, 1);

        public Sharpen {
            Range.UNIT.check("edge", edge);
            Range.UNIT.check("color", color);
        }
    }

    /** Haze: the parts of the light that a metre of air takes away, and scatters. */
    public record Volumetric(float extinction, float scattering) {
        public static final Volumetric DEFAULTS = new Volumetric(0.01f, 0.01f);

        public Volumetric {
            Range.NOT_NEGATIVE.check("extinction", extinction);
            Range.NOT_NEGATIVE.check("scattering", scattering);
        }
    }
}
