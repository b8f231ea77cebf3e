package dev.colonnade.particle.internal;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.particle.effect.ParticleFlight;
import dev.colonnade.particle.effect.ParticleTiming;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Makes the particles that an emitter owes a frame. Each has a number, which gives its time of birth and its random values, so
 * the result is the same however the time is cut into frames.
 */
final class Births {
    /** An emitter's velocity says little about where it was longer ago than this. */
    private static final float TRAIL_SECONDS = 0.25f;

    private final GameRandom random = new GameRandom(0);
    private final Glide glide = new Glide();
    private final Quaternionf aim = new Quaternionf();
    private final Vector3f place = new Vector3f();
    private final Vector3f velocity = new Vector3f();

    /** Returns false if the flock has reached {@code limit} before all were born. */
    boolean emit(ParticleTiming timing, Source source, Flock flock, int limit) {
        double oldest = source.now - flock.flight().lifetime().max();
        double from = Math.max(0, Math.max(source.from, oldest));
        double until = Math.min(source.until, timing.endSeconds());
        source.rotation.mul(flock.aim(), aim);
        if (timing.burst() > 0 && from < until) {
            double period = timing.burstInterval();
            long first = period > 0 ? (long) Math.ceil(from / period) : from > 0 ? 1 : 0;
            long end = period > 0 ? (long) Math.ceil(until / period) : 1;
            for (long burst = first; burst < end; burst++) {
                long seed = GameRandom.derive(source.seed, ~burst);
                for (int number = 0; number < timing.burst(); number++) {
                    if (flock.count() >= limit) {
                        return false;
                    }
                    bear(GameRandom.derive(seed, number), source.now - burst * period, source, flock);
                }
            }
        }
        long end = (long) Math.ceil(until * timing.rate());
        double since = timing.prewarm() && source.from <= 0 ? oldest : from;
        for (long number = (long) Math.ceil(since * timing.rate()); number < end; number++) {
            if (flock.count() >= limit) {
                return false;
            }
            bear(GameRandom.derive(source.seed, number), source.now - number / (double) timing.rate(), source, flock);
        }
        return true;
    }

    private void bear(long seed, double age, Source source, Flock flock) {
        ParticleFlight flight = flock.flight();
        random.reseed(seed);
        float lifetime = flight.lifetime().pick(random);
        if (age >= lifetime) {
            return;
        }
        flight.area()
                .pick(random, place)
                .rotate(source.rotation)
                .add(source.position)
                .fma(-Math.min((float) age, TRAIL_SECONDS), source.velocity);
        pickDirection(flock.cosSpread()).rotate(aim).mul(flight.speed().pick(random));
        glide.over(age, flight.drag());
        place.fma(glide.reach, velocity).fma(glide.fall, flight.gravity());
        velocity.mul(glide.keep).fma(glide.reach, flight.gravity());
        float spin = flight.spin() * (2 * random.nextFloat() - 1);
        float angle = flight.spin() == 0 ? 0 : (float) (Math.TAU * random.nextFloat() + spin * age);
        flock.add(
                source.owner,
                place,
                velocity,
                (float) age,
                lifetime,
                flight.size().pick(random),
                angle,
                spin);
    }

    /** Evenly within a cone around +Y. */
    private Vector3f pickDirection(float cosSpread) {
        float x;
        float z;
        float squared;
        do {
            x = 2 * random.nextFloat() - 1;
            z = 2 * random.nextFloat() - 1;
            squared = x * x + z * z;
        } while (squared > 1 || squared == 0);
        float y = 1 - random.nextFloat() * (1 - cosSpread);
        float across = (float) Math.sqrt(Math.max(0, 1 - y * y) / squared);
        return velocity.set(x * across, y, z * across);
    }
}
