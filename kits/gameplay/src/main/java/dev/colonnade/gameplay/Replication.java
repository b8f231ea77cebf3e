package dev.colonnade.gameplay;

import dev.colonnade.animation.Gait;
import dev.colonnade.audio.SoundState;
import dev.colonnade.collision.Intangible;
import dev.colonnade.gameplay.actor.Hold;
import dev.colonnade.gameplay.actor.Inert;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.actor.StatMultipliers;
import dev.colonnade.gameplay.actor.internal.ModelUrl;
import dev.colonnade.gameplay.character.Gaze;
import dev.colonnade.gameplay.character.MotionOverrides;
import dev.colonnade.gameplay.character.Physique;
import dev.colonnade.gameplay.character.Stature;
import dev.colonnade.gameplay.combat.CombatEvents;
import dev.colonnade.gameplay.combat.Fight;
import dev.colonnade.gameplay.combat.internal.entity.MissileLook;
import dev.colonnade.gameplay.dialogue.Conversation;
import dev.colonnade.gameplay.dialogue.DialogueEvents;
import dev.colonnade.gameplay.entity.AnimatedProp;
import dev.colonnade.gameplay.entity.AudibleProp;
import dev.colonnade.gameplay.entity.Container;
import dev.colonnade.gameplay.entity.Missile;
import dev.colonnade.gameplay.entity.Npc;
import dev.colonnade.gameplay.entity.Pickup;
import dev.colonnade.gameplay.entity.PlayerCharacter;
import dev.colonnade.gameplay.entity.Prop;
import dev.colonnade.gameplay.entity.WalkingNpc;
import dev.colonnade.gameplay.entity.WaterZone;
import dev.colonnade.gameplay.ground.WaterVolume;
import dev.colonnade.gameplay.interaction.Focus;
import dev.colonnade.gameplay.internal.remote.OpenContainerCopy;
import dev.colonnade.gameplay.internal.remote.Relay;
import dev.colonnade.gameplay.internal.remote.RemoteEvents;
import dev.colonnade.gameplay.internal.remote.ReplicatedClip;
import dev.colonnade.gameplay.item.BagSettings;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.ItemEvents;
import dev.colonnade.gameplay.item.internal.bag.LooterState;
import dev.colonnade.gameplay.item.internal.bag.PickupLook;
import dev.colonnade.gameplay.player.Aim;
import dev.colonnade.gameplay.player.PlayerAnimation;
import dev.colonnade.gameplay.player.PlayerAvatar;
import dev.colonnade.gameplay.player.PlayerMotion;
import dev.colonnade.gameplay.player.internal.entity.LocomotionState;
import dev.colonnade.gameplay.quest.QuestEvents;
import dev.colonnade.gameplay.quest.internal.ObjectiveStates;
import dev.colonnade.gameplay.quest.internal.WorldQuests;
import dev.colonnade.gameplay.quest.internal.entity.PlayerQuests;
import dev.colonnade.gameplay.stats.Stats;
import dev.colonnade.gameplay.stats.Surroundings;
import dev.colonnade.gameplay.stats.internal.rule.StatState;
import dev.colonnade.gameplay.story.internal.WorldStory;
import dev.colonnade.gameplay.story.internal.entity.PlayerStory;
import dev.colonnade.gameplay.vitals.Life;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.gameplay.vitals.VitalsEvents;
import dev.colonnade.particle.EmitterEntity;
import dev.colonnade.particle.ParticleEmitter;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.physics.body.Footing;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.body.Stride;
import dev.colonnade.render.Tint;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.MaterialOverrides;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.Visibility;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * What a client must be sent of the kit's state and events, for a {@link RemoteGameplay} to show them. It names no network: each
 * list is added to a protocol by that protocol's own method.
 *
 * {@snippet :
 * Protocol protocol = Protocol.named("quest").entities(Replication.entityClasses());
 * protocol = Replication.SHARED.addTo(protocol, Protocol::share);
 * protocol = Replication.PRIVATE.addTo(protocol, Protocol::shareWithOwner);
 * protocol = Replication.PREDICTED.addTo(protocol, Protocol::predict);
 * protocol = Replication.TOLD.addTo(protocol, Protocol::tell);
 * protocol = Replication.TOLD_TO_OWNER.addTo(protocol, Protocol::tellOwner);
 * }
 */
public final class Replication {
    /** Records, each of which is needed whole. */
    public static final class Records {
        private final List<Class<? extends Record>> types;

        private Records(List<Class<? extends Record>> types) {
            this.types = types;
        }

        /** Passes a protocol through {@code add} once for each record. */
        public <P> P addTo(P protocol, BiFunction<P, Class<? extends Record>, P> add) {
            P result = protocol;
            for (Class<? extends Record> type : types) {
                result = add.apply(result, type);
            }
            return result;
        }
    }

