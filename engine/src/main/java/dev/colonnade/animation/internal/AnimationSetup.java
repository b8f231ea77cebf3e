package dev.colonnade.animation.internal;

import dev.colonnade.animation.Animations;
import dev.colonnade.animation.Bones;
import dev.colonnade.animation.internal.base.Names;
import dev.colonnade.animation.internal.play.AnimationSystems;
import dev.colonnade.animation.internal.play.Casts;
import dev.colonnade.animation.internal.play.ClipPlayer;
import dev.colonnade.animation.internal.pose.BoneQueries;
import dev.colonnade.animation.internal.pose.FramePoser;
import dev.colonnade.scene.internal.frame.Poser;
import dev.colonnade.simulation.SimulationBuilder;

/** Adds animation to simulations. */
public final class AnimationSetup {
    private AnimationSetup() {}

    /** A copy of a builder with a scene, whose simulations advance their clips after the game's systems and before its late ones. */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy()
                .systemsLast(AnimationSystems.class)
                .ownService(Names.class, Names::new)
                .ownService(Casts.class, Casts::new)
                .ownService(Animations.class, ClipPlayer::new)
                .ownService(Bones.class, BoneQueries::new)
                .ownService(Poser.class, FramePoser::new);
    }
}
