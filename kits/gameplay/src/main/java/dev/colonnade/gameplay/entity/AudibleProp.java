package dev.colonnade.gameplay.entity;

import dev.colonnade.audio.SoundBehavior;
import dev.colonnade.ecs.EntityClass;

/** A {@link Prop} with sounds of its own, as a fountain or a bell has. */
@EntityClass(behaviors = SoundBehavior.class)
public interface AudibleProp extends Prop {}
