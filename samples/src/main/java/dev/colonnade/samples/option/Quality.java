package dev.colonnade.samples.option;

import dev.colonnade.engine.Engine;
import dev.colonnade.render.CharacterDetail;
import dev.colonnade.render.Graphics;
import dev.colonnade.render.Shadows;

/** Keeps the stress samples watchable without a GPU. */
public final class Quality {
    private Quality() {}

    /** Whether Mesa's software driver draws. */
    public static boolean isSoftware(Engine engine) {
        return engine.renderer()
                .filter(renderer -> renderer.deviceName().startsWith("llvmpipe"))
                .isPresent();
    }

    /** There it turns off the smoothing of edges, which doubles the time of so many small triangles, poses few skeletons, and keeps one small shadow map. */
    public static void fit(Engine engine) {
        if (isSoftware(engine)) {
            Graphics graphics = engine.scene().graphics();
            graphics.setSamples(1);
            graphics.setCharacterDetail(new CharacterDetail(8, 40, 32));
            if (graphics.shadows().mode() == Shadows.Mode.CASCADED) {
                graphics.setShadows(Shadows.SINGLE.withDistance(35).withMapSize(1024));
            }
        }
    }
}
