package dev.colonnade.world.internal.weather;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Writes;
import dev.colonnade.scene.OriginFocus;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.WorldOriginView;
import dev.colonnade.world.internal.Noise;
import dev.colonnade.world.internal.terrain.Land;
import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.weather.LightningStruckEmitter;
import dev.colonnade.world.weather.ThunderHeardEmitter;
import dev.colonnade.world.weather.Weather;
import dev.colonnade.world.weather.WeatherConfig;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** Chooses where storms strike, and tells of each stroke and later of its thunder. */
final class Lightning {
    /** A stroke that is farther from the listener has no thunder. */
    static final float EARSHOT_METRES = 20_000;

    /** The level's own strokes keep this share of their radius away from the listener. */
    private static final float NEAREST_SHARE = 0.2f;

    private Lightning() {}

    static void call(LightningStrokesRef strokes, double x, double y, double z) {
        List<LightningStrokes.Stroke> pending = new ArrayList<>(strokes.pending());
        pending.add(new LightningStrokes.Stroke(x, y, z, LightningStrokes.NEVER, 0));
        strokes.pending(pending);
        strokes.dueTick(0);
    }

    @EachStep
    static void strike(
            Step step,
            @With({SceneEntity.class, OriginFocus.class}) Query listeners,
            Entities entities,
            PositionLookup positions,
            WorldOriginView origin,
            LightningStrokesRef strokes,
            LightningStruckEmitter struck,
            ThunderHeardEmitter heard,
            @Writes Weather weather) {
        WeatherService service = (WeatherService) weather;
        long listener = rootOfOldest(listeners, entities, positions);
        boolean isPlaced = listener != Entities.NONE;
        double x = origin.x() + (isPlaced ? positions.x(listener) : 0);
        double y = origin.y() + (isPlaced ? positions.y(listener) : 0);
        double z = origin.z() + (isPlaced ? positions.z(listener) : 0);
        brew(service, strokes, step, x, z);
        if (step.tick() >= strokes.dueTick()) {
            announce(strokes, step, new Vector3d(x, y, z), struck, heard);
        }
    }

    private static void brew(WeatherService weather, LightningStrokesRef strokes, Step step, double x, double z) {
        Climate climate = weather.climate();
        WeatherConfig.Storms storms = climate.config().storms();
        float chance = storms.perMinute() / 60 * step.dt();
        long seed = Noise.mix(~climate.config().seed(), step.tick());
        if (weather.level().own(Measure.LIGHTNING) > 0 && Noise.share(seed) < chance) {
            double angle = Math.TAU * Noise.share(Noise.mix(seed, -2));
            double metres = storms.radius() * (NEAREST_SHARE + (1 - NEAREST_SHARE) * Noise.share(Noise.mix(seed, -3)));
            offer(weather, strokes, x + metres * StrictMath.cos(angle), z + metres * StrictMath.sin(angle), seed);
        }
        Land land = climate.land();
        for (int i = 0; land != null && i < weather.regionCount(); i++) {
            long own = Noise.mix(seed, i);
            if (Noise.share(own) < chance && weather.region(i).own(Measure.LIGHTNING) > 0) {
                Plot.Rectangle box = land.reach(i);
                double atX = box.minX() + box.width() * Noise.share(Noise.mix(own, -2));
                double atZ = box.minZ() + box.depth() * Noise.share(Noise.mix(own, -3));
                offer(weather, strokes, atX, atZ, own);
            }
        }
    }

    /** It strikes as surely as it storms at that place. */
    private static void offer(WeatherService weather, LightningStrokesRef strokes, double x, double z, long seed) {
        if (Noise.share(Noise.mix(seed, -4)) < weather.at(Measure.LIGHTNING, x, z)) {
            call(strokes, x, weather.climate().groundAt(x, z), z);
        }
    }

    private static void announce(
            LightningStrokesRef strokes,
            Step step,
            Vector3d listener,
            LightningStruckEmitter struck,
            ThunderHeardEmitter heard) {
        List<LightningStrokes.Stroke> travelling = new ArrayList<>();
        LightningStrokes.Stroke latest = strokes.get().latest();
        long due = LightningStrokes.NEVER;
        for (LightningStrokes.Stroke stroke : strokes.pending()) {
            if (stroke.tick() == LightningStrokes.NEVER) {
                double dx = stroke.x() - listener.x;
                double dy = stroke.y() - listener.y;
                double dz = stroke.z() - listener.z;
                float distance = (float) Math.sqrt(dx * dx + dy * dy + dz * dz);
                stroke = new LightningStrokes.Stroke(stroke.x(), stroke.y(), stroke.z(), step.tick(), distance);
                latest = stroke;
                struck.emit(stroke.x(), stroke.y(), stroke.z());
            }
            long arrival = stroke.tick() + Math.round(stroke.distance() / Weather.SPEED_OF_SOUND / step.dt());
            if (stroke.distance() <= EARSHOT_METRES && arrival <= step.tick()) {
                heard.emit(stroke.x(), stroke.y(), stroke.z(), stroke.distance());
            } else if (stroke.distance() <= EARSHOT_METRES) {
                travelling.add(stroke);
                due = Math.min(due, arrival);
            }
        }
        strokes.set(new LightningStrokes(travelling, due, latest));
    }

    private static long rootOfOldest(Query listeners, Entities entities, PositionLookup positions) {
        long found = Entities.NONE;
        for (int i = 0; i < listeners.size(); i++) {
            if (i == 0 || entities.serial(listeners.get(i)) < entities.serial(found)) {
                found = listeners.get(i);
            }
        }
        while (found != Entities.NONE && positions.has(entities.parentOf(found))) {
            found = entities.parentOf(found);
        }
        return found;
    }
}
