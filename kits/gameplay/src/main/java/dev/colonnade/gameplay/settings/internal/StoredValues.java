package dev.colonnade.gameplay.settings.internal;

import dev.colonnade.ecs.Json;
import dev.colonnade.files.UserFiles;
import dev.colonnade.gameplay.internal.FileVersions;
import dev.colonnade.yaml.Yaml;
import dev.colonnade.yaml.YamlData;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the player has changed, as lines of {@code key: value}. Keys that the game does not have stay in the file. */
final class StoredValues {
    /** A slider that is being dragged is written once, when it rests. */
    private static final double REST_SECONDS = 1;

    private static final Pattern PLAIN = Pattern.compile("(?!(?i:null)$)\\w[\\w.-]*");

    private final PlayerFile file;
    private final Map<String, YamlData> loaded = new HashMap<>();
    /** As YAML. */
    private final Map<String, String> lines = new TreeMap<>();

    private boolean changed;
    private double restedSeconds;

    StoredValues(PlayerFile file) {
        this.file = file;
        file.read(
                path -> Yaml.read(UserFiles.asset(path), StoredValues::entries).forEach(this::load));
    }

    /** Empty if the file has no good value for it. A bad one costs no other. */
    OptionalDouble find(Setting setting) {
        YamlData data = loaded.get(setting.key);
        OptionalDouble[] found = {OptionalDouble.empty()};
        if (data != null) {
            String line = lines.remove(setting.key);
            file.read(_ -> {
                found[0] = OptionalDouble.of(data.read(setting.read::applyAsDouble));
                lines.put(setting.key, Objects.requireNonNull(line));
            });
        }
        return found[0];
    }

    /** Null forgets it. */
    void put(String key, @Nullable String value) {
        lines.compute(key, (_, _) -> value == null ? null : scalar(value));
        changed = true;
        restedSeconds = 0;
    }

    void advance(double seconds) {
        restedSeconds += seconds;
        if (restedSeconds >= REST_SECONDS) {
            save();
        }
    }

    void save() {
        if (changed) {
            changed = false;
            StringBuilder text = new StringBuilder(FileVersions.HEADER);
            lines.forEach((key, value) ->
                    text.append(scalar(key)).append(": ").append(value).append('\n'));
            file.write(path -> UserFiles.write(path, text.toString()));
        }
    }

    private void load(String key, YamlData value) {
        loaded.put(key, value);
        boolean nested = value.json().value() instanceof Map || value.json().value() instanceof List;
        lines.put(key, nested ? value.json().toString() : scalar(value.read(YamlValue::text)));
    }

    private static Map<String, YamlData> entries(YamlValue root) {
        return root.entries().stream()
                .filter(entry -> entry.value().isPresent() && !entry.key().equals(FileVersions.KEY))
                .collect(Collectors.toMap(YamlEntry::key, entry -> entry.value().keep()));
    }

    private static String scalar(String text) {
        return PLAIN.matcher(text).matches() ? text : Json.of(text).toString();
    }
}
