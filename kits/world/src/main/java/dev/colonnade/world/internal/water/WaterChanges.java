package dev.colonnade.world.internal.water;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Resource;
import dev.colonnade.mesh.Color;
import dev.colonnade.world.water.WaterBody;
import dev.colonnade.world.water.WaterLook;
import dev.colonnade.world.water.WaterMotion;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a game has changed of a level's bodies of water. It is not public, so that systems reach it only through the service.
 *
 * @param digest 0 with no changes. It differs when they do, so that a step can tell without garbage.
 */
@Resource
record WaterChanges(Map<String, Change> byBody, long digest) {
    static final WaterChanges DEFAULTS = new WaterChanges(Map.of(), 0);

    /** A body's level, look and motion, as they are saved. */
    record Change(
            float level,
            Color shallowColor,
            Color deepColor,
            Color reflectTint,
            float clarity,
            float foam,
            float waveHeight,
            float waveLength,
            float heading,
            float flowSpeed,
            float tide,
            float tidePeriodSeconds) {
        static Change of(float level, WaterLook look, WaterMotion motion) {
            return new Change(
                    level,
                    look.shallowColor(),
                    look.deepColor(),
                    look.reflectTint(),
                    look.clarity(),
                    look.foam(),
                    motion.waveHeight(),
                    motion.waveLength(),
                    motion.heading(),
                    motion.flowSpeed(),
                    motion.tide(),
                    motion.tidePeriodSeconds());
        }

        Pool applyTo(WaterBody body) {
            WaterLook look = body.look()
                    .withShallowColor(shallowColor)
                    .withDeepColor(deepColor)
                    .withReflectTint(reflectTint)
                    .withClarity(clarity)
                    .withFoam(foam);
            WaterMotion motion = body.motion()
                    .withWaveHeight(waveHeight)
                    .withWaveLength(waveLength)
                    .withHeading(heading)
                    .withFlowSpeed(flowSpeed)
                    .withTide(tide)
                    .withTidePeriodSeconds(tidePeriodSeconds);
            return switch (body) {
                case WaterBody.Sea _ -> Pool.of(new WaterBody.Sea(level, look, motion));
                case WaterBody.Lake lake -> Pool.of(lake.withLook(look).withMotion(motion), level);
            };
        }
    }

    /** The key of a body, which also names it in messages. */
    static String nameOf(WaterBody body) {
        return body instanceof WaterBody.Lake lake ? "lake '" + lake.id() + "'" : "sea";
    }

    WaterChanges with(WaterBody body, float level) {
        Map<String, Change> all = new TreeMap<>(byBody);
        all.put(nameOf(body), Change.of(level, body.look(), body.motion()));
        return new WaterChanges(all, GameRandom.seedOf(all.toString()) | 1);
    }

    Pool applyTo(Pool declared) {
        Change change = byBody.get(nameOf(declared.body()));
        return change == null ? declared : change.applyTo(declared.body());
    }
}
