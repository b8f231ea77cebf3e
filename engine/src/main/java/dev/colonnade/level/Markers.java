package dev.colonnade.level;

import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.level.node.SceneNodes;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The spawn points and entity markers of a level, in the scene file's order. */
final class Markers {
    static final String SPAWN = "spawn";

    private static final System.Logger LOG = System.getLogger(GameLevel.class.getName());

    private final List<LevelMarker> spawnPoints;
    private final List<LevelMarker> entityMarkers;

    /** A definition with no marker is logged as a warning, and so is a marker with no definition, unless someone arrives at it. */
    Markers(LevelContext level, SceneNodes nodes) {
        LevelConfig config = level.config();
        boolean bare = isBare(config);
        spawnPoints = bare ? List.of() : match(SPAWN, config.spawns(), nodes, level::skipsSpawn);
        entityMarkers = bare ? List.of() : match("entity", config.entities(), nodes, _ -> false);
    }

    List<LevelMarker> spawnPoints() {
        return spawnPoints;
    }

    List<LevelMarker> entityMarkers() {
        return entityMarkers;
    }

    /** The nodes that go with a spawn point: all at or under one, short of the entity markers. */
    Set<SceneNode> leftOut(SceneNodes nodes) {
        Set<SceneNode> adopted = nodesOf(entityMarkers);
        Set<SceneNode> gone = new HashSet<>(nodesOf(spawnPoints));
        gone.removeAll(adopted);
        for (SceneNode node : nodes.all()) {
            if (!adopted.contains(node) && node.parent().filter(gone::contains).isPresent()) {
                gone.add(node);
            }
        }
        return gone;
    }

    /** Whether it is a scene that is only shown, with no level file that could have definitions or physics. */
    static boolean isBare(LevelConfig config) {
        return config.file().isEmpty()
                && config.spawns().isEmpty()
                && config.entities().isEmpty();
    }

    static Set<SceneNode> nodesOf(List<LevelMarker> markers) {
        return markers.stream().map(LevelMarker::node).collect(Collectors.toSet());
    }

    /** Null if the node has no such marker. */
    static @Nullable String keyOf(SceneNode node, String property) {
        return node.properties().get(property).map(Object::toString).orElse(null);
    }

    private static List<LevelMarker> match(
            String property, Map<String, EntityDefinition> definitions, SceneNodes nodes, Predicate<String> needsNone) {
        List<LevelMarker> markers = new ArrayList<>();
        Set<String> marked = new HashSet<>();
        for (SceneNode node : nodes.all()) {
            String key = keyOf(node, property);
            if (key == null) {
                continue;
            }
            boolean first = marked.add(key);
            EntityDefinition definition = definitions.get(key);
            if (definition != null) {
                markers.add(new LevelMarker(node, key, definition));
            } else if (first && !needsNone.test(key)) {
                warn("%s marks the %s '%s', which the level does not define. %s"
                        .formatted(node, property, key, Spelling.advice(key, definitions.keySet())));
            }
        }
        definitions.forEach((key, definition) -> {
            if (!marked.contains(key)) {
                warn("%s: no node of the scene marks the %s '%s', so nothing is spawned for it"
                        .formatted(definition.entity().source(), property, key));
            }
        });
        return List.copyOf(markers);
    }

    private static void warn(String message) {
        LOG.log(System.Logger.Level.WARNING, message);
    }
}
