package dev.colonnade.audio;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.audio.internal.AudioBackend;
import dev.colonnade.audio.internal.Clip;
import dev.colonnade.audio.internal.Mixer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Loads each file once, on another thread, and lets it go when no sound has it. */
final class SoundFiles {
    /** How long a file outlasts a sound that is likely to be made again, such as a one-shot. */
    static final double LINGER_SECONDS = 60;

    private final AudioBackend backend;
    private final AssetManager assets;
    private final Map<String, SoundFile> byPath = new HashMap<>();
    private final List<SoundFile> all = new ArrayList<>();
    private final List<SoundFile> loading = new ArrayList<>();
    private final List<Clip> outdated = new ArrayList<>();
    private double nowSeconds;

    SoundFiles(AudioBackend backend, AssetManager assets) {
        this.backend = backend;
        this.assets = assets;
    }

    SoundFile acquire(String url, String user) {
        String path = canonical(url);
        SoundFile file = byPath.get(path);
        if (file == null) {
            file = new SoundFile(path, user, load(path));
            byPath.put(path, file);
            all.add(file);
            loading.add(file);
        }
        file.users++;
        return file;
    }

    void release(SoundFile file, boolean lingers) {
        file.users--;
        if (lingers) {
            file.keptUntilSeconds = nowSeconds + LINGER_SECONDS;
        }
    }

    void reloadChanged(Set<String> paths) {
        for (SoundFile file : all) {
            if (paths.contains(file.path)) {
                file.reload(load(file.path));
                loading.remove(file);
                loading.add(file);
            }
        }
    }

    /** Takes in the files that have been read, or waits for all. */
    void receive(boolean waits) {
        int kept = 0;
        for (int index = 0; index < loading.size(); index++) {
            SoundFile file = loading.get(index);
            if (waits || file.isRead()) {
                Clip former = file.clip;
                file.receive();
                if (former != null && !former.equals(file.clip)) {
                    outdated.add(former);
                }
            } else {
                loading.set(kept++, file);
            }
        }
        Lists.truncate(loading, kept);
    }

    /** Frees what is not needed. The voices must have let go of it. */
    void sweep(double elapsedSeconds, Mixer mixer) {
        nowSeconds += elapsedSeconds;
        while (!outdated.isEmpty()) {
            mixer.release(outdated.removeLast());
        }
        int kept = 0;
        for (int index = 0; index < all.size(); index++) {
            SoundFile file = all.get(index);
            if (file.users > 0 || file.keptUntilSeconds > nowSeconds || loading.contains(file)) {
                all.set(kept++, file);
            } else {
                byPath.remove(file.path);
                if (file.clip != null) {
                    mixer.release(file.clip);
                }
            }
        }
        Lists.truncate(all, kept);
    }

    private String canonical(String url) {
        try {
            return assets.roots().asset(url).path();
        } catch (AssetException refused) {
            // Loading it fails in the same way, and reports that as it does for any bad file.
            return url;
        }
    }

    private CompletableFuture<Clip> load(String path) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try (AssetScope scope = assets.openScope()) {
                        return backend.decode(scope.asset(path).name(), scope.bytes(path));
                    }
                },
                task -> Thread.ofVirtual().name("colonnade-sounds").start(task));
    }
}
