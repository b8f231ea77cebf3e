package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.Cue;
import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.gameplay.combat.Loadout;
import dev.colonnade.gameplay.entity.AttackBehaviorOps;
import dev.colonnade.gameplay.entity.Npc;
import dev.colonnade.gameplay.vitals.DamageEmitter;
import dev.colonnade.gameplay.vitals.EntityHitView;
import dev.colonnade.gameplay.vitals.HitMode;
import dev.colonnade.gameplay.vitals.RespawnRequestEmitter;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.samples.mannequin.Mannequin;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.steering.Agent;
import dev.colonnade.steering.Seek;
import dev.colonnade.steering.SeekRef;
import dev.colonnade.steering.SeekView;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The example of docs/gameplay/combat.md. */
class CombatPageTest {
    @Behavior
    static final class Guarding {
        @OnEvent
        void turnOnTheAttacker(EntityHitView hit, Self self, AttackBehaviorOps attacking, SeekRef seek) {
            attacking.setTarget(self.entity(), hit.source());
            seek.set(Seek.entity(hit.source()));
        }

        @OnUpdate
        void strikeWhenNear(Self self, SeekView seek, AttackBehaviorOps attacking) {
            if (seek.active() && seek.arrived()) {
                attacking.attack(self.entity(), "bite");
            }
        }
    }

    @EntityClass(
            behaviors = Guarding.class,
            components = {Agent.class, Seek.class})
    interface Warden extends Npc {
        Seek SEEK = Seek.NOTHING;
    }

    private Engine engine;
    private Simulation world;
    private long guard;
    private long thief;

    @BeforeEach
    void provokeAWarden() {
        GameData data =
                GameData.parse("moves: { bite: { damage: 8, animation: Wave } }", AssetRoots.folder(Path.of(".")));
        engine = Engine.builder(Gameplay.addTo(Simulation.builder("yard").entityClasses(Warden.class), data))
                .display(Display.NONE)
                .open();
        world = engine.simulation();
        engine.scene().draw(Npc.class, AnimatedModel.of(new Mannequin()));
        world.service(Physics.class).place(StaticCollider.of(Part.at(new Shape.Box(40, 1, 40), 0, -0.5f, 0)));
        guard = world.spawn("Warden", Map.of("deathAnimation", "Wave", "afterDeath", "STAY"));
        thief = world.spawn(Npc.class, new Position(4, 0, 0), Loadout.of(Loadout.PLAYERS));
        world.emitter(DamageEmitter.class).emit(guard, 1, HitMode.RANGED, thief);
    }

    @AfterEach
    void close() {
        engine.close();
    }

    private void steps(int count) {
        for (int i = 0; i < count; i++) {
            engine.step();
        }
    }

    private ClipPlayback playback() {
        return world.get(guard, ClipPlayback.class);
    }

    @Test
    void itWalksToItsAttackerAndBites() {
        steps(150);
        assertThat(world.get(thief, Vitals.class).health().current()).isLessThan(100);
        assertThat(playback().clip()).isEqualTo(Cue.of("Wave").key());
    }

    @Test
    void itKeepsItsLastPoseWhileDeadAndWalksAgainAfterItsRespawn() {
        steps(20);
        world.emitter(DamageEmitter.class).emit(guard, 100, HitMode.MELEE, thief);
        steps(400);
        assertThat(playback().clip()).isEqualTo(Cue.of("Wave").key());
        assertThat(playback().seconds()).isPositive();
        assertThat(world.get(guard, Position.class).x()).isLessThan(1);
        world.emitter(RespawnRequestEmitter.class).emit(guard);
        steps(60);
        assertThat(playback().clip()).isNotEqualTo(Cue.of("Wave").key());
        assertThat(world.get(guard, Position.class).x()).isGreaterThan(1);
    }
}