    /** Records, of some of which only certain fields are needed. */
    public static final class Fields {
        /** Adds a record's fields to a protocol. None stands for all. */
        @FunctionalInterface
        public interface Sharing<P> {
            P add(P protocol, Class<? extends Record> type, String... fields);
        }

        private final Records records;
        private final Map<Class<? extends Record>, List<String>> only;

        private Fields(Map<Class<? extends Record>, List<String>> only, List<Class<? extends Record>> types) {
            this.only = only;
            records = new Records(types);
        }

        /** Passes a protocol through {@code sharing} once for each record. */
        public <P> P addTo(P protocol, Sharing<P> sharing) {
            return records.addTo(
                    protocol,
                    (next, type) -> sharing.add(
                            next, type, only.getOrDefault(type, List.of()).toArray(String[]::new)));
        }
    }

    /** For all who see an entity; and the resources, for all. */
    public static final Fields SHARED = new Fields(
            Map.of(
                    Vitals.class, List.of("health"),
                    Life.class, List.of("dead"),
                    Fight.class, List.of("target"),
                    Gait.class, List.of("walkSpeed", "runSpeed", "fadeSeconds"),
                    PlayerAnimation.class, List.of("role"),
                    ReplicatedClip.class, List.of("clip", "loop", "count", "restsAt")),
            List.of(
                    Position.class,
                    Rotation.class,
                    Scale.class,
                    Visibility.class,
                    AdoptedNode.class,
                    ModelUrl.class,
                    PickupLook.class,
                    MissileLook.class,
                    ParticleEmitter.class,
                    WaterVolume.class,
                    Body.class,
                    Intangible.class,
                    Inert.class,
                    Tint.class,
                    MaterialOverrides.class,
                    SoundState.class,
                    Physique.class,
                    Stature.class,
                    Gaze.class,
                    MotionOverrides.class,
                    Gait.class,
                    ReplicatedClip.class,
                    Player.class,
                    PlayerAvatar.class,
                    PlayerMotion.class,
                    PlayerAnimation.class,
                    Vitals.class,
                    Life.class,
                    Fight.class,
                    Surroundings.class,
                    WorldStory.class,
                    WorldQuests.class,
                    ObjectiveStates.class));

    /** Only for the player whose entity has them. */
    public static final Fields PRIVATE = new Fields(
            Map.of(Fight.class, List.of("move", "moveLabel"), BagSettings.class, List.of("bagSize")),
            List.of(
                    Fight.class,
                    Focus.class,
                    Conversation.class,
                    PlayerQuests.class,
                    PlayerStory.class,
                    Inventory.class,
                    BagSettings.class,
                    LooterState.class,
                    OpenContainerCopy.class,
                    Stats.class,
                    StatState.StatBaselines.class,
                    StatState.StatBonuses.class,
                    StatState.StatTotals.class,
                    StatState.StatMarks.class,
                    StatState.StatStamp.class));

    /** All that a player's motion depends on, which its client works out ahead. */
    public static final Records PREDICTED = new Records(List.of(
            Position.class,
            Rotation.class,
            Movement.class,
            Stride.class,
            Footing.class,
            CharacterBody.class,
            Player.class,
            Aim.class,
            LocomotionState.class,
            PlayerMotion.class,
            Hold.class,
            Vitals.class,
            StatMultipliers.class));

    /** The events for all who see their subject. */
    public static final Records TOLD = new Records(List.of(
            CombatEvents.EntityAttack.class, CombatEvents.MissileBurst.class,
            VitalsEvents.EntityHit.class, VitalsEvents.EntityDeath.class,
            RemoteEvents.SoundMade.class, RemoteEvents.WorldQuestEnded.class));

    /** The events for the player who is their subject. */
    public static final Records TOLD_TO_OWNER = new Records(List.of(
            ItemEvents.ItemAdded.class,
            ItemEvents.ResourceGained.class,
            ItemEvents.ItemRefused.class,
            ItemEvents.ItemEquipped.class,
            DialogueEvents.DialogueStart.class,
            DialogueEvents.DialogueLine.class,
            DialogueEvents.DialogueEnd.class,
            QuestEvents.QuestChanged.class,
            RemoteEvents.ActionShown.class));

    private Replication() {}

    /** The kit's classes that have something to show. */
    public static Class<?>[] entityClasses() {
        return new Class<?>[] {
            PlayerCharacter.class,
            Npc.class,
            WalkingNpc.class,
            Prop.class,
            AnimatedProp.class,
            AudibleProp.class,
            Container.class,
            Pickup.class,
            Missile.class,
            WaterZone.class,
            EmitterEntity.class
        };
    }

    /** The names of the kit's systems that move a player, which are those that a client's prediction must run. */
    public static String[] predictedSystems() {
        return new String[] {
            "AimSystems", "PostureSystems", "LocomotionSystems", "PlayerAnimationSystems", "VitalsSystems"
        };
    }

    /** A copy of a builder from {@link Gameplay#addTo}, for a server. It notes the clips, sounds and notices that clients are to play. */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return Relay.addTo(builder);
    }
}
