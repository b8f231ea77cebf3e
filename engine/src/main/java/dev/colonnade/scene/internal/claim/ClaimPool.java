package dev.colonnade.scene.internal.claim;

import dev.colonnade.ecs.Entities;
import dev.colonnade.scene.Pool;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A pool whose sets are counts in the claims, and rows that the simulation has set aside. */
public final class ClaimPool implements Pool {
    private final Simulation simulation;
    private final Claims claims;
    private final Runnable update;

    ClaimPool(Simulation simulation, Claims claims, Runnable update) {
        this.simulation = simulation;
        this.claims = claims;
        this.update = update;
    }

    @Override
    public void prewarm(Class<? extends SceneEntity> entityClass, int count) {
        add(entityClass, count, null);
    }

    @Override
    public void prewarm(Class<? extends SceneEntity> entityClass, int count, Record state) {
        add(entityClass, count, state);
    }

    @Override
    public int size(Class<? extends SceneEntity> entityClass) {
        update.run();
        return claims.of(entityClass).pooled;
    }

    @Override
    public void clear(Class<? extends SceneEntity> entityClass) {
        clearWhere(entityClass::equals);
    }

    @Override
    public void clearAll() {
        clearWhere(_ -> true);
    }

    private void add(Class<?> entityClass, int count, @Nullable Record state) {
        update.run();
        ClassClaims ofClass = claims.of(entityClass);
        String name = entityClass.getSimpleName();
        Class<? extends Record> key = ofClass.look.key();
        if (count < 0) {
            throw new IllegalArgumentException("Cannot prewarm " + count + " sets");
        } else if (ofClass.poolSize == 0) {
            throw new IllegalArgumentException(name + " has no pool to prewarm. Mark it @Pooled, with a size above 0.");
        } else if (key == null ? state != null : !key.isInstance(state)) {
            throw new IllegalArgumentException(
                    key == null
                            ? "The mesh of a " + name + " does not depend on its state. Prewarm it without one."
                            : "The mesh of a %s depends on its %s. Give one to prewarm."
                                    .formatted(name, key.getSimpleName()));
        }
        simulation.reserve(entityClass, (int) Math.min(ofClass.poolSize, (long) ofClass.pooled + count));
        claims.fillPool(ofClass.claim(state, Entities.NONE), count);
        claims.recount();
    }

    private void clearWhere(Predicate<Class<?>> entityClass) {
        update.run();
        claims.emptyPool(entityClass);
        claims.recount();
        // Spare rows belong to no class, so those of the sets that stay are set aside again.
        simulation.trimMemory();
        simulation.entityClasses().values().forEach(kept -> simulation.reserve(kept, claims.of(kept).pooled));
    }
}
