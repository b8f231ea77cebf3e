package dev.colonnade.world;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.space.SpaceView;
import dev.colonnade.world.internal.view.Layer;
import dev.colonnade.world.internal.view.Picture;
import dev.colonnade.world.space.SpaceConfig;
import java.util.concurrent.CompletableFuture;

/** Makes one level's outdoors, each subject after those that it rests on. */
final class OutdoorBuild {
    private final OutdoorConfig config;
    private final Simulation simulation;
    private final AssetScope assets;
    private final boolean forRestore;

    OutdoorBuild(OutdoorConfig config, Simulation simulation, AssetScope assets, boolean forRestore) {
        this.config = config;
        this.simulation = simulation;
        this.assets = assets;
        this.forRestore = forRestore;
    }

    /** Generates in the background, and gives what puts the result into the simulation. */
    CompletableFuture<Runnable> start() {
        return CompletableFuture.completedFuture(this::install);
    }

    private void install() {
        Contents contents = simulation.service(Contents.class);
        Picture picture = new Picture(simulation);
        // terrain: install

        // weather: install, picture.add(Layer.WEATHER, ...)

        // sky: install, picture.add(Layer.SKY, ...)

        // water: install

        // foliage: install

        config.find(SpaceConfig.class).ifPresent(space -> {
            contents.put(SpaceConfig.class, space);
            picture.add(Layer.SPACE, SpaceView::new);
        });
        Scene.of(simulation).addDresser(picture);
    }
}
