package dev.colonnade.level.internal.link;

import dev.colonnade.level.node.EntityTransform;
import java.util.List;
import java.util.function.Function;

/** The protected hooks of one level, which it hands to the director through its {@link LevelLink}. */
public record LevelHooks(
        Runnable prepare,
        Runnable buildScene,
        Runnable onActivate,
        Runnable onDeactivate,
        Runnable onUnload,
        Function<String, List<EntityTransform>> arrivals) {}
