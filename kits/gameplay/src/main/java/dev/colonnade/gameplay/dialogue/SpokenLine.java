package dev.colonnade.gameplay.dialogue;

/** A line as it is said: one wording of a node. */
public record SpokenLine(DialogueTree tree, DialogueNode node, DialogueVersion wording) {
    /** FNV-1a over names, so that it means the same in a game whose trees were rearranged. */
    long key() {
        String names = tree.id().value()
                + '\n'
                + node.id().value()
                + '\n'
                + wording.line().id()
                + '\n'
                + wording.line().source();
        return names.chars().asLongStream().reduce(0xCBF29CE484222325L, (hash, unit) -> (hash ^ unit) * 0x100000001B3L);
    }
}
