package dev.colonnade.gameplay.internal.check;

import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.Located;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the files of a game's levels tell of the objects that they place. An ID that none has is left to the check of names. */
public record Placements(List<LevelConfig> levels) {
    /** The kit's classes, whose defaults are known. A game's own may be anything. */
    private static final Set<String> PLAIN = Set.of("Prop", "AnimatedProp", "AudibleProp", "Npc", "WalkingNpc", "Zone");

    public Stream<EntityDefinition> definitions() {
        return levels.stream().flatMap(level -> level.definitions().stream());
    }

    public List<EntityDefinition> withId(String id) {
        return definitions()
                .filter(each -> each.id().map(Located::value).equals(Optional.of(id)))
                .toList();
    }

    /** The IDs that other levels have, and this one has not. */
    public Set<String> idsOutside(String level) {
        Set<String> ids = new HashSet<>();
        levels.forEach(each -> ids.addAll(idsIn(each)));
        levels.stream().filter(each -> each.name().equals(level)).forEach(each -> ids.removeAll(idsIn(each)));
        return ids;
    }

    public boolean mayBePlayer(String id) {
        return withId(id).stream().anyMatch(each -> !isPlain(each));
    }

    public void checkGroup(Located name, Checker checker) {
        if (!isGroup(name.value()) && !withId(name.value()).isEmpty()) {
            checker.error("notAGroup", name.source(), "'" + name.value() + "' is no spawn group");
        }
    }

    /** Reports an object that is no zone, or one that notices only players where it must notice {@code others}. */
    public void checkArea(Located name, boolean others, Checker checker) {
        List<EntityDefinition> found = withId(name.value());
        if ((found.isEmpty() && !isGroup(name.value())) || !found.stream().allMatch(Placements::isPlain)) {
            return;
        }
        if (found.stream()
                .noneMatch(each -> each.entity().value().equals("Zone")
                        || !text(each, "goalZone").isEmpty()
                        || has(each, "zoneTrigger"))) {
            checker.error("notAnArea", name.source(), "'" + name.value() + "' is no zone. Give it a 'zoneTrigger'.");
        } else if (others
                && found.stream()
                        .noneMatch(each -> text(each, "zoneTrigger", "who").equals("anyone"))) {
            checker.error(
                    "notAnArea",
                    name.source(),
                    "the zone '" + name.value()
                            + "' notices only players. Give its 'zoneTrigger' the key 'who: anyone'.");
        }
    }

    /** The value at a path of a definition's {@code config}, or empty. */
    public static String text(EntityDefinition definition, String... path) {
        return Objects.toString(at(definition, path), "");
    }

    private static boolean has(EntityDefinition definition, String key) {
        return at(definition, key) != null;
    }

    private static @Nullable Object at(EntityDefinition definition, String... path) {
        Object value = definition.config().value();
        for (String key : path) {
            value = value instanceof Map<?, ?> map ? map.get(key) : null;
        }
        return value;
    }

    private static Set<String> idsIn(LevelConfig level) {
        return level.definitions().stream()
                .flatMap(definition -> definition.id().stream())
                .map(Located::value)
                .collect(Collectors.toSet());
    }

    private boolean isGroup(String name) {
        return levels.stream().anyMatch(level -> level.spawnGroups().containsKey(name));
    }

    /** Whether it is of one of the kit's classes, so that its file tells all. */
    public static boolean isPlain(EntityDefinition definition) {
        return PLAIN.contains(definition.entity().value());
    }
}
