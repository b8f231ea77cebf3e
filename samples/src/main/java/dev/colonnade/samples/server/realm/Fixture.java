package dev.colonnade.samples.server.realm;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.entity.Prop;
import dev.colonnade.scene.AdoptedNode;

/** A prop that stands for a node of the level's scene. A replica is spawned bare, so its class must have room for which node that is. */
@EntityClass(components = AdoptedNode.class)
public interface Fixture extends Prop {}
