package dev.colonnade.level;

import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.Texture;
import dev.colonnade.particle.EmitterEntitySpawn;
import dev.colonnade.particle.ParticleEmitter;
import dev.colonnade.particle.effect.ParticleEffect;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.joml.Vector3f;

/** Makes a level's {@code emitters}. Each is an effect of its scene and an entity, both under its name. */
final class LevelEmitters {
    /** So that a sprite's edge takes no colour from the opposite one. */
    private static final Texture.Sampling SPRITE = new Texture.Sampling(Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, true);

    private LevelEmitters() {}

    /** Reads the textures through the level's scope, so that a reload follows them. One that cannot be read warns. */
    static CompletableFuture<Map<String, ParticleEffect>> loadEffects(LevelContext level) {
        Map<String, CompletableFuture<Optional<Texture>>> byPath = new HashMap<>();
        Map<String, CompletableFuture<ParticleEffect>> effects = new LinkedHashMap<>();
        level.config().emitters().forEach((name, emitter) -> {
            ParticleEffect plain = emitter.effect();
            Located file = emitter.texture().orElse(null);
            effects.put(
                    name,
                    file == null
                            ? CompletableFuture.completedFuture(plain)
                            : byPath.computeIfAbsent(
                                            file.value(), _ -> LevelGraphics.image(file, level, SPRITE, "the emitter"))
                                    .thenApply(image -> image.map(sprite -> plain.toBuilder()
                                                    .texture(sprite)
                                                    .build())
                                            .orElse(plain)));
        });
        return CompletableFuture.allOf(effects.values().toArray(CompletableFuture<?>[]::new))
                .thenApply(_ -> effects.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, effect -> effect.getValue().join())));
    }

    /** A level that is built for a restore only checks their places. */
    static void spawnAll(LevelContext level, LevelPlaces places) {
        level.config().emitters().forEach((name, emitter) -> {
            LevelPlaces.Spot spot = places.spotOf(emitter.place(), new Vector3f());
            if (!level.forRestore()) {
                EmitterEntitySpawn spawn = new EmitterEntitySpawn()
                        .position(spot.pose().position())
                        .rotation(spot.pose().rotation())
                        .scale(spot.pose().scale())
                        .particleEmitter(new ParticleEmitter(name, emitter.autoStart()));
                places.spawn(spawn, name, spot, emitter.source());
            }
        });
    }
}
