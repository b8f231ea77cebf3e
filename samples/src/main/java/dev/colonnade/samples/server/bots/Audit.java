package dev.colonnade.samples.server.bots;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.net.Protocol;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.net.server.NetServer;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.FlatState;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Compares clients' replicas with the server's entities, field by field. It reads both simulations and the protocol, and trusts nothing
 * of what was sent. Both must be at one tick.
 */
public final class Audit {
    /** The kit keeps an entity in view for a tenth beyond the radius. */
    private static final double LINGERING = 1.1;

    /** A share, with the scratch into which a client's is read. */
    private record Form(Protocol.Share share, FlatState seen, BitSet fields) {}

    /** An entity of the server, or its resources, with a record for each form that it has. */
    private record Original(long entity, long networkId, List<@Nullable FlatState> records) {}

    private final Protocol protocol;
    private final NetServer server;
    private final List<Form> forms;
    private final BitSet unused = new BitSet();

    /** Each zone is read once for all its clients. */
    private final Map<String, List<Original>> originals = new HashMap<>();

    private long compared;
    private long desyncs;
    private @Nullable String first;

    Audit(Protocol protocol, NetServer server) {
        this.protocol = protocol;
        this.server = server;
        forms = protocol.shares().stream().map(Audit::formOf).toList();
    }

    public long fieldsCompared() {
        return compared;
    }

    /** One for each field that differed in an update, and for each entity or component that was missing or surplus. */
    public long desyncs() {
        return desyncs;
    }

    /** Names the tick, the entity and the field. */
    public Optional<String> firstDesync() {
        return Optional.ofNullable(first);
    }

    /** The server has moved on. */
    void forget() {
        originals.clear();
    }

    /** Call it in the client's listener for the update of the zone's present tick. */
    void compare(NetClient client, NetServer.Member player) {
        Simulation zone = player.simulation();
        Simulation replicas = client.replicas().orElseThrow();
        Set<Long> expected = new HashSet<>();
        for (Original original : originals.computeIfAbsent(zone.name(), _ -> read(zone))) {
            long entity = original.entity();
            if (entity == Entities.NONE) {
                compareRecords(client, player, original, Entities.NONE);
                continue;
            }
            long replica = client.replicaOf(original.networkId());
            double distance = distance(zone, entity, player.entity());
            if (!replicas.isAlive(replica)) {
                check(distance >= protocol.radius(), player, original, "is missing");
            } else if (distance <= LINGERING * protocol.radius()) {
                expected.add(replica);
                check(replicas.classOf(replica) == zone.classOf(entity), player, original, "has another class");
                long parent = idsOf(client, zone).applyAsLong(zone.parentOf(entity));
                check(client.networkIdOf(replicas.parentOf(replica)) == parent, player, original, "has another parent");
                compareRecords(client, player, original, replica);
            }
        }
        for (long replica : replicas.query(Filter.with()).toArray()) {
            if (!expected.contains(replica)) {
                note(player, "the replica " + replicas.id(replica) + " is surplus");
            }
        }
    }

    private void compareRecords(NetClient client, NetServer.Member player, Original original, long replica) {
        Simulation replicas = client.replicas().orElseThrow();
        LongUnaryOperator serverIds = idsOf(client, player.simulation());
        LongUnaryOperator clientIds = client::networkIdOf;
        for (int i = 0; i < forms.size(); i++) {
            Form form = forms.get(i);
            FlatState seen = form.seen();
            if (seen.isResource() != (replica == Entities.NONE)
                    || (form.share().isPrivate() && original.entity() != player.entity())) {
                continue;
            }
            FlatState truth = original.records().get(i);
            boolean has = seen.isResource() || replicas.has(replica, seen.type());
            if (has != (truth != null)) {
                note(player, nameOf(player, original) + (has ? " has a surplus " : " lacks its ") + seen.name());
            } else if (truth != null) {
                seen.read(replicas, replica, form.fields(), unused);
                BitSet fields = form.fields();
                compared += fields.cardinality();
                for (int field = fields.nextSetBit(0); field >= 0; field = fields.nextSetBit(field + 1)) {
                    boolean isSame = seen.fields().get(field).sizeBytes() > 0
                            ? truth.word(field, serverIds) == seen.word(field, clientIds)
                            : Arrays.equals(truth.bytes(field, serverIds), seen.bytes(field, clientIds));
                    if (!isSame) {
                        String name =
                                seen.name() + "." + seen.fields().get(field).name();
                        note(player, nameOf(player, original) + " has another " + name);
                    }
                }
            }
        }
    }

    /** A reference to what the client does not see is to none. */
    private LongUnaryOperator idsOf(NetClient client, Simulation zone) {
        return entity -> {
            long networkId = zone.isAlive(entity) ? server.networkIdOf(zone.name(), entity) : 0;
            return client.replicaOf(networkId) == Entities.NONE ? 0 : networkId;
        };
    }

    private List<Original> read(Simulation zone) {
        List<Original> all = new ArrayList<>(List.of(read(zone, Entities.NONE)));
        for (long entity : zone.query(Filter.with()).toArray()) {
            if (protocol.entityClasses().contains(zone.classOf(entity))) {
                all.add(read(zone, entity));
            }
        }
        return all;
    }

    private Original read(Simulation zone, long entity) {
        boolean isResources = entity == Entities.NONE;
        List<@Nullable FlatState> records = new ArrayList<>();
        for (Form form : forms) {
            FlatState record = null;
            if (form.seen().isResource()
                    ? isResources
                    : !isResources && zone.has(entity, form.seen().type())) {
                record = form.seen().blank();
                record.read(zone, entity, form.fields(), unused);
            }
            records.add(record);
        }
        return new Original(entity, isResources ? 0 : server.networkIdOf(zone.name(), entity), records);
    }

    private void check(boolean holds, NetServer.Member player, Original original, String problem) {
        if (!holds) {
            note(player, nameOf(player, original) + " " + problem);
        }
    }

    private void note(NetServer.Member player, String problem) {
        if (desyncs++ == 0) {
            first = "At tick %d of %s, for player %d, %s"
                    .formatted(
                            player.simulation().tick(),
                            player.simulation().name(),
                            player.avatar().networkId(),
                            problem);
        }
    }

    private static String nameOf(NetServer.Member player, Original original) {
        return original.entity() == Entities.NONE
                ? "the zone"
                : player.simulation().id(original.entity());
    }

    /** Across X and Z, from the entity's topmost ancestor. */
    private static double distance(Simulation zone, long entity, long avatar) {
        long parent = zone.parentOf(entity);
        if (parent != Entities.NONE) {
            return distance(zone, parent, avatar);
        }
        return Legs.between(zone.get(entity, Position.class), zone.get(avatar, Position.class));
    }

    private static Form formOf(Protocol.Share share) {
        FlatState state = FlatState.of(share.type());
        BitSet fields = new BitSet();
        for (int field = 0; field < state.fields().size(); field++) {
            String path = state.fields().get(field).name() + ".";
            fields.set(
                    field,
                    share.fields().isEmpty() || share.fields().stream().anyMatch(name -> path.startsWith(name + ".")));
        }
        return new Form(share, state, fields);
    }
}
