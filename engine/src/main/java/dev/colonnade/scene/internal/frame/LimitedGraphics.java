package dev.colonnade.scene.internal.frame;

import dev.colonnade.render.Graphics;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.Quality;
import dev.colonnade.render.ScreenPass;
import dev.colonnade.render.Shadows;

/** What a player's {@link Quality} leaves of a scene's graphics. It makes no garbage while they stay the same. */
public final class LimitedGraphics {
    private final Graphics limited = new Graphics();
    private final Graphics seen = new Graphics();

    /** The result is only for reading, and only until the next call. */
    public Graphics of(Graphics wanted) {
        Quality quality = wanted.quality();
        if (quality.equals(Quality.FULL)) {
            return wanted;
        }
        if (!quality.equals(seen.quality())
                || !wanted.shadows().equals(seen.shadows())
                || !wanted.postProcessing().equals(seen.postProcessing())) {
            seen.setQuality(quality);
            seen.setShadows(wanted.shadows());
            seen.setPostProcessing(wanted.postProcessing());
            limited.setShadows(limit(wanted.shadows(), quality.shadows()));
            limited.setPostProcessing(limit(wanted.postProcessing(), quality.effects()));
        }
        if (!wanted.fog().equals(limited.fog())
                || !wanted.fogGlow().equals(limited.fogGlow())
                || !wanted.clustering().equals(limited.clustering())) {
            limited.setFog(wanted.fog().orElse(null));
            limited.setFogGlow(wanted.fogGlow().orElse(null));
            limited.setClustering(wanted.clustering().orElse(null));
        }
        limited.setEnvironment(wanted.environment());
        limited.setCharacterDetail(wanted.characterDetail());
        limited.setGeneratesDetail(wanted.generatesDetail());
        limited.setSamples(quality.samples() == 0 ? wanted.samples() : quality.samples());
        limited.setLayers(wanted.layers());
        return limited;
    }

    private static Shadows limit(Shadows wanted, Quality.Level level) {
        return switch (level) {
            case OFF -> Shadows.OFF;
            case LOW ->
                wanted.withCascades(2)
                        .withMapSize(Math.min(wanted.mapSize(), 1024))
                        .withSoft(false)
                        .withSpotLights(0);
            case FULL -> wanted;
        };
    }

    private static PostProcessing limit(PostProcessing wanted, Quality.Level level) {
        return switch (level) {
            case OFF ->
                PostProcessing.NONE
                        .withExposure(wanted.exposure())
                        .withToneMapping(wanted.toneMapping())
                        .withPasses(wanted.passes().toArray(ScreenPass[]::new));
            case LOW -> wanted.withSsao(null).withVolumetric(null);
            case FULL -> wanted;
        };
    }
}
