package dev.colonnade.net.client;

import dev.colonnade.ecs.Entities;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.simulation.FlatState;
import dev.colonnade.simulation.Simulation;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** The server's entities in a client's simulation, under handles and IDs of its own. As a function it gives a network ID's replica. */
final class Replicas implements LongUnaryOperator {
    private static final int MAX_REPLICAS = 250_000;

    private final Simulation simulation;
    private final Schema schema;
    private final Long2ObjectHashMap<Replica> byNetworkId = new Long2ObjectHashMap<>();
    private final Long2ObjectHashMap<Replica> byEntity = new Long2ObjectHashMap<>();
    private final Replica resources;

    /** Those that name other entities, which may come into view later than they did. */
    private final Set<Replica> linked = new LinkedHashSet<>();

    Replicas(Simulation simulation, Schema schema) {
        this.simulation = simulation;
        this.schema = schema;
        resources = new Replica(0, Record.class, Entities.NONE, schema.shares().size());
    }

    /** The zone's, as if they were an entity's records. */
    Replica resources() {
        return resources;
    }

    @Nullable
    Replica find(long networkId) {
        return byNetworkId.get(networkId);
    }

    @Override
    public long applyAsLong(long networkId) {
        Replica replica = find(networkId);
        return replica == null ? Entities.NONE : replica.entity;
    }

    long networkIdOf(long entity) {
        Replica replica = byEntity.get(entity);
        return replica == null ? 0 : replica.networkId;
    }

    /** How an intent names an entity. What is no replica gets an ID that nothing has, so that the server refuses it. */
    long nameFor(long entity) {
        return entity == Entities.NONE ? 0 : byEntity.containsKey(entity) ? networkIdOf(entity) : Long.MAX_VALUE;
    }

    /** It replaces one that has the ID. */
    Replica add(long networkId, Class<?> entityClass) {
        remove(networkId);
        if (byNetworkId.size() == MAX_REPLICAS) {
            throw new IllegalStateException("more than " + MAX_REPLICAS + " entities are in view");
        }
        Replica replica = new Replica(
                networkId,
                entityClass,
                simulation.spawn(entityClass),
                schema.shares().size());
        byNetworkId.put(networkId, replica);
        byEntity.put(replica.entity, replica);
        return replica;
    }

    /** Children that are replicas outlive it, since the server says when each goes. */
    void remove(long networkId) {
        Replica replica = byNetworkId.remove(networkId);
        if (replica != null) {
            byEntity.remove(replica.entity);
            linked.remove(replica);
            if (simulation.isAlive(replica.entity)) {
                LongStream.of(simulation.childrenOf(replica.entity))
                        .filter(byEntity::containsKey)
                        .forEach(child -> simulation.setParent(child, Entities.NONE));
                simulation.despawn(replica.entity);
            }
        }
    }

    void clear() {
        List.copyOf(byNetworkId.keySet()).forEach(this::remove);
    }

    void noteLinks(Replica replica) {
        linked.add(replica);
    }

    /** Points parents and references at the replicas that there are now. */
    void relink() {
        for (Replica replica : linked) {
            if (replica.entity != Entities.NONE && simulation.parentOf(replica.entity) != applyAsLong(replica.parent)) {
                simulation.setParent(replica.entity, applyAsLong(replica.parent));
            }
            for (int i = 0; i < replica.records.length; i++) {
                FlatState record = replica.records[i];
                if (record != null) {
                    record.write(
                            simulation, replica.entity, schema.shares().get(i).references(), this);
                }
            }
        }
    }
}
