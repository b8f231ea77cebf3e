package dev.colonnade.net;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;

/** The events of a server's zones. */
public final class NetEvents {
    /** A player has connected, or has come from another zone. */
    @Event("net:joined")
    public record PlayerJoined(@EntityRef long avatar) {}

    /** A player's connection has ended. Its avatar stays for a while. */
    @Event("net:left")
    public record PlayerLeft(@EntityRef long avatar, Ending.Cause cause, String reason) {}

    /** Asks the server to move a player to a place in another zone, after this step. Of several for one player, the first counts. */
    @Event("net:transfer")
    public record TransferPlayer(@EntityRef long avatar, String zone, float x, float y, float z) {}

    private NetEvents() {}
}
