package dev.colonnade.samples.arena.cast;

import dev.colonnade.animation.Animations;
import dev.colonnade.animation.ClipPlaybackRef;
import dev.colonnade.animation.Cue;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEnter;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.OnExit;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.ecs.behavior.StateMachine;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.actor.PlayerLookup;
import dev.colonnade.gameplay.combat.FightView;
import dev.colonnade.gameplay.entity.AttackBehaviorOps;
import dev.colonnade.gameplay.vitals.EntityDeathView;
import dev.colonnade.gameplay.vitals.EntityHitView;
import dev.colonnade.gameplay.vitals.EntityRespawnedView;
import dev.colonnade.gameplay.vitals.LifeLookup;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.steering.RoamRef;
import dev.colonnade.steering.Seek;
import dev.colonnade.steering.SeekRef;

/** A foe's state machine: it roams until a player comes near or hurts it, closes in, and attacks. A blow makes it reel. */
@Behavior(states = Hunting.Mood.class)
final class Hunting {
    enum Mood {
        WATCHING,
        CHASING,
        ATTACKING,
        REELING,
        DEFEATED
    }

    /**
     * @param sight the metres within which it notices a player
     * @param reach those from which it attacks
     */
    @State
    record Hunt(float sight, float reach, float reelsFor) {}

    private static final Cue REEL = Cue.of("hit").once().withFadeSeconds(0.05f).restart();
    private static final float REEL_SECONDS = 0.3f;

    @OnUpdate(in = "WATCHING")
    void watch(
            Self self,
            HuntView hunt,
            @With(Player.class) Query players,
            PositionLookup places,
            LifeLookup lives,
            AttackBehaviorOps attacking,
            StateMachine<Mood> mood) {
        for (int i = 0; i < players.size(); i++) {
            long player = players.get(i);
            if (!lives.dead(player) && distance(places, self.entity(), player) < hunt.sight()) {
                attacking.setTarget(self.entity(), player);
                mood.transitionTo(Mood.CHASING);
                return;
            }
        }
    }

    @OnEnter("CHASING")
    void setOff(SeekRef seek, FightView fight) {
        seek.set(Seek.entity(fight.target()));
    }

    @OnUpdate(in = "CHASING")
    void chase(Self self, HuntView hunt, FightView fight, PositionLookup places, StateMachine<Mood> mood) {
        if (!places.has(fight.target())) {
            mood.transitionTo(Mood.WATCHING);
        } else if (distance(places, self.entity(), fight.target()) < hunt.reach()) {
            mood.transitionTo(Mood.ATTACKING);
        }
    }

    @OnExit("CHASING")
    void halt(SeekRef seek) {
        seek.active(false);
    }

    @OnUpdate(in = "ATTACKING")
    void attack(
            Self self,
            HuntView hunt,
            FightView fight,
            PositionLookup places,
            AttackBehaviorOps attacking,
            StateMachine<Mood> mood) {
        if (places.has(fight.target()) && distance(places, self.entity(), fight.target()) < hunt.reach()) {
            attacking.attack(self.entity(), "");
        } else if (!fight.windingUp()) {
            mood.transitionTo(Mood.CHASING);
        }
    }

    @OnEvent
    void flinch(
            EntityHitView hit, Self self, PlayerLookup players, AttackBehaviorOps attacking, StateMachine<Mood> mood) {
        if (hit.health() > 0 && players.has(hit.source())) {
            attacking.setTarget(self.entity(), hit.source());
            mood.transitionTo(Mood.REELING);
        }
    }

    @OnEnter("REELING")
    void reel(HuntRef hunt, ClipPlaybackRef playback, @Reads Animations animations) {
        hunt.reelsFor(REEL_SECONDS);
        animations.play(playback, REEL);
    }

    @OnUpdate(in = "REELING")
    void recover(HuntRef hunt, Step step, StateMachine<Mood> mood) {
        hunt.reelsFor(hunt.reelsFor() - step.dt());
        if (hunt.reelsFor() <= 0) {
            mood.transitionTo(Mood.CHASING);
        }
    }

    @OnEvent
    void die(EntityDeathView death, StateMachine<Mood> mood) {
        mood.transitionTo(Mood.DEFEATED);
    }

    @OnEvent
    void rise(EntityRespawnedView respawned, StateMachine<Mood> mood) {
        mood.transitionTo(Mood.WATCHING);
    }

    @OnEnter("WATCHING")
    void goHome(RoamRef roam) {
        roam.active(true);
    }

    @OnExit("WATCHING")
    void stopRoaming(RoamRef roam) {
        roam.active(false);
    }

    private static double distance(PositionLookup places, long a, long b) {
        return StrictMath.hypot(places.x(a) - places.x(b), places.z(a) - places.z(b));
    }
}
