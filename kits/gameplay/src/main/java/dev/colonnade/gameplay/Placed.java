package dev.colonnade.gameplay;

import dev.colonnade.ecs.State;
import dev.colonnade.mesh.source.MeshConfig;

/**
 * What a {@link Prop} or an {@link Npc} looks like, unless it adopts a node or its class has a mesh of its own.
 *
 * @param url the name of a primitive, or the path of a model from the asset root, as {@link MeshConfig#of(String)} takes them
 */
@State
public record Placed(String url) {}
