package dev.colonnade.net.client;

import dev.colonnade.ecs.Entities;
import dev.colonnade.net.Intent;
import dev.colonnade.net.internal.Deliveries;
import dev.colonnade.net.internal.Fields;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionEditor;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.simulation.FlatEvent;
import dev.colonnade.simulation.FlatState;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Steps the avatar ahead of the server, alone in a small simulation. When the server's state at one of those steps differs from what
 * was predicted for it, the simulation is restored to that step, given the server's state, and replayed.
 */
final class Prediction implements AutoCloseable {
    private static final int STEPS = Outbox.MAX_UNANSWERED + 1;

    /** What is left of a correction's jolt after each step. */
    private static final float EASING = 0.85f;

    /** A correction that is longer than this is shown at once. */
    private static final float LEAP_METRES = 3;

    private final Simulation small;
    private final List<Schema.Shared> shares;
    private final Corrections corrections;
    private final int positionShare;
    private final List<FlatState> scratch;
    private final BitSet unused = new BitSet();
    private final PositionLookup positions;
    private final long[] fingerprints = new long[STEPS];
    private final List<Vector3f> places =
            Stream.generate(Vector3f::new).limit(STEPS).toList();
    private final Vector3f jolt = new Vector3f();
    private History history;
    private @Nullable Replica avatar;
    private long entity = Entities.NONE;

    /** The client's step after which the avatar was spawned here, and the latest. */
    private long first;

    private long latest;

    Prediction(Simulation small, Schema schema, Corrections corrections) {
        this.small = small;
        this.corrections = corrections;
        shares = schema.shares();
        positionShare =
                schema.protocol().predicted().contains(Position.class) ? schema.wholeShareOf(Position.class) : -1;
        scratch = shares.stream().map(share -> share.form().blank()).toList();
        positions = small.access(PositionLookup.class);
        history = small.keepHistory(STEPS);
    }

    /** Hands it steering for the next step. */
    void foresee(Intent<?> rule, FlatEvent intent, long replica) {
        if (small.isAlive(entity)) {
            Deliveries.deliver(
                    rule, intent.get(named -> named == replica ? entity : Entities.NONE), intent, small, entity);
        }
    }

    void step(long sequence) {
        small.step();
        latest = sequence;
        remember(sequence);
        jolt.mul(EASING);
    }

    /** @param sent the last step that the client has sent */
    void reconcile(Replica own, Replica resources, long acknowledged, long sent) {
        if (!own.equals(avatar) || !small.isAlive(entity)) {
            start(own, resources, sent);
        } else if (acknowledged >= first && fingerprintOf(own.records) != fingerprints[slot(acknowledged)]) {
            measure(own, acknowledged);
            jolt.add(places.get(slot(latest)));
            replay(own, resources, acknowledged);
            jolt.sub(places.get(slot(latest)));
            if (!(jolt.length() <= LEAP_METRES)) {
                jolt.zero();
            }
        }
    }

    /** Gives the avatar's replica the predicted records. */
    void show(Simulation shown, PositionEditor shownPositions) {
        if (avatar == null || !small.isAlive(entity) || !shown.isAlive(avatar.entity)) {
            return;
        }
        long replica = avatar.entity;
        for (int i = 0; i < shares.size(); i++) {
            if (avatar.records[i] != null && readPredicted(i)) {
                scratch.get(i).write(shown, replica, shares.get(i).plain(), LongUnaryOperator.identity());
            }
        }
        if (positionShare >= 0 && positions.has(entity)) {
            shownPositions.x(replica, positions.x(entity) + jolt.x);
            shownPositions.y(replica, positions.y(entity) + jolt.y);
            shownPositions.z(replica, positions.z(entity) + jolt.z);
        }
    }

    @Override
    public void close() {
        small.close();
    }

    private void start(Replica own, Replica resources, long sent) {
        small.despawn(entity);
        avatar = own;
        entity = small.spawn(own.entityClass);
        take(own, resources);
        history = small.keepHistory(STEPS);
        first = sent;
        latest = sent;
        jolt.zero();
        remember(latest);
    }

    private void replay(Replica own, Replica resources, long acknowledged) {
        int steps = (int) (latest - acknowledged);
        if (steps == 0) {
            take(own, resources);
        } else {
            long firstTick = small.tick() - steps;
            history.rollBack(steps, tick -> {
                if (tick == firstTick) {
                    take(own, resources);
                }
                remember(acknowledged + tick - firstTick);
            });
        }
        remember(latest);
    }

    /** Overwrites the avatar and the resources with the server's. Other entities are not here, so references to them are to none. */
    private void take(Replica own, Replica resources) {
        LongUnaryOperator handles = networkId -> networkId == own.networkId ? entity : Entities.NONE;
        for (int i = 0; i < shares.size() && small.isAlive(entity); i++) {
            FlatState form = shares.get(i).form();
            FlatState record = form.isResource() ? resources.records[i] : own.records[i];
            if (record != null) {
                record.write(small, entity, shares.get(i).fields(), handles);
            } else if (!form.isResource() && small.has(entity, form.type())) {
                small.remove(entity, form.type());
            }
        }
    }

    private void measure(Replica own, long acknowledged) {
        corrections.count++;
        FlatState at = positionShare < 0 ? null : own.records[positionShare];
        if (at != null) {
            float error = places.get(slot(acknowledged))
                    .distance((float) Fields.numberOf(at, 0), (float) Fields.numberOf(at, 1), (float)
                            Fields.numberOf(at, 2));
            corrections.worstMetres = Math.max(corrections.worstMetres, error);
        }
    }

    private void remember(long sequence) {
        long fingerprint = 0;
        for (int i = 0; i < shares.size() && small.isAlive(entity); i++) {
            fingerprint = readPredicted(i)
                    ? mix(fingerprint, scratch.get(i), shares.get(i).plain())
                    : fingerprint;
        }
        fingerprints[slot(sequence)] = fingerprint;
        if (small.isAlive(entity) && positions.has(entity)) {
            places.get(slot(sequence)).set(positions.x(entity), positions.y(entity), positions.z(entity));
        }
    }

    /** Returns whether the share is predicted and the avatar has it. */
    private boolean readPredicted(int share) {
        boolean isThere = shares.get(share).isPredicted()
                && small.has(entity, scratch.get(share).type());
        if (isThere) {
            scratch.get(share).read(small, entity, shares.get(share).plain(), unused);
        }
        return isThere;
    }

    private long fingerprintOf(@Nullable FlatState[] records) {
        long fingerprint = 0;
        for (int i = 0; i < shares.size(); i++) {
            FlatState record = records[i];
            fingerprint = record != null && shares.get(i).isPredicted()
                    ? mix(fingerprint, record, shares.get(i).plain())
                    : fingerprint;
        }
        return fingerprint;
    }

    private static long mix(long start, FlatState record, BitSet fields) {
        long hash = start + 1;
        for (int field = fields.nextSetBit(0); field >= 0; field = fields.nextSetBit(field + 1)) {
            long value = record.fields().get(field).sizeBytes() > 0
                    ? record.word(field, LongUnaryOperator.identity())
                    : Arrays.hashCode(record.bytes(field, LongUnaryOperator.identity()));
            hash = Long.rotateLeft((hash ^ value) * 0x9E3779B97F4A7C15L, 29);
        }
        return hash;
    }

    private static int slot(long sequence) {
        return (int) (sequence % STEPS);
    }
}
