package dev.colonnade.particle.internal;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.particle.Particles;
import dev.colonnade.particle.effect.ParticleEffect;
import dev.colonnade.scene.WorldOrigin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3d;

/** The effects that are being played with no entity. Their objects are used again. */
final class Shots {
    private static final int MAX_SHOTS = 1 << 16;
    private static final System.Logger LOG = System.getLogger(Particles.class.getName());

    private static final class Shot {
        final Vector3d absolute = new Vector3d();
        ParticleEffect effect;
        long start;
        long seed;

        Shot(ParticleEffect effect) {
            this.effect = effect;
        }
    }

    private final Flocks flocks;
    private final Source source = new Source();

    /** The first {@link #count} are playing, and the others are spare. */
    private final List<Shot> shots = new ArrayList<>();

    private int count;
    private long played;
    private boolean warned;

    Shots(Flocks flocks) {
        this.flocks = flocks;
    }

    void add(ParticleEffect effect, long tick, double x, double y, double z) {
        if (count == MAX_SHOTS) {
            if (!warned) {
                warned = true;
                LOG.log(System.Logger.Level.WARNING, "Over " + MAX_SHOTS + " effects are playing. More are left out.");
            }
            return;
        } else if (count == shots.size()) {
            shots.add(new Shot(effect));
        }
        Shot shot = shots.get(count++);
        shot.effect = effect;
        shot.start = tick;
        shot.seed = GameRandom.derive(-1, played++);
        shot.absolute.set(x, y, z);
    }

    void dropAfter(long tick) {
        for (int i = count - 1; i >= 0; i--) {
            if (shots.get(i).start > tick) {
                Collections.swap(shots, i, --count);
            }
        }
    }

    void emit(Interval frame, WorldOrigin origin) {
        for (int i = count - 1; i >= 0; i--) {
            Shot shot = shots.get(i);
            source.time(frame, shot.start, Double.POSITIVE_INFINITY, frame.from);
            source.seed = shot.seed;
            source.position.set(
                    shot.absolute.x - origin.x(), shot.absolute.y - origin.y(), shot.absolute.z - origin.z());
            flocks.emit(shot.effect, source);
            if (source.now >= shot.effect.endSeconds()) {
                Collections.swap(shots, i, --count);
            }
        }
    }
}
