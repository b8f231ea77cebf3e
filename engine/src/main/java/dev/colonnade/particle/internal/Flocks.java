package dev.colonnade.particle.internal;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.particle.Particles;
import dev.colonnade.particle.effect.ParticleEffect;
import dev.colonnade.particle.effect.ParticleFlight;
import dev.colonnade.particle.effect.ParticleLook;
import dev.colonnade.render.internal.frame.ParticleBatch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All of a simulation's particles, with one {@link Flock} for all the effects that fly and look alike. */
final class Flocks {
    /** How long an empty flock keeps its memory. */
    private static final double IDLE_SECONDS = 10;

    private static final System.Logger LOG = System.getLogger(Particles.class.getName());

    private record Kind(ParticleFlight flight, ParticleLook look) {}

    private final boolean simd;
    private final Map<Kind, Flock> byKind = new HashMap<>();

    /** Only a short cut, since comparing kinds is slow and makes garbage. */
    private final IdentityHashMap<ParticleEffect, Flock> byEffect = new IdentityHashMap<>();

    private final List<Flock> all = new ArrayList<>();
    private final List<Flock> living = new ArrayList<>();
    private final Births births = new Births();
    private int room = ParticleBatch.MAX_PARTICLES;
    private boolean warned;

    Flocks(boolean simd) {
        this.simd = simd;
    }

    void advance(double seconds) {
        room = ParticleBatch.MAX_PARTICLES;
        for (int i = all.size() - 1; i >= 0; i--) {
            Flock flock = all.get(i);
            flock.advance(seconds, simd);
            room -= flock.count();
            if (flock.emptySeconds() > IDLE_SECONDS) {
                all.remove(i);
                byKind.remove(new Kind(flock.flight(), flock.look()));
                byEffect.clear();
            }
        }
    }

    void emit(ParticleEffect effect, Source source) {
        long seed = source.seed;
        if (source.from < effect.timing().endSeconds() && source.until > 0) {
            Flock flock = flockOf(effect);
            if (flock != null) {
                int before = flock.count();
                if (!births.emit(effect.timing(), source, flock, before + room)) {
                    warnOnce(ParticleBatch.MAX_PARTICLES + " particles");
                }
                room -= flock.count() - before;
            }
        }
        for (int i = 0; i < effect.companions().size(); i++) {
            source.seed = GameRandom.derive(~seed, i);
            emit(effect.companions().get(i), source);
        }
    }

    void shift(float x, float y, float z) {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).shift(x, y, z);
        }
    }

    void clear(long owner) {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).clear(owner);
        }
    }

    void clearAll() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).clearAll();
        }
    }

    List<Flock> living() {
        living.clear();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).count() > 0) {
                living.add(all.get(i));
            }
        }
        return living;
    }

    /** Null if there are too many. */
    private @Nullable Flock flockOf(ParticleEffect effect) {
        Flock flock = byEffect.get(effect);
        if (flock != null) {
            return flock;
        }
        Kind kind = new Kind(effect.flight(), effect.look());
        flock = byKind.get(kind);
        if (flock == null && all.size() == ParticleBatch.MAX_BATCHES) {
            warnOnce(ParticleBatch.MAX_BATCHES + " kinds of particle");
            return null;
        } else if (flock == null) {
            flock = new Flock(effect.flight(), effect.look());
            byKind.put(kind, flock);
            all.add(flock);
        }
        // A game that builds an equal effect for each use would fill it for ever.
        if (byEffect.size() == 4 * ParticleBatch.MAX_BATCHES) {
            byEffect.clear();
        }
        byEffect.put(effect, flock);
        return flock;
    }

    private void warnOnce(String limit) {
        if (!warned) {
            warned = true;
            LOG.log(
                    System.Logger.Level.WARNING,
                    "The scene has reached its limit of " + limit + ". More are left out.");
        }
    }
}
