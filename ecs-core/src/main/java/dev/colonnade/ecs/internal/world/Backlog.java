package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.internal.value.Hasher;
import dev.colonnade.storage.internal.Image;

/** What has piled up for a system since it last ran. It is part of the state. */
public interface Backlog {
    /** Hands what has piled up to the run that is starting, and begins a new pile. */
    void startRun();

    void clear();

    /** What tells it from its system's others, in any version of the game. */
    String name();

    boolean isEmpty();

    /** Writes a count of words, and then those words. */
    void save(Image image);

    void restore(Image.Reader image);

    void hash(Hasher hasher);
}
