package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.item.internal.bag.BagBehavior;
import dev.colonnade.scene.SceneEntity;

/** An entity that owns items and resources. {@code InventoryBehaviorOps} moves them. Unless it is a player, they are dropped at its death. */
@EntityClass(behaviors = {BagBehavior.class, InventoryBehavior.class})
public interface Carrier extends SceneEntity {}
