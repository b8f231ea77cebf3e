package dev.colonnade.yaml;

import java.util.LinkedHashMap;
import java.util.Map;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Applies {@code <<}: a mapping's own keys win over merged ones, and earlier sources over later ones. */
final class MergedKeys {
    private MergedKeys() {}

    /** The pairs by key, in the order written. Malformed ones, which {@link GraphCheck} reports, are left out. */
    static Map<String, NodeTuple> of(MappingNode mapping) {
        Map<String, NodeTuple> pairs = new LinkedHashMap<>();
        for (NodeTuple pair : mapping.getValue()) {
            if (pair.getKeyNode().getTag().equals(Tag.MERGE)) {
                for (Node source : GraphCheck.mergeSources(pair.getValueNode())) {
                    if (source instanceof MappingNode merged) {
                        of(merged).forEach(pairs::putIfAbsent);
                    }
                }
            } else if (pair.getKeyNode() instanceof ScalarNode key) {
                pairs.put(key.getValue(), pair);
            }
        }
        return pairs;
    }
}
