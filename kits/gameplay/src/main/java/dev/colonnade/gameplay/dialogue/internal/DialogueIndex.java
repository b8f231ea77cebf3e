package dev.colonnade.gameplay.dialogue.internal;

import dev.colonnade.gameplay.dialogue.Conversation;
import dev.colonnade.gameplay.dialogue.Dialogues;
import dev.colonnade.gameplay.dialogue.SpokenLine;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueConfig;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueNode;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueTree;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A game's trees, nodes and lines by name. Immutable. */
public final class DialogueIndex implements Dialogues {
    private record Indexed(DialogueTree tree, Map<String, DialogueNode> nodes) {}

    private final Map<String, Indexed> trees = new LinkedHashMap<>();
    private final long[] keys;
    private final List<Speech> speeches;

    private DialogueIndex(DialogueConfig section) {
        TreeMap<Long, Speech> byKey = new TreeMap<>();
        for (DialogueTree tree : section.trees()) {
            Map<String, DialogueNode> nodes = new HashMap<>();
            trees.put(tree.id().value(), new Indexed(tree, nodes));
            for (DialogueNode node : tree.nodes()) {
                nodes.put(node.id().value(), node);
                node.wordings().stream()
                        .map(wording -> new Speech(tree, node, wording))
                        .forEach(speech -> byKey.put(keyOf(speech), speech));
            }
        }
        keys = byKey.keySet().stream().mapToLong(Long::longValue).toArray();
        speeches = List.copyOf(byKey.values());
    }

    /** A copy of a builder that has scripts, facts and usable objects, whose simulations hold conversations. */
    public static SimulationBuilder addTo(SimulationBuilder game, DialogueConfig section) {
        DialogueIndex index = new DialogueIndex(section);
        SimulationBuilder builder = game.copy().service(Dialogues.class, index).service(DialogueIndex.class, index);
        return section.trees().isEmpty()
                ? builder
                : builder.systems(DialogueStartSystems.class, SpeakingSystems.class, AttentionSystems.class);
    }

    @Override
    public Optional<SpokenLine> line(long speech) {
        return Optional.ofNullable(speech(speech));
    }

    /** The line of a {@link Conversation#speech}, or null if the game no longer has it. It makes no garbage. */
    public @Nullable Speech speech(long key) {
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

    /** FNV-1a over names, so that it means the same in a game whose trees were rearranged. */
    static long keyOf(Speech spoken) {
        String names = spoken.tree().id().value()
                + '\n'
                + spoken.node().id().value()
                + '\n'
                + spoken.wording().line().id()
                + '\n'
                + spoken.wording().line().source();
        return names.chars().asLongStream().reduce(0xCBF29CE484222325L, (hash, unit) -> (hash ^ unit) * 0x100000001B3L);
    }
}
