package dev.colonnade.gameplay.item;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.scene.SceneEntity;

/** An entity that owns items and resources. {@code CarryingOps} moves them. Unless it is a player, they are dropped at its death. */
@EntityClass(behaviors = {Keeping.class, Carrying.class})
public interface Carrier extends SceneEntity {}
