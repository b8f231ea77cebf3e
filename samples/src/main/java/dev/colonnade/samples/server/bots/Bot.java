package dev.colonnade.samples.server.bots;

import dev.colonnade.net.client.ClientWorld;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.samples.server.realm.Predictors;
import dev.colonnade.samples.server.realm.RealmProtocol;
import dev.colonnade.simulation.Simulation;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Optional;

/** A client that draws nothing. */
public final class Bot implements ClientWorld, AutoCloseable {
    /** Each prediction has a physics world of its own, so only the first bots have one. */
    private static final int PREDICTING = 8;

    private final int number;
    private final Predictors predictors;
    private final Simulation replicas;
    private final NetClient client;
    private final Mind mind;
    private boolean thinks = true;

    /** @param number from 1 */
    Bot(int number, Predictors predictors, InetSocketAddress server, BotPass pass, Duration patience) {
        this.number = number;
        this.predictors = predictors;
        replicas = predictors.unseenReplicas();
        client = NetClient.builder(RealmProtocol.PROTOCOL, this)
                .credentials(pass.credentials(toString()))
                .interpolationDelay(0)
                .timeout(patience)
                .connect(server);
        mind = new Mind(client, number % 4 == 0);
    }

    public NetClient client() {
        return client;
    }

    public Simulation replicas() {
        return replicas;
    }

    /** While it does not think, it sends only what others give its client. */
    public void setThinking(boolean on) {
        thinks = on;
    }

    @Override
    public Simulation enter(String zone) {
        mind.enter(zone);
        return replicas;
    }

    @Override
    public Optional<Simulation> predictor(String zone) {
        return number <= PREDICTING ? Optional.of(predictors.of(zone)) : Optional.empty();
    }

    /** Returns whether it has sent a step. */
    boolean step() {
        if (thinks && client.state() == NetClient.State.PLAYING) {
            mind.think(replicas);
        }
        int before = client.statistics().stepsAhead();
        client.step();
        return client.statistics().stepsAhead() > before;
    }

    /** Delivers those that came with an update, which would otherwise pile up. */
    void hearEvents() {
        replicas.step();
    }

    @Override
    public void close() {
        client.close();
        replicas.close();
    }

    @Override
    public String toString() {
        return "bot " + number;
    }
}
