package dev.colonnade.net.client;

import dev.colonnade.ecs.Entities;
import dev.colonnade.net.Outcome;
import dev.colonnade.net.internal.Fields;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.net.internal.Wire;
import dev.colonnade.simulation.FlatEvent;
import dev.colonnade.simulation.FlatState;
import dev.colonnade.simulation.Simulation;
import io.netty.buffer.ByteBuf;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Applies updates, as {@code docs/net/wire.md} has them. It throws at the first thing that is malformed or does not fit. */
final class UpdateReader {
    /** What is left for the client to do. */
    record Summary(long tick, long acknowledged, Map<Long, Outcome> answers) {}

    private final Simulation simulation;
    private final Schema schema;
    private final Replicas replicas;
    private final Interpolation interpolation;
    private final List<FlatEvent> notices;
    private final BitSet fields = new BitSet();
    private boolean linksChanged;

    UpdateReader(Simulation simulation, Schema schema, Replicas replicas, Interpolation interpolation) {
        this.simulation = simulation;
        this.schema = schema;
        this.replicas = replicas;
        this.interpolation = interpolation;
        notices = schema.notices().stream().map(notice -> notice.form().blank()).toList();
    }

    /** @param sent the last step that the client has sent */
    Summary apply(ByteBuf in, long sent) {
        long tick = Wire.readNumber(in);
        long acknowledged = Wire.readNumber(in);
        if (acknowledged > sent || acknowledged < sent - Outbox.MAX_UNANSWERED) {
            throw new IllegalArgumentException("it answers step " + acknowledged + " of " + sent);
        }
        interpolation.beginUpdate(tick);
        linksChanged = false;
        List<Class<?>> classes = schema.protocol().entityClasses();
        for (long id = Wire.readNumber(in); id != Wire.END; id = Wire.readNumber(in)) {
            replicas.add(id, classes.get(Wire.readBelow(in, classes.size(), "a class's index")));
            linksChanged = true;
        }
        for (long id = Wire.readNumber(in); id != Wire.END; id = Wire.readNumber(in)) {
            readEntity(in, id);
        }
        readSections(in, replicas.resources());
        if (linksChanged) {
            replicas.relink();
        }
        readNotices(in);
        boolean someLeft = false;
        for (long id = Wire.readNumber(in); id != Wire.END; id = Wire.readNumber(in)) {
            replicas.remove(id);
            someLeft = true;
        }
        if (someLeft) {
            replicas.relink();
        }
        return new Summary(tick, acknowledged, readAnswers(in));
    }

    private void readEntity(ByteBuf in, long networkId) {
        Replica replica = replicas.find(networkId);
        if (replica == null) {
            throw new IllegalArgumentException("it changes the entity " + networkId + ", which has not come");
        }
        interpolation.beforeChange(replica);
        readSections(in, replica);
        interpolation.afterChange(replica);
    }

    private void readSections(ByteBuf in, Replica replica) {
        int tags = Wire.FIRST_SHARE + 2 * schema.shares().size();
        for (int tag = Wire.readBelow(in, tags, "a tag"); tag != Wire.END; tag = Wire.readBelow(in, tags, "a tag")) {
            int share = (tag - Wire.FIRST_SHARE) / 2;
            if (tag == Wire.PARENT) {
                // Parents are all set at the end, since on the way there two entities may be each other's.
                replica.parent = Wire.readNumber(in);
                simulation.setParent(replica.entity, Entities.NONE);
                replicas.noteLinks(replica);
                linksChanged = true;
            } else if (schema.shares().get(share).form().isResource() != (replica.entity == Entities.NONE)) {
                throw new IllegalArgumentException("it mixes resources and entities");
            } else if (tag % 2 == 0) {
                readRecord(in, replica, share);
            } else {
                replica.records[share] = null;
                simulation.remove(
                        replica.entity, schema.shares().get(share).form().type());
            }
        }
    }

    private void readRecord(ByteBuf in, Replica replica, int index) {
        Schema.Shared share = schema.shares().get(index);
        FlatState record = replica.records[index];
        if (record == null) {
            record = share.form().blank();
            replica.records[index] = record;
            if (!share.references().isEmpty()) {
                replicas.noteLinks(replica);
            }
        }
        Fields.readSome(in, record, fields);
        record.write(simulation, replica.entity, fields, replicas);
    }

    private void readNotices(ByteBuf in) {
        int tags = notices.size() + 1;
        for (int tag = Wire.readBelow(in, tags, "an event's index");
                tag != Wire.END;
                tag = Wire.readBelow(in, tags, "an event's index")) {
            FlatEvent event = notices.get(tag - 1);
            long target = Wire.readNumber(in);
            Fields.readAll(in, event);
            // What was sent to one entity must not become a broadcast.
            if (target == 0 || replicas.find(target) != null) {
                event.emit(simulation, replicas.applyAsLong(target), replicas);
            }
        }
    }

    private static Map<Long, Outcome> readAnswers(ByteBuf in) {
        Map<Long, Outcome> answers = in.isReadable() ? new LinkedHashMap<>() : Map.of();
        while (in.isReadable()) {
            Outcome.Verdict[] verdicts = Outcome.Verdict.values();
            answers.put(
                    Wire.readNumber(in),
                    new Outcome(verdicts[Wire.readBelow(in, verdicts.length, "a verdict")], Wire.readText(in)));
        }
        return answers;
    }
}
