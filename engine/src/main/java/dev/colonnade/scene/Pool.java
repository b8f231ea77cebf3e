package dev.colonnade.scene;

/**
 * Keeps what is costly behind the despawned entities of {@link Pooled} classes. A <em>set</em> is what one entity needs: a
 * claim on its loaded mesh, and the memory of its row, from which it is drawn. A despawn leaves its set here, up to its
 * class's cap, and a spawn takes one. Entities themselves are never reused, so no state carries over, and nothing here
 * affects the game's result. Use it between steps.
 */
public interface Pool {

    /**
     * Makes this many more sets, as far as the class's cap allows, and starts loading its mesh.
     *
     * @throws IllegalArgumentException if the class is not pooled, or its mesh depends on its state
     */
    void prewarm(Class<? extends SceneEntity> entityClass, int count);

    /** Like {@link #prewarm(Class, int)}, for a class whose mesh {@linkplain Scene#draw(Class, Class, Function) depends on} this. */
    void prewarm(Class<? extends SceneEntity> entityClass, int count, Record state);

    /** The sets that wait for an entity of exactly this class. */
    int size(Class<? extends SceneEntity> entityClass);

    /** Frees a class's sets. Live entities keep theirs. */
    void clear(Class<? extends SceneEntity> entityClass);

    void clearAll();
}
