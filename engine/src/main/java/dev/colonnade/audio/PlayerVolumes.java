package dev.colonnade.audio;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.Json;
import dev.colonnade.files.internal.SafeFiles;
import dev.colonnade.yaml.Yaml;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import dev.colonnade.yaml.internal.FormatVersion;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

/**
 * Keeps the player's volumes in a file. Channels that the game does not have stay in it.
 *
 * <pre>
 * {"formatVersion": 1, "master": 0.8, "channels": {"music": 0.5}}
 * </pre>
 */
final class PlayerVolumes {
    private static final System.Logger LOG = System.getLogger(AudioManager.class.getName());
    private static final SafeFiles FILES = new SafeFiles();
    private static final int VERSION = 1;

    /** A slider that is being dragged is written once, when it rests. */
    private static final double REST_SECONDS = 1;

    private record Stored(float master, Map<String, Float> channels) {}

    private final Path file;
    private final Bus master;
    private final Map<String, Float> channels = new TreeMap<>();
    private boolean unreadable;
    private boolean changed;
    private double restedSeconds;

    PlayerVolumes(Path file, Bus master, Collection<Bus> declared) {
        this.file = file;
        this.master = master;
        if (Files.exists(file)) {
            load();
        }
        declared.forEach(bus -> bus.playerVolume = channels.getOrDefault(bus.name(), 1f));
    }

    void set(Bus bus, float volume) {
        bus.playerVolume = Ranges.share("The player's volume", volume);
        if (!bus.equals(master)) {
            channels.put(bus.name(), volume);
        }
        changed = true;
        restedSeconds = 0;
    }

    void advance(double elapsedSeconds) {
        restedSeconds += elapsedSeconds;
        if (restedSeconds >= REST_SECONDS) {
            save();
        }
    }

    /** Writes what has changed. A failure is logged. */
    void save() {
        if (!changed) {
            return;
        }
        changed = false;
        Json content = Json.of(Map.of(FormatVersion.KEY, VERSION, "master", master.playerVolume, "channels", channels));
        try {
            Path target = SafeFiles.target(file);
            if (unreadable) {
                FILES.keep(target, ".bak");
                unreadable = false;
            }
            FILES.replace(target, out -> out.write((content + "\n").getBytes(StandardCharsets.UTF_8)));
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, file + ": the player's volumes cannot be saved: " + e);
        }
    }

    private void load() {
        try {
            Path target = SafeFiles.target(file).toAbsolutePath();
            Stored stored =
                    Yaml.read(AssetRoots.folder(target.resolveSibling("")).file(target), PlayerVolumes::read);
            master.playerVolume = stored.master();
            channels.putAll(stored.channels());
        } catch (AssetException | IOException e) {
            unreadable = true;
            LOG.log(System.Logger.Level.WARNING, "The player's volumes are left at 1: " + e.getMessage());
        }
    }

    private static Stored read(YamlValue root) {
        if (!FormatVersion.isKnown(root, VERSION)) {
            return new Stored(1, Map.of());
        }
        YamlMap keys = root.map();
        var _ = keys.get(FormatVersion.KEY);
        Map<String, Float> channels = new TreeMap<>();
        if (keys.has("channels")) {
            keys.get("channels").entries().forEach(entry -> channels.put(entry.key(), volume(entry.value())));
        }
        return new Stored(volume(keys.get("master")), channels);
    }

    private static float volume(YamlValue value) {
        float volume = value.number(1);
        if (volume < 0 || volume > 1) {
            value.error("must be from 0 to 1, not " + volume);
        }
        return volume;
    }
}
