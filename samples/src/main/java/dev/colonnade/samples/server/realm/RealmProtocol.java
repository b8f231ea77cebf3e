package dev.colonnade.samples.server.realm;

import dev.colonnade.gameplay.Replication;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.dialogue.DialogueEvents;
import dev.colonnade.gameplay.item.ItemEvents;
import dev.colonnade.net.Intent;
import dev.colonnade.net.Protocol;
import dev.colonnade.samples.arena.cast.Foes;
import dev.colonnade.simulation.Simulation;
import java.util.Optional;

/** All that passes between the server and its clients. Nothing that a client may send runs a script, gives an item or places anyone. */
public final class RealmProtocol {
    public static final Protocol PROTOCOL = asked(sent(Protocol.named("realm 1")));

    private RealmProtocol() {}

    /** The gameplay kit says what its clients need. The weather is among that, in the surroundings. */
    private static Protocol sent(Protocol named) {
        Protocol protocol =
                named.entities(Replication.entityClasses()).entities(Foes.Guard.class, Foes.Imp.class, Fixture.class);
        protocol = Replication.SHARED.addTo(protocol, Protocol::share);
        protocol = Replication.PRIVATE.addTo(protocol, Protocol::shareWithOwner);
        protocol = Replication.PREDICTED.addTo(protocol, Protocol::predict);
        protocol = Replication.TOLD.addTo(protocol, Protocol::tell);
        return Replication.TOLD_TO_OWNER.addTo(protocol, Protocol::tellOwner);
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
