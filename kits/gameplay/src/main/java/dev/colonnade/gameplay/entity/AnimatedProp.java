package dev.colonnade.gameplay.entity;

import dev.colonnade.animation.Animated;
import dev.colonnade.ecs.EntityClass;

/** A {@link Prop} that plays its model's clips, as a chest or a gate does. Its body does not follow them. */
@EntityClass
public interface AnimatedProp extends Prop, Animated {}
