package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.internal.saved.SavedRows;
import dev.colonnade.ecs.internal.value.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The event {@code action:<name>} of an input action. A game's record of the same name and shape can stand in for it. */
public final class ActionType extends ImplicitType {
    private static final String PREFIX = "action:";

    private final String action;
    private final boolean analog;
    private final long[] polledTemplate;

    public ActionType(String action, boolean analog) {
        super(
                PREFIX + action,
                new Shape.Field("player", Shape.Scalar.INT),
                new Shape.Field("value", analog ? Shape.Scalar.FLOAT : Shape.Scalar.BOOLEAN));
        this.action = action;
        this.analog = analog;
        polledTemplate = PolledType.TYPE.template(action, key());
    }

    /** The type of some saved events, or null if they are not those of an action. */
    static @Nullable ActionType ofSaved(String name, SavedRows payloads) {
        List<String> fields = payloads.columns().stream()
                .map(column -> column.path() + ":" + column.form().text())
                .toList();
        boolean analog = fields.equals(List.of("player:int", "value:float"));
        boolean digital = fields.equals(List.of("player:int", "value:boolean"));
        return name.startsWith(PREFIX) && (analog || digital)
                ? new ActionType(name.substring(PREFIX.length()), analog)
                : null;
    }

    public String action() {
        return action;
    }

    /** Emits the event. For a digital action any value but zero is true. */
    public void emit(EventSink sink, int player, float value) {
        int payload = sink.claim(false, 0, 2);
        sink.put(payload, player);
        sink.put(payload + 1, analog ? Float.floatToIntBits(value) : value != 0 ? 1 : 0);
        sink.commit(payload);
    }

    /** A {@link PolledType} event that names this action, to be copied and filled in. */
    long[] polledTemplate() {
        return polledTemplate;
    }

    /** It makes no garbage, since every event that a router delivers is checked. */
    boolean hasFieldsOf(EventType other) {
        return leaves().size() == other.leaves().size()
                && leaves().get(0).equals(other.leaves().get(0))
                && leaves().get(1).equals(other.leaves().get(1));
    }

    @Override
    String describe() {
        return "the %s input action '%s', whose record must be (int player, %s value)"
                .formatted(analog ? "analog" : "digital", action, analog ? "float" : "boolean");
    }
}
