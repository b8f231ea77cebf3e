package dev.colonnade.level.config;

import dev.colonnade.gltf.ModelNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The nodes of a scene that carry a camera, or those that carry a light, by the names that a level can call them. */
final class NamedNodes {
    private final List<ModelNode> nodes;
    private final Map<String, List<Integer>> byName = new LinkedHashMap<>();

    /** {@code dataName} gives the name of what a node carries, and is empty if it carries no such thing. */
    NamedNodes(List<ModelNode> scene, Function<ModelNode, Optional<String>> dataName) {
        nodes = scene.stream().filter(node -> dataName.apply(node).isPresent()).toList();
        // Blender shows a node's name most prominently, so it wins over the name of its data.
        indexBy(ModelNode::name).forEach(byName::put);
        indexBy(node -> dataName.apply(node).orElseThrow()).forEach(byName::putIfAbsent);
        byName.remove("");
    }

    List<ModelNode> all() {
        return nodes;
    }

    Set<String> names() {
        return byName.keySet();
    }

    /** Indices into {@link #all}. */
    List<Integer> named(String name) {
        return byName.getOrDefault(name, List.of());
    }

    private Map<String, List<Integer>> indexBy(Function<ModelNode, String> name) {
        return IntStream.range(0, nodes.size())
                .boxed()
                .collect(Collectors.groupingBy(i -> name.apply(nodes.get(i)), LinkedHashMap::new, Collectors.toList()));
    }
}
