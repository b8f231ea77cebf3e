package dev.colonnade.samples.option;

import dev.colonnade.engine.Engine;

/** Keeps the stress samples watchable without a GPU. */
public final class Quality {
    private Quality() {}

    /** Turns off the smoothing of edges on Mesa's software driver, where it doubles the time of so many small triangles. */
    public static void fit(Engine engine) {
        if (engine.renderer()
                .filter(renderer -> renderer.deviceName().startsWith("llvmpipe"))
                .isPresent()) {
            engine.scene().graphics().setSamples(1);
        }
    }
}
