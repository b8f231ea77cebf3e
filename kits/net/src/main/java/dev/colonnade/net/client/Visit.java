package dev.colonnade.net.client;

import dev.colonnade.net.Intent;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionEditor;
import dev.colonnade.simulation.FlatEvent;
import dev.colonnade.simulation.FlatState;
import dev.colonnade.simulation.Simulation;
import io.netty.buffer.ByteBuf;
import org.jspecify.annotations.Nullable;

/** A client's stay in one zone, from a welcome until the next. */
final class Visit implements AutoCloseable {
    private final Simulation simulation;
    private final Schema schema;
    private final long networkId;
    private final Replicas replicas;
    private final Interpolation interpolation;
    private final UpdateReader reader;
    private final @Nullable Prediction prediction;
    private final PositionEditor positions;
    private long sent;

    Visit(Simulation simulation, Schema schema, long networkId, int delaySteps, @Nullable Prediction prediction) {
        this.simulation = simulation;
        this.schema = schema;
        this.networkId = networkId;
        this.prediction = prediction;
        replicas = new Replicas(simulation, schema);
        boolean predictsPlace =
                prediction != null && schema.protocol().predicted().contains(Position.class);
        interpolation = new Interpolation(simulation, schema, delaySteps, predictsPlace ? networkId : 0);
        reader = new UpdateReader(simulation, schema, replicas, interpolation);
        positions = simulation.access(PositionEditor.class);
    }

    Simulation simulation() {
        return simulation;
    }

    Replicas replicas() {
        return replicas;
    }

    long avatar() {
        return replicas.applyAsLong(networkId);
    }

    UpdateReader.Summary apply(ByteBuf update, long lastSent) {
        sent = lastSent;
        return reader.apply(update, lastSent);
    }

    void reconcile(long acknowledged) {
        Replica own = replicas.find(networkId);
        if (prediction != null && own != null) {
            prediction.reconcile(own, replicas.resources(), acknowledged, sent);
        }
    }

    void foresee(Intent<?> rule, FlatEvent intent) {
        if (prediction != null) {
            prediction.foresee(rule, intent, avatar());
        }
    }

    void predict(long sequence) {
        if (prediction != null) {
            prediction.step(sequence);
        }
    }

    void advance() {
        interpolation.advance();
        show();
    }

    /** Puts the replicas where the player is to see them. */
    void show() {
        interpolation.show();
        if (prediction != null) {
            prediction.show(simulation, positions);
        }
    }

    /** Puts them as the latest update has them. */
    void showExactly() {
        interpolation.showLatest();
        Replica own = replicas.find(networkId);
        for (int i = 0; own != null && i < own.records.length; i++) {
            FlatState record = own.records[i];
            if (record != null && schema.shares().get(i).isPredicted()) {
                record.write(simulation, own.entity, schema.shares().get(i).plain(), replicas);
            }
        }
    }

    @Override
    public void close() {
        if (prediction != null) {
            prediction.close();
        }
    }
}
