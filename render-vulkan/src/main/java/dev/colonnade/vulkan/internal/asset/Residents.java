package dev.colonnade.vulkan.internal.asset;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Function;
import org.lwjgl.system.NativeResource;

/** The device's copies of assets, by identity. A sweep frees those that nobody has asked for since the last one. */
final class Residents<K, V extends NativeResource> implements NativeResource {
    private final IdentityHashMap<K, V> copies = new IdentityHashMap<>();
    private final Set<K> wanted = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Function<K, V> upload;

    Residents(Function<K, V> upload) {
        this.upload = upload;
    }

    V get(K asset) {
        wanted.add(asset);
        return copies.computeIfAbsent(asset, upload);
    }

    void sweep() {
        copies.forEach((asset, copy) -> {
            if (!wanted.contains(asset)) {
                copy.free();
            }
        });
        copies.keySet().retainAll(wanted);
        wanted.clear();
    }

    @Override
    public void free() {
        wanted.clear();
        sweep();
    }
}
