package dev.colonnade.net;

import dev.colonnade.net.client.NetClient;
import dev.colonnade.net.internal.Wire;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Carries the messages of a party's only client, each way after a delay in steps. It waits until each has been taken in, so what
 * happens in which step does not depend on the machine.
 */
final class Relay implements AutoCloseable {
    private record Held(long due, ByteBuffer message) {}

    final NetClient client;

    private final Party party;
    private final int delaySteps;
    private final Peer toClient;
    private final Peer toServer;
    private final Deque<Held> up = new ArrayDeque<>();
    private final Deque<Held> down = new ArrayDeque<>();
    private long now;
    private long stalledUntil;
    private long stepsSent;
    private long stepsHeard;
    private long updateBytesHeard;
    private long bytesUp;
    private long bytesDown;

    /** The client is playing when it returns. */
    Relay(Party party, int delaySteps) throws IOException {
        this.party = party;
        this.delaySteps = delaySteps;
        try (ServerSocketChannel door = Peer.listen()) {
            client = party.client("ada", Meadow.protocol()).connect((InetSocketAddress) door.getLocalAddress());
            toClient = Peer.accept(door);
        }
        toServer = Peer.to(party.server.address());
        // Whole updates at a time, so that the next is always as far off.
        Party.repeat(() -> IntStream.range(0, 3).forEach(_ -> step()), () -> client.state() == NetClient.State.PLAYING);
    }

    /** Nothing passes for so many steps, and then all that is due comes at once. */
    void stall(int steps) {
        stalledUntil = now + steps;
    }

    void step() {
        now++;
        int ahead = client.statistics().stepsAhead();
        client.step();
        stepsSent += client.statistics().stepsAhead() - ahead;
        Party.await(this::hearClient);
        for (byte[] message : due(up)) {
            toServer.send(message);
            bytesUp += message[0] == Wire.STEP ? Wire.LENGTH_BYTES + message.length : 0;
        }
        Party.await(() -> party.server.statistics().bytesReceived() == bytesUp);
        party.server.step();
        Party.await(this::hearServer);
        for (byte[] message : due(down)) {
            toClient.send(message);
            bytesDown += Wire.LENGTH_BYTES + message.length;
        }
        Party.await(() -> {
            client.poll();
            return client.statistics().bytesReceived() == bytesDown;
        });
    }

    @Override
    public void close() throws IOException {
        client.close();
        toClient.close();
        toServer.close();
    }

    private boolean hearClient() {
        for (byte[] message : toClient.receive()) {
            stepsHeard += message[0] == Wire.STEP ? 1 : 0;
            up.add(new Held(now + delaySteps, ByteBuffer.wrap(message)));
        }
        return stepsHeard == stepsSent;
    }

    private boolean hearServer() {
        for (byte[] message : toServer.receive()) {
            updateBytesHeard += message[0] == Wire.UPDATE ? Wire.LENGTH_BYTES + message.length : 0;
            down.add(new Held(now + delaySteps, ByteBuffer.wrap(message)));
        }
        return updateBytesHeard == party.server.statistics().bytesSent();
    }

    private List<byte[]> due(Deque<Held> held) {
        List<byte[]> messages = new ArrayList<>();
        while (now > stalledUntil && !held.isEmpty() && held.getFirst().due() <= now) {
            messages.add(held.remove().message().array());
        }
        return messages;
    }
}
