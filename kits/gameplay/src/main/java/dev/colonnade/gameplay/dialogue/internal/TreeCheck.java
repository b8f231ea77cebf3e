package dev.colonnade.gameplay.dialogue.internal;

import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueChoice;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueConfig;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueNode;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueTree;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueVersion;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what is wrong with the way that one tree's lines lead to one another. */
public final class TreeCheck {
    private final DialogueTree tree;
    private final Checker checker;
    private final Map<String, DialogueNode> nodes = new LinkedHashMap<>();

    TreeCheck(DialogueTree tree, Checker checker) {
        this.tree = tree;
        this.checker = checker;
    }

    void run() {
        for (DialogueNode node : tree.nodes()) {
            if (nodes.putIfAbsent(node.id().value(), node) != null) {
                checker.error("duplicateName", node.id().source(), subject(node) + " is already defined");
            }
            checkParts(node);
            if (node.next() == null && node.replies().isEmpty() && !node.ends()) {
                checker.warn(
                        "deadEnd",
                        node.id().source(),
                        subject(node)
                                + " leads nowhere. Give it 'next' or 'choices', or 'end: true' if that is meant.");
            }
        }
        List<Located> unknown = Stream.concat(
                        Stream.of(tree.start()), tree.nodes().stream().flatMap(DialogueNode::links))
                .filter(link -> !nodes.containsKey(link.value()))
                .toList();
        unknown.forEach(link -> checker.error(
                "unknownNode",
                link.source(),
                "the dialogue '%s' has no line '%s'. %s"
                        .formatted(tree.id().value(), link.value(), Spelling.advice(link.value(), nodes.keySet()))));
        // A misspelt link cuts off all that lies behind it, which would be many errors for one mistake.
        if (unknown.isEmpty()) {
            findUnreachable();
            findEndless();
        }
    }

    private void checkParts(DialogueNode node) {
        checker.check(node.when());
        checker.check(Texts.line(node.speaker(), "a speaker's name", node.id().source()));
        node.wordings().forEach(version -> check(version, checker));
        checker.check(node.actions());
        for (DialogueChoice reply : node.replies()) {
            checker.check(reply.when());
            checker.check(reply.line());
            checker.check(reply.actions());
        }
    }

    private void findUnreachable() {
        Map<String, DialogueNode> unseen = new LinkedHashMap<>(nodes);
        Deque<Located> open = new ArrayDeque<>(List.of(tree.start()));
        while (!open.isEmpty()) {
            DialogueNode node = unseen.remove(open.remove().value());
            if (node != null) {
                node.links().forEach(open::add);
            }
        }
        unseen.values()
                .forEach(node ->
                        checker.error("unreachableLine", node.id().source(), "nothing leads to " + subject(node)));
    }

    /** A ring that depends on the state is left to the step in which it does not end. */
    private void findEndless() {
        Set<String> seen = new HashSet<>();
        for (DialogueNode first : nodes.values()) {
            List<String> path = new ArrayList<>();
            DialogueNode node = first;
            while (node != null && seen.add(node.id().value())) {
                path.add(node.id().value());
                node = alwaysAfter(node);
            }
            if (node != null && path.contains(node.id().value())) {
                List<String> ring = path.stream()
                        .skip(path.indexOf(node.id().value()))
                        .map(id -> tree.id().value() + "." + id)
                        .toList();
                checker.error("endlessDialogue", node.id().source(), endless(ring));
            }
        }
    }

    private @Nullable DialogueNode alwaysAfter(DialogueNode node) {
        Located next = node.next();
        return next != null && node.wordings().isEmpty() && next.equals(node.otherwise())
                ? nodes.get(next.value())
                : null;
    }

    static String endless(List<String> ring) {
        return "these lines of dialogue lead to one another for ever without the player: " + String.join(", ", ring);
    }

    private String subject(DialogueNode node) {
        return "the line '%s' of the dialogue '%s'"
                .formatted(node.id().value(), tree.id().value());
    }

    public static void check(DialogueConfig config, Checker checker) {
        checker.referFromLevels(NameKind.DIALOGUE, "talk", "tree");
        for (DialogueTree tree : config.trees()) {
            checker.declare(NameKind.DIALOGUE, tree.id());
            new TreeCheck(tree, checker).run();
        }
    }

    private static void check(DialogueVersion version, Checker checker) {
        checker.check(version.when());
        checker.check(version.line());
        checker.refer(NameKind.SOUND, version.voice());
        version.voices().forEach((code, sound) -> {
            checker.refer(NameKind.LANGUAGE, new Located(code, sound.source()));
            checker.refer(NameKind.SOUND, sound);
        });
    }
}
