package dev.colonnade.gameplay.actor.internal;

import dev.colonnade.ecs.State;
import dev.colonnade.mesh.source.MeshConfig;

/**
 * What a prop or an NPC looks like, unless it adopts a node or its class has a mesh of its own.
 *
 * @param url the name of a primitive, or the path of a model from the asset root, as {@link MeshConfig#of(String)} takes them
 */
@State
public record ModelUrl(String url) {}
