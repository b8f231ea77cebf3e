package dev.colonnade.gameplay.vitals;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.scene.SceneEntity;

/** A scene entity that can be hurt, die and come back. It starts with full gauges unless it is given a {@code current}. */
@EntityClass(
        behaviors = VitalsBehavior.class,
        components = {Mortality.class, Vitals.class, Life.class, Home.class})
public interface Mortal extends SceneEntity {}
