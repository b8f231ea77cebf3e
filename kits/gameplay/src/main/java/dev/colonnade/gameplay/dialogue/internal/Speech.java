package dev.colonnade.gameplay.dialogue.internal;

import dev.colonnade.gameplay.dialogue.SpokenLine;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueChoice;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueNode;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueTree;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueVersion;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.Optional;

/** One wording of a node of a tree. */
public record Speech(DialogueTree tree, DialogueNode node, DialogueVersion wording) implements SpokenLine {
    @Override
    public TextLine text() {
        return wording.line();
    }

    @Override
    public String speaker() {
        return node.speaker();
    }

    @Override
    public Optional<String> portrait() {
        return Optional.ofNullable(node.portrait()).map(Located::value);
    }

    @Override
    public Optional<String> voice(String language) {
        return Optional.of(wording.voiceIn(language)).filter(id -> !id.isEmpty());
    }

    @Override
    public List<TextLine> choices() {
        return node.replies().stream().map(DialogueChoice::line).toList();
    }

    @Override
    public boolean canLeave() {
        return tree.canLeave();
    }
}
