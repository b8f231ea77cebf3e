package dev.colonnade.scene;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.scene.internal.column.Presence;
import dev.colonnade.scene.internal.column.PreviousTransform;
import dev.colonnade.scene.internal.column.Turned;
import dev.colonnade.scene.internal.column.WorldTransform;

/**
 * An entity that has a place in the scene, relative to its parent if that has one too. Extend it, and give the class a mesh
 * with a {@link MeshSource} constant, such as a {@link MeshConfig}, or with {@link Scene#draw}.
 */
@EntityClass(
        components = {
            Position.class,
            Rotation.class,
            Scale.class,
            Visibility.class,
            Teleport.class,
            Presence.class,
            Turned.class,
            WorldTransform.class,
            PreviousTransform.class
        })
public interface SceneEntity {}
