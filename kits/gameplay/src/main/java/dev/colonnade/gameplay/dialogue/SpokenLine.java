package dev.colonnade.gameplay.dialogue;

/** A line as it is said: one wording of a node. */
public record SpokenLine(DialogueTree tree, DialogueNode node, DialogueVersion wording) {}
