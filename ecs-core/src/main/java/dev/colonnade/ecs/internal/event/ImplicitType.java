package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.event.EventView;
import dev.colonnade.ecs.internal.value.Shape;
import java.util.List;

/** A type of event that has no record, and so is read only through {@link EventView#payload}. */
abstract class ImplicitType extends EventType {
    ImplicitType(String name, Shape.Field... fields) {
        super(name, new Shape.Struct(ImplicitType::noRecord, ImplicitType::noRecord, null, List.of(fields)));
    }

    @Override
    public final EventView view(EventCursor cursor) {
        return new EventCursor.View(this, cursor) {};
    }

    private static Object[] noRecord(Object unused) {
        throw new IllegalStateException("An implicit event has no record");
    }
}
