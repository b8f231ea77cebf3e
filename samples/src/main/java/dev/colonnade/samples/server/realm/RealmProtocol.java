package dev.colonnade.samples.server.realm;

import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.gameplay.Npc;
import dev.colonnade.gameplay.PlayerCharacter;
import dev.colonnade.gameplay.Prop;
import dev.colonnade.gameplay.actor.Hold;
import dev.colonnade.gameplay.actor.Inert;
import dev.colonnade.gameplay.actor.Placed;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.actor.Prowess;
import dev.colonnade.gameplay.combat.CombatEvents;
import dev.colonnade.gameplay.combat.Fight;
import dev.colonnade.gameplay.combat.Missile;
import dev.colonnade.gameplay.dialogue.Conversation;
import dev.colonnade.gameplay.dialogue.DialogueEvents;
import dev.colonnade.gameplay.ground.Water;
import dev.colonnade.gameplay.ground.WaterVolume;
import dev.colonnade.gameplay.interaction.Focus;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.ItemEvents;
import dev.colonnade.gameplay.item.Pickup;
import dev.colonnade.gameplay.item.PickupLook;
import dev.colonnade.gameplay.player.Aim;
import dev.colonnade.gameplay.player.Avatar;
import dev.colonnade.gameplay.player.Poise;
import dev.colonnade.gameplay.quest.PlayerQuests;
import dev.colonnade.gameplay.quest.QuestEvents;
import dev.colonnade.gameplay.stats.Stats;
import dev.colonnade.gameplay.stats.Surroundings;
import dev.colonnade.gameplay.vitals.Life;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.gameplay.vitals.VitalsEvents;
import dev.colonnade.net.Intent;
import dev.colonnade.net.Protocol;
import dev.colonnade.particle.ParticleEmitter;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.physics.body.Footing;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.body.Stride;
import dev.colonnade.samples.arena.cast.Foes;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.Visibility;
import dev.colonnade.simulation.Simulation;
import java.util.Optional;

/** All that passes between the server and its clients. Nothing that a client may send runs a script, gives an item or places anyone. */
public final class RealmProtocol {
    public static final Protocol PROTOCOL = asked(told(owned(predicted(seen(Protocol.named("realm 1"))))));

    private RealmProtocol() {}

    private static Protocol seen(Protocol protocol) {
        return protocol.entities(PlayerCharacter.class, Foes.Guard.class, Foes.Imp.class, Npc.class)
                .entities(Prop.class, Fixture.class, Pickup.class, Missile.class, Water.class)
                .share(Position.class)
                .share(Rotation.class)
                .share(Scale.class)
                .share(Visibility.class)
                .share(AdoptedNode.class)
                .share(Placed.class)
                .share(PickupLook.class)
                .share(WaterVolume.class)
                .share(ParticleEmitter.class)
                .share(ClipPlayback.class, "clip", "rate", "loop")
                .share(Player.class)
                .share(Avatar.class)
                .share(Vitals.class, "health")
                .share(Life.class, "dead")
                .share(Inert.class)
                .share(Surroundings.class, "weather");
    }

    /** All that a player's motion depends on. */
    private static Protocol predicted(Protocol protocol) {
        return protocol.predict(Position.class)
                .predict(Rotation.class)
                .predict(Player.class)
                .predict(Aim.class)
                .predict(Poise.class)
                .predict(Stride.class)
                .predict(Movement.class)
                .predict(Footing.class)
                .predict(CharacterBody.class)
                .predict(Vitals.class)
                .predict(Hold.class)
                .predict(Prowess.class);
    }

    private static Protocol owned(Protocol protocol) {
        return protocol.shareWithOwner(Inventory.class)
                .shareWithOwner(Stats.class)
                .shareWithOwner(Conversation.class)
                .shareWithOwner(PlayerQuests.class)
                .shareWithOwner(Focus.class)
                .shareWithOwner(Fight.class, "move", "moveLabel", "target");
    }

    private static Protocol told(Protocol protocol) {
        return protocol.tell(CombatEvents.EntityAttack.class)
                .tell(VitalsEvents.EntityHit.class)
                .tell(VitalsEvents.EntityDeath.class)
                .tellOwner(ItemEvents.ItemAdded.class)
                .tellOwner(ItemEvents.ItemEquipped.class)
                .tellOwner(ItemEvents.ItemRefused.class)
                .tellOwner(ItemEvents.ResourceGained.class)
                .tellOwner(DialogueEvents.DialogueStart.class)
                .tellOwner(DialogueEvents.DialogueLine.class)
                .tellOwner(DialogueEvents.DialogueEnd.class)
                .tellOwner(QuestEvents.QuestChanged.class);
    }

    private static Protocol asked(Protocol protocol) {
        return protocol.accept(Steer.intent())
                .accept(Intent.of(ItemEvents.ItemRequest.class)
                        .checkedBy((zone, actor, request) -> objection(zone, actor, request.player())))
                .accept(Intent.of(DialogueEvents.AnswerRequest.class)
                        .checkedBy((zone, actor, request) -> objection(zone, actor, request.player())));
    }

    /** The kit's requests name their player by its index, which must be the actor's. */
    private static Optional<String> objection(Simulation zone, long actor, int player) {
        return zone.get(actor, Player.class).index() == player
                ? Optional.empty()
                : Optional.of("'player' is not the player's own");
    }
}
