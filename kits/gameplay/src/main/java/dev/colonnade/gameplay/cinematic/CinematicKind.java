package dev.colonnade.gameplay.cinematic;

/** What is played. Shots and sequences have names of their own. */
public enum CinematicKind {
    SHOT,
    SEQUENCE
}
