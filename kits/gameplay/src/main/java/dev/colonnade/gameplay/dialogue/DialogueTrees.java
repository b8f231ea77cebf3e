package dev.colonnade.gameplay.dialogue;

import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.data.Section;
import java.util.List;

/** A game's conversations. */
public record DialogueTrees(List<DialogueTree> trees) implements Section {
    public static final DialogueTrees EMPTY = of();

    public DialogueTrees {
        trees = List.copyOf(trees);
    }

    public static DialogueTrees of(DialogueTree... trees) {
        return new DialogueTrees(List.of(trees));
    }

    @Override
    public void check(Checker checker) {
        checker.referFromLevels(NameKind.DIALOGUE, "talk", "tree");
        for (DialogueTree tree : trees) {
            checker.declare(NameKind.DIALOGUE, tree.id());
            new TreeCheck(tree, checker).run();
        }
    }
}
