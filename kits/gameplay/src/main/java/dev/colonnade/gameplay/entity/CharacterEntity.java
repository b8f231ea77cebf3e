package dev.colonnade.gameplay.entity;

import dev.colonnade.animation.Animated;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.character.Gaze;
import dev.colonnade.gameplay.character.MotionOverrides;
import dev.colonnade.gameplay.character.Physique;
import dev.colonnade.gameplay.character.Stature;
import dev.colonnade.render.Tint;

/**
 * Mix it into a class whose mesh is a body. A level's {@code config} sets its {@code physique}, {@code stature}, {@code tint},
 * {@code appearanceSeed} and {@code motion}.
 */
@EntityClass(
        behaviors = {AppearanceBehavior.class, GazeBehavior.class},
        components = {Physique.class, Stature.class, Tint.class, Gaze.class, MotionOverrides.class})
public interface CharacterEntity extends Animated {}
