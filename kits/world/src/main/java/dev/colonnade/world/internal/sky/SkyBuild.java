package dev.colonnade.world.internal.sky;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.sky.stars.Atlas;
import dev.colonnade.world.internal.sky.view.ExposureView;
import dev.colonnade.world.internal.sky.view.SkyView;
import dev.colonnade.world.internal.sky.view.UnseenSkyView;
import dev.colonnade.world.internal.view.Layer;
import dev.colonnade.world.internal.view.Picture;
import dev.colonnade.world.sky.ClockState;
import dev.colonnade.world.sky.Lighting;
import dev.colonnade.world.sky.SkyConfig;
import java.util.Optional;

/** Puts a level's sky into its simulation and its picture. */
public final class SkyBuild {
    /** For a level that has weather and asks for no sky. */
    public static final SkyConfig STANDING_AT_NOON = SkyConfig.DEFAULTS.withClock(ClockState.DEFAULTS.withPaused(true));

    private SkyBuild() {}

    public static void install(
            Optional<SkyConfig> sky, Optional<Lighting> lighting, AssetScope assets, Picture picture) {
        Simulation simulation = picture.simulation();
        Contents contents = simulation.service(Contents.class);
        lighting.ifPresent(value -> contents.put(Lighting.class, value));
        sky.ifPresent(config -> {
            contents.put(SkyConfig.class, config);
            simulation.setResource(config.clock());
            // A file's names have been checked with their lines, and those from code have not.
            Atlas atlas = Atlas.of(config.stars().real(), config.stars().constellations());
            config.stars().events().forEach(event -> atlas.known(event.target()));
        });
        if (sky.isPresent() || lighting.isPresent()) {
            picture.add(Layer.SKY, ExposureView::new);
        }
        if (sky.filter(SkyConfig::drawn).isPresent()) {
            String map = sky.orElseThrow().stars().map().orElse(null);
            picture.add(Layer.SKY, drawn -> new SkyView(drawn, map == null ? null : assets.texture(map)));
        } else if (sky.isEmpty() && lighting.isPresent()) {
            picture.add(Layer.SKY, UnseenSkyView::new);
        }
    }
}
