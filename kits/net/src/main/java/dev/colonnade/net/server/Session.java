package dev.colonnade.net.server;

import dev.colonnade.net.Outcome;
import dev.colonnade.net.internal.Wire;
import dev.colonnade.simulation.Simulation;
import io.netty.buffer.ByteBuf;
import java.util.ArrayList;
import java.util.List;

/** What the server's thread knows of one connected client. */
final class Session {
    record Answer(long ticket, Outcome outcome) {}

    final Connection connection;
    final long networkId;
    final Interest interest = new Interest();
    final List<Answer> answers = new ArrayList<>();
    final Slack slack = new Slack();

    /** The player's. */
    final double[] rested;

    private final int messageBytes;

    long avatar;
    long welcomes;

    /** The last of the client's steps that has been taken. */
    long acknowledged;

    Session(Connection connection, long networkId, double[] rested, int messageBytes) {
        this.connection = connection;
        this.networkId = networkId;
        this.rested = rested;
        this.messageBytes = messageBytes;
    }

    /** Tells the client to start afresh in a zone. The next update holds all that it sees there. */
    void welcome(Simulation zone, long entity) {
        avatar = entity;
        interest.clear();
        ByteBuf out = connection.begin(Wire.WELCOME);
        Wire.writeText(out, zone.name());
        out.writeDoubleLE(zone.stepSeconds());
        Wire.writeNumber(out, networkId);
        Wire.writeNumber(out, messageBytes);
        welcomes++;
        connection.send(out);
    }
}
