package dev.colonnade.gameplay.data;

/** One subject of a game's data, such as its player or its shots. It is an immutable record, read from a file or made in code. */
public interface GameSection {}
