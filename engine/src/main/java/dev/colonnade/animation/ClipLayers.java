package dev.colonnade.animation;

import dev.colonnade.ecs.Component;

/**
 * The clips that play on an entity's layers, over its {@link ClipPlayback}. Change them with
 * {@link Animations} or {@link Animator}.
 */
@Component
public record ClipLayers(ClipLayers.Slot first, ClipLayers.Slot second, ClipLayers.Slot third) {
    /** The most layers that play at once. A clip that is fading out gives up its slot to one that needs it. */
    public static final int CAPACITY = 3;

    /** Nothing plays. */
    public static final ClipLayers DEFAULTS = new ClipLayers(Slot.FREE, Slot.FREE, Slot.FREE);

    /**
     * One clip on one layer. Its first fields are like those of {@link ClipPlayback}.
     *
     * @param layer the key of the layer's name, or 0 if the slot is free
     * @param goal the weight that it moves to, by {@code speed} in a second
     * @param gained how far the latest step moved the weight
     * @param flags whether it loops (1), has yet to start (2) and is fading out for good (4)
     */
    public record Slot(
            int layer,
            int clip,
            float seconds,
            float rate,
            float moved,
            float weight,
            float goal,
            float speed,
            float gained,
            int flags) {
        static final Slot FREE = new Slot(0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    }
}
