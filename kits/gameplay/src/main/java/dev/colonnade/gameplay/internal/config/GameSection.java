package dev.colonnade.gameplay.internal.config;

/** One subject of a game's data, such as its player or its shots. It is an immutable record. */
public interface GameSection {}
