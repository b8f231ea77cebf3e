package dev.colonnade.animation.internal.play;

import dev.colonnade.animation.ClipLayers;
import dev.colonnade.animation.ClipLayersColumnsView;
import dev.colonnade.animation.ClipLayersLookup;
import dev.colonnade.animation.ClipLayersRef;
import dev.colonnade.animation.ClipLayersView;
import dev.colonnade.animation.Cue;
import org.jspecify.annotations.Nullable;

/** One entity's {@link ClipLayers} as an array, which columns cannot be. Each thread has one, good until it loads another. */
public final class LayerSlots {
    private static final ThreadLocal<LayerSlots> OF_THREAD = ThreadLocal.withInitial(LayerSlots::new);

    public final LayerSlot[] slots = {new LayerSlot(), new LayerSlot(), new LayerSlot()};

    private LayerSlots() {}

    public static LayerSlots ofThread() {
        return OF_THREAD.get();
    }

    static boolean isEmpty(ClipLayersView layers) {
        return (layers.firstLayer() | layers.secondLayer() | layers.thirdLayer()) == 0;
    }

    static LayerSlots load(ClipLayersView layers) {
        LayerSlots loaded = ofThread();
        loaded.slots[0].setClip(
                layers.firstLayer(),
                layers.firstClip(),
                layers.firstSeconds(),
                layers.firstRate(),
                layers.firstMoved(),
                layers.firstFlags());
        loaded.slots[0].setWeight(layers.firstWeight(), layers.firstGoal(), layers.firstSpeed(), layers.firstGained());
        loaded.slots[1].setClip(
                layers.secondLayer(),
                layers.secondClip(),
                layers.secondSeconds(),
                layers.secondRate(),
                layers.secondMoved(),
                layers.secondFlags());
        loaded.slots[1].setWeight(
                layers.secondWeight(), layers.secondGoal(), layers.secondSpeed(), layers.secondGained());
        loaded.slots[2].setClip(
                layers.thirdLayer(),
                layers.thirdClip(),
                layers.thirdSeconds(),
                layers.thirdRate(),
                layers.thirdMoved(),
                layers.thirdFlags());
        loaded.slots[2].setWeight(layers.thirdWeight(), layers.thirdGoal(), layers.thirdSpeed(), layers.thirdGained());
        return loaded;
    }

    static LayerSlots load(ClipLayersLookup layers, long entity) {
        LayerSlots loaded = ofThread();
        loaded.slots[0].setClip(
                layers.firstLayer(entity),
                layers.firstClip(entity),
                layers.firstSeconds(entity),
                layers.firstRate(entity),
                layers.firstMoved(entity),
                layers.firstFlags(entity));
        loaded.slots[0].setWeight(
                layers.firstWeight(entity),
                layers.firstGoal(entity),
                layers.firstSpeed(entity),
                layers.firstGained(entity));
        loaded.slots[1].setClip(
                layers.secondLayer(entity),
                layers.secondClip(entity),
                layers.secondSeconds(entity),
                layers.secondRate(entity),
                layers.secondMoved(entity),
                layers.secondFlags(entity));
        loaded.slots[1].setWeight(
                layers.secondWeight(entity),
                layers.secondGoal(entity),
                layers.secondSpeed(entity),
                layers.secondGained(entity));
        loaded.slots[2].setClip(
                layers.thirdLayer(entity),
                layers.thirdClip(entity),
                layers.thirdSeconds(entity),
                layers.thirdRate(entity),
                layers.thirdMoved(entity),
                layers.thirdFlags(entity));
        loaded.slots[2].setWeight(
                layers.thirdWeight(entity),
                layers.thirdGoal(entity),
                layers.thirdSpeed(entity),
                layers.thirdGained(entity));
        return loaded;
    }

    void store(ClipLayersRef layers) {
        layers.firstLayer(slots[0].layer);
        layers.firstClip(slots[0].clip);
        layers.firstSeconds(slots[0].seconds);
        layers.firstRate(slots[0].rate);
        layers.firstMoved(slots[0].moved);
        layers.firstWeight(slots[0].weight);
        layers.firstGoal(slots[0].goal);
        layers.firstSpeed(slots[0].speed);
        layers.firstGained(slots[0].gained);
        layers.firstFlags(slots[0].flags);
        layers.secondLayer(slots[1].layer);
        layers.secondClip(slots[1].clip);
        layers.secondSeconds(slots[1].seconds);
        layers.secondRate(slots[1].rate);
        layers.secondMoved(slots[1].moved);
        layers.secondWeight(slots[1].weight);
        layers.secondGoal(slots[1].goal);
        layers.secondSpeed(slots[1].speed);
        layers.secondGained(slots[1].gained);
        layers.secondFlags(slots[1].flags);
        layers.thirdLayer(slots[2].layer);
        layers.thirdClip(slots[2].clip);
        layers.thirdSeconds(slots[2].seconds);
        layers.thirdRate(slots[2].rate);
        layers.thirdMoved(slots[2].moved);
        layers.thirdWeight(slots[2].weight);
        layers.thirdGoal(slots[2].goal);
        layers.thirdSpeed(slots[2].speed);
        layers.thirdGained(slots[2].gained);
        layers.thirdFlags(slots[2].flags);
    }

    /** Whether any slot of a row has weight, or had before the latest step. */
    static boolean showsAny(ClipLayersColumnsView layers, int row) {
        return layers.firstWeight().get(row) > 0
                || layers.firstGained().get(row) < 0
                || layers.secondWeight().get(row) > 0
                || layers.secondGained().get(row) < 0
                || layers.thirdWeight().get(row) > 0
                || layers.thirdGained().get(row) < 0;
    }

    void play(int layer, String name, Cue cue, float weight) {
        LayerSlot slot = playing(layer);
        if (slot == null || slot.clip != cue.key() || cue.restarts()) {
            stop(layer, cue.fadeSeconds());
            slot = spare(name);
            slot.start(layer, cue);
        }
        slot.follow(cue, weight);
    }

    void stop(int layer, float fadeSeconds) {
        LayerSlot slot = playing(layer);
        if (slot != null) {
            slot.leave(fadeSeconds);
        }
    }

    private @Nullable LayerSlot playing(int layer) {
        for (LayerSlot slot : slots) {
            if (slot.layer == layer && !slot.isLeaving()) {
                return slot;
            }
        }
        return null;
    }

    /** A free one, or else the faintest of those that are fading out. */
    private LayerSlot spare(String layer) {
        LayerSlot best = null;
        for (LayerSlot slot : slots) {
            if ((slot.isFree() || slot.isLeaving()) && (best == null || slot.weight < best.weight)) {
                best = slot;
            }
        }
        if (best == null) {
            throw new IllegalStateException(
                    "An entity plays on at most %d layers at once. Stop one before playing on '%s'."
                            .formatted(ClipLayers.CAPACITY, layer));
        }
        return best;
    }
}
