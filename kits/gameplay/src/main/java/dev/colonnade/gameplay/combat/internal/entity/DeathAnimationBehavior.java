package dev.colonnade.gameplay.combat.internal.entity;

import dev.colonnade.animation.Animated;
import dev.colonnade.animation.Animations;
import dev.colonnade.animation.ClipEndView;
import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.ClipPlaybackRef;
import dev.colonnade.animation.Cue;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.vitals.EntityDeathView;
import dev.colonnade.gameplay.vitals.EntityRespawnedView;
import dev.colonnade.gameplay.vitals.LifeView;
import dev.colonnade.scene.Vector3;
import dev.colonnade.steering.AgentRef;
import org.jspecify.annotations.Nullable;

/** Makes an {@link Animated} entity that dies stop steering, fall, and lie still until it respawns. */
@Behavior
public final class DeathAnimationBehavior {
    private static final Cue STAND = Cue.of("idle").withFadeSeconds(0);

    @OnEvent
    void fall(
            EntityDeathView death,
            DeathAnimationView collapse,
            ClipPlaybackRef playback,
            @Nullable AgentRef agent,
            Self self,
            @Reads Animations animations) {
        if (!collapse.deathAnimation().isEmpty()) {
            animations.play(playback, Cue.of(collapse.deathAnimation()).once().withFadeSeconds(0.1f));
        }
        if (agent != null) {
            float speed = agent.speed();
            agent.speed(0);
            agent.velocity(Vector3.ZERO);
            self.add(new StoppedAgent(speed));
        }
    }

    /** A gait takes over from a clip that has ended, and leaves one that stands still. */
    @OnEvent
    void lie(ClipEndView end, LifeView life, DeathAnimationView collapse, ClipPlaybackRef playback) {
        if (life.dead() && end.clip().equals(collapse.deathAnimation())) {
            playback.rate(0);
            playback.progress(ClipPlayback.Progress.PLAYING);
        }
    }

    @OnEvent
    void rise(
            EntityRespawnedView respawned,
            DeathAnimationView collapse,
            ClipPlaybackRef playback,
            @Nullable AgentRef agent,
            @Nullable StoppedAgentView corpse,
            Self self,
            @Reads Animations animations) {
        if (!collapse.deathAnimation().isEmpty()) {
            animations.play(playback, STAND);
        }
        if (agent != null && corpse != null) {
            agent.speed(corpse.speed());
            self.remove(StoppedAgent.class);
        }
    }
}
