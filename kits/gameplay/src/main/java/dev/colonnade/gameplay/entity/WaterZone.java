package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.ground.WaterVolume;
import dev.colonnade.scene.SceneEntity;

/** A box of water, which is not drawn unless a class gives it a mesh. Its position is the middle of its surface, and it has no parent. */
@EntityClass(components = WaterVolume.class)
public interface WaterZone extends SceneEntity {}
