package dev.colonnade.world;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.render.Fog;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.foliage.FoliageConfig;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.foliage.Flora;
import dev.colonnade.world.internal.sky.SkyBuild;
import dev.colonnade.world.internal.space.SpaceView;
import dev.colonnade.world.internal.terrain.Generator;
import dev.colonnade.world.internal.terrain.Land;
import dev.colonnade.world.internal.terrain.TerrainSetup;
import dev.colonnade.world.internal.terrain.Waters;
import dev.colonnade.world.internal.terrain.draw.GroundView;
import dev.colonnade.world.internal.view.Layer;
import dev.colonnade.world.internal.view.Picture;
import dev.colonnade.world.internal.water.WaterBuild;
import dev.colonnade.world.internal.water.view.WaterView;
import dev.colonnade.world.internal.weather.WeatherBuild;
import dev.colonnade.world.internal.weather.view.WeatherViews;
import dev.colonnade.world.space.SpaceConfig;
import dev.colonnade.world.terrain.TerrainConfig;
import dev.colonnade.world.water.WaterConfig;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Makes one level's outdoors, each subject after those that it rests on. */
final class OutdoorBuild {
    private final OutdoorConfig config;
    private final Simulation simulation;
    private final AssetScope assets;

    OutdoorBuild(OutdoorConfig config, Simulation simulation, AssetScope assets) {
        this.config = config;
        this.simulation = simulation;
        this.assets = assets;
    }

    /** Generates in the background, and gives what puts the result into the simulation. */
    CompletableFuture<Runnable> start() {
        TerrainConfig terrain = config.terrain().orElse(null);
        if (terrain == null) {
            return CompletableFuture.completedFuture(() -> install(null, null));
        }
        Waters waters = WaterBuild.outline(water());
        return Generator.start(terrain, waters, simulation, assets).thenApply(land -> {
            Flora flora = Flora.grow(land, config.foliage().orElse(FoliageConfig.DEFAULTS), assets);
            return () -> install(land, flora);
        });
    }

    private WaterConfig water() {
        return config.water().orElse(WaterConfig.DEFAULTS);
    }

    private void install(@Nullable Land land, @Nullable Flora flora) {
        Contents contents = simulation.service(Contents.class);
        Picture picture = new Picture(simulation);
        if (land != null) {
            TerrainSetup.install(land, simulation);
            Fog fog = Scene.of(simulation).graphics().fog().orElse(null);
            picture.add(Layer.GROUND, first -> new GroundView(land, assets, fog, first));
        }

        SkyBuild.install(config.sky(), config.lighting(), assets, picture);

        WeatherBuild.install(config.weather(), simulation);
        WeatherViews.addTo(picture);

        if (WaterBuild.install(water(), simulation)) {
            picture.add(Layer.WATER, WaterView::new);
        }

        if (flora != null) {
            flora.install(contents, picture);
        }

        config.space().ifPresent(space -> {
            contents.put(SpaceConfig.class, space);
            picture.add(Layer.SPACE, SpaceView::new);
        });
        Scene.of(simulation).onBeforeDraw(picture);
    }
}
