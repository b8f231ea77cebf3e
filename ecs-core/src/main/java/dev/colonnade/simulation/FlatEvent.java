package dev.colonnade.simulation;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.event.EventView;
import dev.colonnade.ecs.internal.event.EventCursor;
import dev.colonnade.ecs.internal.event.EventSink;
import dev.colonnade.ecs.internal.event.EventType;
import dev.colonnade.ecs.internal.value.Encoded;
import dev.colonnade.ecs.internal.value.StructLeaves;
import java.util.function.LongUnaryOperator;

/** An event's payload as {@linkplain FlatRecord numbered fields}. */
public final class FlatEvent extends FlatRecord {
    private final Class<? extends Record> type;
    private final EventType event;

    private FlatEvent(Class<? extends Record> type, EventType event, Plan plan) {
        super(plan);
        this.type = type;
        this.event = event;
    }

    /**
     * One whose fields are all zero or empty.
     *
     * @throws IllegalArgumentException if the record is no event
     */
    public static FlatEvent of(Class<? extends Record> type) {
        EventType event = EventType.of(type);
        return new FlatEvent(
                type, event, Plan.of(event.name(), event.leaves(), event.name().length() + 1));
    }

    /** Another of the same event, whose fields are all zero or empty. */
    public FlatEvent blank() {
        return new FlatEvent(type, event, plan);
    }

    /** Takes the payload of an event of its name that is being delivered. */
    public void read(EventView heard) {
        if (!heard.eventType().equals(name()) || !(heard instanceof EventCursor.View view)) {
            throw new IllegalArgumentException("'" + heard.eventType() + "' is not '" + name() + "'");
        }
        view.copyTo(values);
    }

    public void set(Record payload) {
        StructLeaves.flatten(event.shape(), type.cast(payload), plan.leaves(), values);
    }

    /** Makes the record, whose constructor may refuse it. */
    public Record get(LongUnaryOperator entities) {
        return type.cast(StructLeaves.assemble(event.shape(), plan.leaves(), mapped(entities)));
    }

    /** Emits it into one simulation, as its {@link Simulation#emitter} would: to a target, or with {@link Entities#NONE} to all. */
    public void emit(Simulation simulation, long target, LongUnaryOperator entities) {
        Encoded payload = mapped(entities);
        EventSink sink = simulation.sinkFor(event);
        int leaves = payload.words.length;
        int words = leaves;
        for (Object packed : payload.packed) {
            words += EventSink.wordsOf(packed);
        }
        int at = sink.claim(target != Entities.NONE, target, words);
        for (int leaf = 0, end = leaves; leaf < leaves; leaf++) {
            if (plan.leaves().get(leaf).isBoxed()) {
                end = sink.putPacked(at, leaf, end, payload.packed[leaf]);
            } else {
                sink.put(at + leaf, payload.words[leaf]);
            }
        }
        sink.commit(at);
    }

    private Encoded mapped(LongUnaryOperator entities) {
        Encoded result = values;
        for (int field = 0; field < fields().size(); field++) {
            if (fields().get(field).holdsEntities()) {
                result = result == values ? values.slice(0, values.words.length) : result;
                int leaf = plan.leafOfField().get(field);
                if (fields().get(field).sizeBytes() > 0) {
                    result.words[leaf] = word(field, entities);
                } else {
                    result.packed[leaf] = packed(field, entities);
                }
            }
        }
        return result;
    }
}
