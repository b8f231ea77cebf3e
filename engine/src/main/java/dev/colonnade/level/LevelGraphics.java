package dev.colonnade.level;

import dev.colonnade.asset.AssetException;
import dev.colonnade.level.config.EnvironmentConfig;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.level.internal.link.LoadFailures;
import dev.colonnade.mesh.Texture;
import dev.colonnade.render.Environment;
import dev.colonnade.render.Graphics;
import dev.colonnade.scene.Scene;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;

/** Gives a scene what its level says about the picture. What the level leaves out stays as it is. */
final class LevelGraphics {
    private static final System.Logger LOG = System.getLogger(GameLevel.class.getName());

    /** A panorama meets itself at its sides, and not at its poles. */
    private static final Texture.Sampling PANORAMA =
            new Texture.Sampling(Texture.Wrap.REPEAT, Texture.Wrap.CLAMP, true);

    private LevelGraphics() {}

    /** All but the environment, which takes time. */
    static void apply(LevelConfig config, Scene scene) {
        Graphics graphics = scene.graphics();
        config.postProcessing().ifPresent(graphics::setPostProcessing);
        config.clustering().ifPresent(graphics::setClustering);
        config.shadows().ifPresent(graphics::setShadows);
        config.fog().ifPresent(graphics::setFog);
        config.antialias().ifPresent(graphics::setSamples);
        config.background().ifPresent(scene::setBackground);
        config.characterDetail().ifPresent(graphics::setCharacterDetail);
        config.generatesDetail().ifPresent(graphics::setGeneratesDetail);
        config.outlines().forEach(scene.outlines()::define);
    }

    /** Reads the images through the level's scope, so that a reload follows them. One that cannot be read warns. */
    static CompletableFuture<Environment> load(EnvironmentConfig config, LevelContext level) {
        Map<String, CompletableFuture<Optional<Texture>>> byPath = new HashMap<>();
        Function<Optional<Located>, CompletableFuture<Optional<Texture>>> read = file -> file.map(image ->
                        byPath.computeIfAbsent(image.value(), _ -> image(image, level, PANORAMA, "the environment")))
                .orElseGet(() -> CompletableFuture.completedFuture(Optional.empty()));
        return read.apply(config.light())
                .thenCombine(
                        read.apply(config.skybox()),
                        (light, sky) -> Environment.NONE
                                .withLight(light.orElse(null))
                                .withResolution(config.iblResolution())
                                .withStrength(config.strength())
                                .withSky(sky.orElse(null))
                                .withSkySize(config.skyboxSize())
                                .withRotation(config.rotation()));
    }

    /** Empty, with a warning that names its {@code user}, if it cannot be read. */
    static CompletableFuture<Optional<Texture>> image(
            Located file, LevelContext level, Texture.Sampling sampling, String user) {
        return level.assets()
                .bytesAsync(file.value())
                .thenApply(bytes -> Optional.of(
                        new Texture(level.assets().asset(file.value()).name(), bytes, sampling)))
                .exceptionally(failure -> {
                    if (!(LoadFailures.causeOf(failure) instanceof AssetException cause)) {
                        throw new CompletionException(LoadFailures.causeOf(failure));
                    }
                    LOG.log(
                            System.Logger.Level.WARNING,
                            file.source() + ": " + user + " goes without its image: " + cause.getMessage());
                    return Optional.empty();
                });
    }
}
