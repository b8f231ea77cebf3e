package dev.colonnade.samples.arena;

import dev.colonnade.audio.SoundCues;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.ecs.behavior.StateMachine;
import dev.colonnade.gameplay.entity.Prop;
import dev.colonnade.gameplay.interaction.EntityInteractView;
import dev.colonnade.gameplay.interaction.Usable;
import dev.colonnade.gameplay.script.RunScriptEmitter;
import dev.colonnade.gameplay.sound.GameSounds;
import dev.colonnade.gameplay.vitals.EntityDeathView;
import dev.colonnade.gameplay.vitals.HitMode;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.particle.ParticleEmitter;
import dev.colonnade.particle.Particles;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.PositionView;
import dev.colonnade.scene.RotationRef;
import java.util.List;

/** The things of the levels that need more than a {@link Prop}'s keys. Each adopts its mesh from the scene. */
final class Props {
    @EntityClass(behaviors = Splintering.class, tags = "crate")
    interface Crate extends Prop {
        Vitals VITALS = new Vitals(new Vitals.Gauge(20, 20, 0), Vitals.DEFAULTS.stamina());
        CrateSpawn DEFAULTS = new CrateSpawn().hitModes(List.of(HitMode.MELEE, HitMode.RANGED));
    }

    @EntityClass(behaviors = Twirling.class, components = ParticleEmitter.class)
    interface Trinket extends Prop {
        ParticleEmitter GLINT = ParticleEmitter.of("glint");
        TrinketSpawn DEFAULTS = new TrinketSpawn().solid(false);
    }

    @EntityClass(behaviors = Locking.class)
    interface Gate extends Prop {}

    @Behavior
    static final class Splintering {
        @OnEvent
        void burst(
                EntityDeathView death,
                PositionView at,
                @Writes Particles particles,
                @Reads GameSounds library,
                @Writes SoundCues sounds) {
            particles.play("splinters", at.x(), at.y(), at.z());
            sounds.playAt(library.get("break"), at.x(), at.y(), at.z());
        }
    }

    @Behavior
    static final class Twirling {
        private static final float RADIANS_A_SECOND = 2;

        /** A small turn about the vertical needs no sine, which would make garbage. */
        @OnUpdate
        void turn(RotationRef rotation, Step step) {
            float half = RADIANS_A_SECOND * step.dt() / 2;
            float y = rotation.y() + half * rotation.w();
            float w = rotation.w() - half * rotation.y();
            float length = (float) Math.sqrt(y * y + w * w);
            rotation.x(0);
            rotation.y(y / length);
            rotation.z(0);
            rotation.w(w / length);
        }
    }

    /** A portcullis, which rises for a player who has the key. */
    @Behavior(states = Locking.Stage.class)
    static final class Locking {
        enum Stage {
            LOCKED,
            RISING,
            OPEN
        }

        @State
        record Lift(float metresLeft) {}

        static final Lift DEFAULTS = new Lift(3.4f);
        private static final float METRES_A_SECOND = 2.4f;

        @OnEvent
        void tryKey(
                EntityInteractView use,
                Self self,
                QuestView quest,
                RunScriptEmitter scripts,
                StateMachine<Stage> stage) {
            scripts.emit(quest.hasKey() ? "gateOpens" : "gateLocked", use.actor(), self.entity());
            if (quest.hasKey()) {
                self.remove(Usable.class);
                stage.transitionTo(Stage.RISING);
            }
        }

        @OnUpdate(in = "RISING")
        void rise(LiftRef lift, PositionRef at, Step step, StateMachine<Stage> stage) {
            at.y(at.y() + METRES_A_SECOND * step.dt());
            lift.metresLeft(lift.metresLeft() - METRES_A_SECOND * step.dt());
            if (lift.metresLeft() <= 0) {
                stage.transitionTo(Stage.OPEN);
            }
        }
    }

    private Props() {}
}
