package dev.colonnade.gameplay.dialogue;

import dev.colonnade.simulation.SimulationBuilder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A game's trees and lines by name, as a service of its simulations. Immutable. */
public final class Dialogues {
    private record Indexed(DialogueTree tree, Map<String, DialogueNode> nodes) {}

    private final Map<String, Indexed> trees = new LinkedHashMap<>();
    private final long[] keys;
    private final List<SpokenLine> speeches;

    private Dialogues(DialogueConfig section) {
        TreeMap<Long, SpokenLine> byKey = new TreeMap<>();
        for (DialogueTree tree : section.trees()) {
            Map<String, DialogueNode> nodes = new HashMap<>();
            trees.put(tree.id().value(), new Indexed(tree, nodes));
            for (DialogueNode node : tree.nodes()) {
                nodes.put(node.id().value(), node);
                node.wordings().stream()
                        .map(wording -> new SpokenLine(tree, node, wording))
                        .forEach(speech -> byKey.put(speech.key(), speech));
            }
        }
        keys = byKey.keySet().stream().mapToLong(Long::longValue).toArray();
        speeches = List.copyOf(byKey.values());
    }

    /** A copy of a builder that has scripts, facts and usable objects, whose simulations hold conversations. */
    public static SimulationBuilder addTo(SimulationBuilder game, DialogueConfig section) {
        SimulationBuilder builder = game.copy().service(Dialogues.class, new Dialogues(section));
        return section.trees().isEmpty()
                ? builder
                : builder.systems(DialogueStartSystems.class, SpeakingSystems.class, AttentionSystems.class);
    }

    /** The line of a {@link Conversation#speech}, or null if the game no longer has it. It makes no garbage. */
    public @Nullable SpokenLine speech(long key) {
        int index = Arrays.binarySearch(keys, key);
        return index < 0 ? null : speeches.get(index);
    }

    @Nullable
    DialogueTree tree(String id) {
        Indexed found = trees.get(id);
        return found == null ? null : found.tree;
    }

    @Nullable
    DialogueNode node(String tree, String id) {
        Indexed found = trees.get(tree);
        return found == null ? null : found.nodes.get(id);
    }
}
