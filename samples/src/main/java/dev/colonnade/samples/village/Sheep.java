package dev.colonnade.samples.village;

import dev.colonnade.animation.Gait;
import dev.colonnade.audio.SoundCues;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEnter;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.OnExit;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.ecs.behavior.StateMachine;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.combat.Loadout;
import dev.colonnade.gameplay.entity.Npc;
import dev.colonnade.gameplay.interaction.ZoneEnteredView;
import dev.colonnade.gameplay.sound.GameSounds;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.scene.PositionView;
import dev.colonnade.steering.Agent;
import dev.colonnade.steering.Roam;
import dev.colonnade.steering.RoamRef;
import dev.colonnade.steering.Seek;
import dev.colonnade.steering.SeekRef;
import dev.colonnade.steering.Separation;
import java.util.List;

/** It grazes, and trots straight away from a player who comes near. Once it is in the pen it stays there. */
@EntityClass(
        behaviors = Sheep.Shying.class,
        components = {Agent.class, Seek.class, Roam.class, Separation.class},
        tags = "stray")
interface Sheep extends Npc {
    Agent AGENT = Agent.of(2.8f);
    Seek SEEK = Seek.NOTHING;
    Roam ROAM = Roam.within(2).withSpeed(0.6f).withPauses(3, 7);
    Separation SEPARATION = new Separation(1.4f, 1);
    Gait GAIT = Gait.of(1, 3);
    CharacterBody CAPSULE = CharacterBody.DEFAULTS.withCapsule(0.45f, 1, 0.5f);
    SheepSpawn DEFAULTS =
            new SheepSpawn().url("village/sheep.glb").team(Loadout.PLAYERS).hitModes(List.of());

    @Behavior(states = Shying.Mood.class)
    final class Shying {
        enum Mood {
            GRAZING,
            FLEEING,
            PENNED
        }

        private static final float STARTLED_METRES = 3.5f;
        private static final float CALM_METRES = 5;

        @OnUpdate(in = "GRAZING")
        void graze(Self self, @With(Player.class) Query players, PositionLookup places, StateMachine<Mood> mood) {
            if (Senses.nearest(self.entity(), players, places, STARTLED_METRES) != Entities.NONE) {
                mood.transitionTo(Mood.FLEEING);
            }
        }

        @OnEnter("FLEEING")
        void bleat(PositionView at, @Reads GameSounds library, @Writes SoundCues sounds) {
            sounds.playAt(library.get("bleat"), at.x(), at.y(), at.z());
        }

        @OnUpdate(in = "FLEEING")
        void flee(
                Self self,
                @With(Player.class) Query players,
                PositionLookup places,
                SeekRef seek,
                StateMachine<Mood> mood) {
            long sheep = self.entity();
            long threat = Senses.nearest(sheep, players, places, CALM_METRES);
            if (threat == Entities.NONE) {
                mood.transitionTo(Mood.GRAZING);
            } else {
                seek.pointX(2 * places.x(sheep) - places.x(threat));
                seek.pointZ(2 * places.z(sheep) - places.z(threat));
                seek.active(true);
            }
        }

        @OnExit("FLEEING")
        void halt(SeekRef seek) {
            seek.active(false);
        }

        @OnEvent
        void settle(
                ZoneEnteredView entry,
                Self self,
                Entities entities,
                PositionLookup places,
                RoamRef roam,
                StateMachine<Mood> mood) {
            long zone = entry.zone();
            if (entry.entity() == self.entity() && zone == entities.find("pen")) {
                roam.set(ROAM.withHome(places.x(zone), 0, places.z(zone)));
                self.removeTag("stray");
                mood.transitionTo(Mood.PENNED);
            }
        }
    }
}
