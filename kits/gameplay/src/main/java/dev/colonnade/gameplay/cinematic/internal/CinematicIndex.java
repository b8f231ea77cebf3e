package dev.colonnade.gameplay.cinematic.internal;

import dev.colonnade.gameplay.cinematic.CinematicKind;
import dev.colonnade.gameplay.cinematic.internal.config.CinematicConfig;
import dev.colonnade.gameplay.cinematic.internal.config.Shot;
import dev.colonnade.gameplay.cinematic.internal.config.ShotSequence;
import dev.colonnade.yaml.Spelling;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game's shots and sequences by name. Every simulation shares it. */
final class CinematicIndex {
    private final Map<CinematicKind, Map<String, Timeline>> timelines = new EnumMap<>(CinematicKind.class);
    private final float skipAfter;

    CinematicIndex(CinematicConfig config) {
        skipAfter = config.skipAfter();
        for (Shot shot : config.shots()) {
            String id = shot.id().value();
            named(CinematicKind.SHOT).put(id, new Timeline(ShotSequence.of(id, id), List.of(shot)));
        }
        for (ShotSequence sequence : config.sequences()) {
            List<Shot> shots = sequence.cuts().stream()
                    .map(cut -> shot(cut.shot().value()))
                    .toList();
            named(CinematicKind.SEQUENCE).put(sequence.id().value(), new Timeline(sequence, shots));
        }
    }

    float skipAfter() {
        return skipAfter;
    }

    @Nullable
    Timeline find(CinematicKind kind, String id) {
        return timelines.getOrDefault(kind, Map.of()).get(id);
    }

    Timeline get(CinematicKind kind, String id) {
        Timeline timeline = find(kind, id);
        if (timeline == null) {
            throw new IllegalArgumentException("Unknown %s '%s'. %s"
                    .formatted(
                            Spelling.of(kind),
                            id,
                            Spelling.advice(
                                    id, timelines.getOrDefault(kind, Map.of()).keySet())));
        }
        return timeline;
    }

    Shot shot(String id) {
        return get(CinematicKind.SHOT, id).shots().getFirst();
    }

    private Map<String, Timeline> named(CinematicKind kind) {
        return timelines.computeIfAbsent(kind, _ -> new LinkedHashMap<>());
    }
}
