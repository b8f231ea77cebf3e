package dev.colonnade.render.internal.frame;

/**
 * Names the column of an {@link InstanceBlock} that says how each row is outlined. It is no part of any state.
 *
 * @param layer 0 for not at all, or one more than an index in {@link Frame#outlines}
 */
public record OutlineMark(int layer) {}
