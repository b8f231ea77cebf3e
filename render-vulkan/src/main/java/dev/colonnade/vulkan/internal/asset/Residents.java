package dev.colonnade.vulkan.internal.asset;

import dev.colonnade.vulkan.internal.device.Scope;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.lwjgl.system.NativeResource;

/** The device's copies of assets, by identity. Each lasts while any scope holds it. */
final class Residents<K, V extends Residents.Copy> {
    /** What the device holds of an asset. */
    interface Copy extends NativeResource {
        /** Uploads the asset again if the game has changed it, and returns whether it had. */
        boolean refresh();
    }

    private static final class Resident<V> {
        final V copy;
        int holders;

        Resident(V copy) {
            this.copy = copy;
        }
    }

    private final Map<K, Resident<V>> residents;
    private final Function<K, V> upload;
    private boolean changed;
    private final BiConsumer<K, Resident<V>> refresher = this::refresh;

    Residents(Function<K, V> upload) {
        this(new IdentityHashMap<>(), upload);
    }

    /** One for which equal keys name the same asset. */
    static <K, V extends Copy> Residents<K, V> byValue(Function<K, V> upload) {
        return new Residents<>(new HashMap<>(), upload);
    }

    private Residents(Map<K, Resident<V>> residents, Function<K, V> upload) {
        this.residents = residents;
        this.upload = upload;
    }

    V get(Scope holder, K asset) {
        Resident<V> resident = residents.computeIfAbsent(asset, _ -> new Resident<>(upload.apply(asset)));
        resident.holders++;
        holder.onClose(() -> {
            if (--resident.holders == 0) {
                residents.remove(asset);
                resident.copy.free();
            }
        });
        return resident.copy;
    }

    /** Brings each copy up to date with its asset, and returns whether any had changed. */
    boolean refresh() {
        changed = false;
        residents.forEach(refresher);
        return changed;
    }

    private void refresh(K asset, Resident<V> resident) {
        changed |= resident.copy.refresh();
    }
}
