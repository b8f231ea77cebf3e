package dev.colonnade.gameplay.entity;

import dev.colonnade.audio.SoundBehavior;
import dev.colonnade.ecs.EntityClass;

/** A {@link Prop} with sounds of its own, as a fountain or a bell has. They come from where it is. Unless they say otherwise, they start with it, are on the channel {@code ambient}, and are heard within 20 metres. */
@EntityClass(behaviors = {PropSoundsBehavior.class, SoundBehavior.class})
public interface AudibleProp extends Prop {}
