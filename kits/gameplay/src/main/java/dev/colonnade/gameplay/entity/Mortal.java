package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.vitals.Home;
import dev.colonnade.gameplay.vitals.Life;
import dev.colonnade.gameplay.vitals.Mortality;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.gameplay.vitals.internal.entity.VitalsBehavior;
import dev.colonnade.scene.SceneEntity;

/** A scene entity that can be hurt, die and come back. It starts with full gauges unless it is given a {@code current}. */
@EntityClass(
        behaviors = VitalsBehavior.class,
        components = {Mortality.class, Vitals.class, Life.class, Home.class})
public interface Mortal extends SceneEntity {}
