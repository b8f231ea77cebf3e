package dev.colonnade.yaml;

import dev.colonnade.asset.AssetException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * Walks a document with its aliases expanded, and checks what holds for every file whether or not it is read. After
 * it, any walk of the graph is bounded.
 */
final class GraphCheck {
    private static final int MAX_VALUES = 1_000_000;
    private static final int MAX_DEPTH = 64;

    private final Report report;
    private int values;

    private GraphCheck(Report report) {
        this.report = report;
    }

    static void run(Node root, Report report) {
        new GraphCheck(report).visit(root, 0);
    }

    static void requireWithinLimits(int values, int depth, Mark mark, Report report) {
        if (values > MAX_VALUES) {
            throw new AssetException(
                    report.position(mark),
                    "with its aliases expanded, the file is over the limit of " + MAX_VALUES + " keys and values");
        }
        if (depth > MAX_DEPTH) {
            throw new AssetException(report.position(mark), "nesting is over the limit of " + MAX_DEPTH + " levels");
        }
    }

    /** The mappings that the value of a merge key names, if it is well formed. */
    static List<Node> mergeSources(Node value) {
        return value instanceof SequenceNode sequence ? sequence.getValue() : List.of(value);
    }

    private void visit(Node node, int depth) {
        requireWithinLimits(++values, depth, node.getStartMark(), report);
        if (node.isTwoStepsConstruction()) {
            throw new AssetException(
                    report.position(node.getStartMark()),
                    "the anchor " + Report.quote(node.getAnchor()) + " contains itself");
        }
        if (!node.getTag().startsWith(Tag.PREFIX)) {
            error(
                    node,
                    "the tag " + Report.quote(node.getTag().getValue())
                            + " is not supported; quote text that starts with '!'");
        }
        if (node instanceof SequenceNode sequence) {
            sequence.getValue().forEach(item -> visit(item, depth + 1));
        } else if (node instanceof MappingNode mapping) {
            Map<String, Node> keys = new HashMap<>();
            for (NodeTuple pair : mapping.getValue()) {
                visit(pair.getKeyNode(), depth + 1);
                visit(pair.getValueNode(), depth + 1);
                checkKey(pair, keys);
            }
        }
    }

    private void checkKey(NodeTuple pair, Map<String, Node> earlier) {
        if (!(pair.getKeyNode() instanceof ScalarNode key)) {
            error(pair.getKeyNode(), "a key must be text, not a list or a mapping");
        } else if (key.getTag().equals(Tag.MERGE)) {
            if (!mergeSources(pair.getValueNode()).stream().allMatch(MappingNode.class::isInstance)) {
                error(key, "'<<' merges a mapping, or a list of mappings");
            }
        } else {
            Node first = earlier.putIfAbsent(key.getValue(), key);
            if (first != null) {
                error(
                        key,
                        "duplicate key %s, first given on line %d"
                                .formatted(
                                        Report.quote(key.getValue()),
                                        first.getStartMark().getLine() + 1));
            }
        }
    }

    private void error(Node node, String message) {
        report.error(report.position(node.getStartMark()), message);
    }
}
