package dev.colonnade.level;

import dev.colonnade.gltf.ModelNode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** Decides from their custom properties which nodes of a scene are drawn. */
final class Visibility {
    private Visibility() {}

    /**
     * The nodes to show, in their order.
     *
     * @param spawned the markers that an entity replaces, along with all that hangs under them
     */
    static List<ModelNode> shown(List<ModelNode> nodes, BitSet spawned, BiConsumer<ModelNode, String> warnings) {
        List<ModelNode> shown = new ArrayList<>();
        BitSet hiddenBranch = new BitSet();
        long[] unfilledLods = new long[nodes.size()];
        for (int index = 0; index < nodes.size(); index++) {
            ModelNode node = nodes.get(index);
            int parent = node.parent();
            hiddenBranch.set(
                    index,
                    !isVisible(node, warnings) || spawned.get(index) || (parent >= 0 && hiddenBranch.get(parent)));
            if (node.bounds() == null) {
                continue;
            }
            unfilledLods[index] = lodCount(node, warnings);
            boolean helper = node.extras().flag("collider_mesh").orElse(false)
                    || node.extras().get("trigger").isPresent();
            if (!helper && parent >= 0 && unfilledLods[parent] > 0) {
                unfilledLods[parent]--;
            } else if (!helper && !hiddenBranch.get(index)) {
                shown.add(node);
            }
        }
        return shown;
    }

    /** The level format is narrower here than {@link Extras#flag}: of all strings, only "false" hides. */
    private static boolean isVisible(ModelNode node, BiConsumer<ModelNode, String> warnings) {
        Object value = node.extras().get("visible").orElse(true);
        return switch (value) {
            case Boolean visible -> visible;
            case Number number -> number.doubleValue() != 0;
            case String text when Set.of("true", "false", "1").contains(text) -> !text.equals("false");
            default -> {
                warnings.accept(node, "stays visible: its 'visible' is '" + value + "', not a boolean or a number");
                yield true;
            }
        };
    }

    /** How many of the node's child meshes stand in for it at a distance. */
    private static long lodCount(ModelNode node, BiConsumer<ModelNode, String> warnings) {
        Object value = node.extras().get("lod_distances").orElse(null);
        if (value == null) {
            return 0;
        }
        List<?> distances =
                value instanceof List<?> list ? list : List.of(value.toString().split(",", -1));
        if (!distances.stream()
                .allMatch(distance -> String.valueOf(distance).strip().matches("\\d++\\.?\\d*+|\\.\\d++"))) {
            warnings.accept(node, "has lod_distances '" + value + "', which is ignored; write it like 10,25,50");
            return 0;
        }
        return distances.size();
    }
}
