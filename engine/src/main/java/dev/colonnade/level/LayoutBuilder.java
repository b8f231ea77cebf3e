package dev.colonnade.level;

import static java.lang.System.Logger.Level.WARNING;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gltf.ModelNode;
import dev.colonnade.level.LevelLayout.Placement;
import dev.colonnade.level.LevelLayout.SpawnPoint;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.LevelStage;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Joins a level's configuration with the nodes of its scene. */
final class LayoutBuilder {
    private static final System.Logger LOG = System.getLogger(LevelLayout.class.getName());

    private final String sceneName;
    private final List<ModelNode> nodes;
    private final List<SpawnPoint> spawnPoints = new ArrayList<>();
    private final BitSet spawned = new BitSet();

    LayoutBuilder(String sceneName, List<ModelNode> nodes) {
        this.sceneName = sceneName;
        this.nodes = nodes;
    }

    LevelLayout build(LevelConfig config) {
        matchSpawns(config.spawns());
        return assemble(config);
    }

    /** With no level file, markers cannot have definitions, and are not warned about. */
    LevelLayout buildBare(String name) {
        return assemble(LevelConfig.builder(name).build());
    }

    private void matchSpawns(Map<String, EntityDefinition> definitions) {
        Set<String> marked = new HashSet<>();
        for (int index = 0; index < nodes.size(); index++) {
            ModelNode node = nodes.get(index);
            String marker = node.extras().get("spawn").map(Object::toString).orElse(null);
            if (marker == null) {
                continue;
            }
            boolean first = marked.add(marker);
            EntityDefinition spawn = definitions.get(marker);
            if (spawn != null) {
                spawnPoints.add(new SpawnPoint(
                        spawn.entity().value(), spawn.entity().source(), node.worldPosition(), node.worldRotation()));
                spawned.set(index);
            } else if (first) {
                warn(
                        node,
                        "marks the spawn '" + marker + "', which the level does not define. "
                                + Spelling.advice(marker, definitions.keySet()));
            }
        }
        definitions.forEach((key, spawn) -> {
            if (!marked.contains(key)) {
                warn(
                        spawn.entity().source(),
                        "no node of the scene marks the spawn '" + key + "', so nothing is spawned for it");
            }
        });
    }

    private LevelLayout assemble(LevelConfig config) {
        List<ModelNode> shown = Visibility.shown(nodes, spawned, this::warn);
        List<Placement> placements = new ArrayList<>();
        for (ModelNode node : shown) {
            if (node.mesh() != null) {
                placements.add(new Placement(node.mesh(), node.world()));
            }
        }
        Stream<Bounds> boxes = Stream.concat(
                shown.stream().map(ModelNode::bounds).filter(Objects::nonNull),
                spawnPoints.stream().map(point -> new Bounds(point.position(), point.position())));
        return new LevelLayout(
                config.name(),
                placements,
                spawnPoints,
                LevelStage.of(config, nodes).lights(),
                nodes.stream()
                        .map(ModelNode::camera)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null),
                boxes.reduce(Bounds::union).orElse(null));
    }

    private void warn(ModelNode node, String problem) {
        LOG.log(WARNING, sceneName + ": the node '" + node.name() + "' " + problem);
    }

    private static void warn(SourcePosition position, String problem) {
        LOG.log(WARNING, position + ": " + problem);
    }
}
