package dev.colonnade.gameplay.flow.internal.config;

import dev.colonnade.gameplay.internal.config.GameSection;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game's slots in their order. With none, the game changes its levels itself.
 *
 * @param start the slot that the game starts in, or null for the first
 * @param fadeSeconds of a change of level: half to black, and half back
 * @param loadingScreen the widget that shows while a level loads, or null for a plain bar
 */
public record FlowConfig(
        List<FlowSlot> slots,
        @Nullable Located start,
        float fadeSeconds,
        @Nullable Located loadingScreen,
        FlowExit.Decider exitsBy)
        implements GameSection {
    public static final FlowConfig EMPTY = of();

    public FlowConfig {
        slots = List.copyOf(slots);
        if (!(fadeSeconds >= 0 && Float.isFinite(fadeSeconds))) {
            throw new IllegalArgumentException("A fade must last zero seconds or more, not " + fadeSeconds);
        }
    }

    public static FlowConfig of(FlowSlot... slots) {
        return new FlowConfig(List.of(slots), null, 0.5f, null, FlowExit.Decider.PLAYER);
    }

    /** The slot with this ID, or else the first with this label. */
    public Optional<FlowSlot> find(String idOrLabel) {
        return Stream.concat(
                        slots.stream().filter(slot -> slot.name().equals(idOrLabel)),
                        slots.stream().filter(slot -> slot.label().equals(idOrLabel)))
                .findFirst();
    }

    /** What follows a slot when none of its exits is taken. Empty after the last. */
    public Optional<FlowSlot> after(FlowSlot slot) {
        Stream<FlowSlot> named = slot.next().stream().flatMap(name -> find(name.value()).stream());
        return Stream.concat(named, slots.stream().skip(slots.indexOf(slot) + 1L))
                .findFirst();
    }
}
