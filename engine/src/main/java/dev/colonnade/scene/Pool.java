package dev.colonnade.scene;

import dev.colonnade.ecs.Entities;
import dev.colonnade.simulation.Simulation;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what is costly behind the despawned entities of {@link Pooled} classes. A <em>set</em> is what one entity needs: a
 * claim on its loaded mesh, and the memory of its row, from which it is drawn. A despawn leaves its set here, up to its
 * class's cap, and a spawn takes one. Entities themselves are never reused, so no state carries over, and nothing here
 * affects the game's result. Use it between steps.
 */
public final class Pool {
    private final Simulation simulation;
    private final Claims claims;
    private final Runnable update;

    Pool(Simulation simulation, Claims claims, Runnable update) {
        this.simulation = simulation;
        this.claims = claims;
        this.update = update;
    }

    /**
     * Makes this many more sets, as far as the class's cap allows, and starts loading its mesh.
     *
     * @throws IllegalArgumentException if the class is not pooled, or its mesh depends on its state
     */
    public void prewarm(Class<? extends SceneEntity> entityClass, int count) {
        add(entityClass, count, null);
    }

    /** Like {@link #prewarm(Class, int)}, for a class whose mesh {@linkplain Scene#draw(Class, Class, Function) depends on} this. */
    public void prewarm(Class<? extends SceneEntity> entityClass, int count, Record state) {
        add(entityClass, count, state);
    }

    /** The sets that wait for an entity of exactly this class. */
    public int size(Class<? extends SceneEntity> entityClass) {
        update.run();
        return claims.of(entityClass).pooled;
    }

    /** Frees a class's sets. Live entities keep theirs. */
    public void clear(Class<? extends SceneEntity> entityClass) {
        clearWhere(entityClass::equals);
    }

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
