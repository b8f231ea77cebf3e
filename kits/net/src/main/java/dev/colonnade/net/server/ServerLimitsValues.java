package dev.colonnade.net.server;

import java.time.Duration;
import java.util.stream.IntStream;

/** What a {@link ServerLimits} holds. Programs cannot name it, so it may gain components. */
record ServerLimitsValues(
        int connections,
        int connectionsPerAddress,
        int players,
        int accounts,
        int messageBytes,
        int backlogBytes,
        Duration timeout)
        implements ServerLimits {
    ServerLimitsValues {
        if (IntStream.of(connections, connectionsPerAddress, players, accounts, backlogBytes)
                        .anyMatch(limit -> limit < 1)
                || timeout.toMillis() < 1) {
            throw new IllegalArgumentException("Every limit of a server must be positive");
        } else if (messageBytes < 256 || messageBytes > 65_536) {
            throw new IllegalArgumentException(
                    "The size of a message must be from 256 to 65,536 bytes, not " + messageBytes);
        }
    }

    @Override
    public ServerLimits withConnections(int inAll, int perAddress) {
        return new ServerLimitsValues(inAll, perAddress, players, accounts, messageBytes, backlogBytes, timeout);
    }

    @Override
    public ServerLimits withPlayers(int connected, int kept) {
        return new ServerLimitsValues(
                connections, connectionsPerAddress, connected, kept, messageBytes, backlogBytes, timeout);
    }

    @Override
    public ServerLimits withBytes(int inMessage, int inBacklog) {
        return new ServerLimitsValues(
                connections, connectionsPerAddress, players, accounts, inMessage, inBacklog, timeout);
    }

    @Override
    public ServerLimits withTimeout(Duration silence) {
        return new ServerLimitsValues(
                connections, connectionsPerAddress, players, accounts, messageBytes, backlogBytes, silence);
    }
}
