package dev.colonnade.animation;

import dev.colonnade.animation.internal.base.Casting;
import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.render.internal.frame.BakedPlay;
import dev.colonnade.scene.SceneEntity;

/**
 * A scene entity that plays the clips of its mesh, which is an {@link AnimatedModel} or any other with a rig. It starts with its
 * {@link FirstClip}. A class may add {@link Gait}, {@link BlendPoint}, {@link ClipLayers} and {@link RootMotion}.
 */
@EntityClass(
        behaviors = Animator.class,
        components = {ClipPlayback.class, Casting.class, BakedPlay.class})
public interface Animated extends SceneEntity {}
