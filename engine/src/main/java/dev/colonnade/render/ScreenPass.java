package dev.colonnade.render;

import dev.colonnade.mesh.Uniforms;

/**
 * A game's own pass over every pixel of a view, in GLSL. It is compiled when it is first drawn. If that fails, the error is
 * logged and the pass is left out.
 */
public sealed interface ScreenPass permits ScreenPassValues {
    /** When it runs, and on what. */
    enum Stage {
        /** Where no opaque surface is, in place of the sky and before blended surfaces. It gives light. */
        BACKGROUND,
        /**
         * Into the scene, after the background and before blended surfaces and particles, as water that shows its bed. It gives
         * light, but only where its code calls {@code coverAt(depth)}; there it hides what is farther, as an opaque surface does.
         */
        SURFACE,
        /** On the scene's light, before exposure, bloom and tone mapping. */
        LIGHT,
        /** On the finished picture, in linear values from 0 to 1, before outlines. */
        PICTURE
    }

    /** One with no parameters or textures. */
    static ScreenPass of(String name, Stage stage, String source) {
        return new ScreenPassValues(name, stage, source, Uniforms.NONE);
    }

    /** What messages and timings call it. */
    String name();

    Stage stage();

    /** Defines {@code vec3 shade(Pixel pixel)}, which gives the pixel's new colour. */
    String source();

    Uniforms uniforms();

    ScreenPass withUniforms(Uniforms values);
}
