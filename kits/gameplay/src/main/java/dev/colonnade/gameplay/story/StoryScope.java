package dev.colonnade.gameplay.story;

/** Whose a variable, a quest or the memory of a beat is. Only a variable can be an object's. */
public enum StoryScope {
    PLAYER,
    WORLD,
    OBJECT
}
