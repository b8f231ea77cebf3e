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
import java.util.stream.Collectors;

/** The spawn points and entity markers of a level, in the scene file's order. */
final class Markers {
    private static final System.Logger LOG = System.getLogger(GameLevel.class.getName());

    private final List<Marker> spawnPoints;
    private final List<Marker> entityMarkers;

    /** A marker with no definition is logged as a warning, and so is a definition with no marker. */
    Markers(LevelConfig config, SceneNodes nodes) {
        // A scene that is only shown, with no level file, cannot have definitions.
        boolean bare = config.file() == null
                && config.spawns().isEmpty()
                && config.entities().isEmpty();
        spawnPoints = bare ? List.of() : match("spawn", config.spawns(), nodes);
        entityMarkers = bare ? List.of() : match("entity", config.entities(), nodes);
    }

    List<Marker> spawnPoints() {
        return spawnPoints;
    }

    List<Marker> entityMarkers() {
        return entityMarkers;
    }

    static Set<SceneNode> nodesOf(List<Marker> markers) {
        return markers.stream().map(Marker::node).collect(Collectors.toSet());
    }

    private static List<Marker> match(String property, Map<String, EntityDefinition> definitions, SceneNodes nodes) {
        List<Marker> markers = new ArrayList<>();
        Set<String> marked = new HashSet<>();
        for (SceneNode node : nodes.all()) {
            String key = node.properties().get(property).map(Object::toString).orElse(null);
            if (key == null) {
                continue;
            }
            boolean first = marked.add(key);
            EntityDefinition definition = definitions.get(key);
            if (definition != null) {
                markers.add(new Marker(node, key, definition));
            } else if (first) {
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
