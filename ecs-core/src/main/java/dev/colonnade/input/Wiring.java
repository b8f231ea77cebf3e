package dev.colonnade.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A router's bindings, as wires by slot, so that a sample costs what is in force on its source and no more. A change to
 * bindings, contexts or players waits for the next frame, where all of them take effect as one.
 */
final class Wiring {
    private final Channels channels;
    private final Contexts contexts;
    private final Readers readers;
    private final Devices devices;
    private final Map<Binding, List<Wire>> byBinding = new LinkedHashMap<>();
    private final List<List<Wire>> liveBySlot = new ArrayList<>();
    private final List<Wire> removed = new ArrayList<>();
    private final int[] playerOfDevice = new int[Slots.DEVICES];
    private boolean stale;

    Wiring(Channels channels, Contexts contexts, Readers readers, Devices devices) {
        this.channels = channels;
        this.contexts = contexts;
        this.readers = readers;
        this.devices = devices;
    }

    Set<Binding> bindings() {
        return byBinding.keySet();
    }

    /** Adds a binding whose action, context and reader exist, or else moves it to the end. */
    void add(Binding binding) {
        List<Wire> wires = byBinding.remove(binding);
        if (wires == null) {
            Contexts.State context = contexts.state(binding.context());
            wires = slotsOf(binding.source())
                    .mapToObj(slot -> new Wire(binding, slot, context, channels))
                    .toList();
            stale = true;
        }
        byBinding.put(binding, wires);
    }

    boolean remove(Binding binding) {
        List<Wire> wires = byBinding.remove(binding);
        if (wires == null) {
            return false;
        }
        removed.addAll(wires);
        stale = true;
        return true;
    }

    int playerOf(Device device) {
        return playerOfDevice[Slots.device(device)];
    }

    boolean hasSourceOf(int player) {
        for (int assigned : playerOfDevice) {
            if (assigned == player) {
                return true;
            }
        }
        return readers.all().stream().anyMatch(reader -> reader.player == player);
    }

    void assign(Device device, int player) {
        playerOfDevice[Slots.device(device)] = player;
        stale = true;
    }

    void assign(Source.Custom reader, int player) {
        readers.named(reader.name()).player = player;
        stale = true;
    }

    void assignAll(int player) {
        Arrays.fill(playerOfDevice, player);
        readers.all().forEach(reader -> reader.player = player);
        stale = true;
    }

    void setActive(String context, boolean active) {
        stale |= contexts.setActive(context, active);
    }

    /**
     * Lets the changes since the last frame take effect. Wires go in the order of their bindings, which decides a toggle's
     * first state, and removed ones last, so that a toggle outlives a rebinding.
     */
    void refresh() {
        if (stale) {
            stale = false;
            rewire();
            removed.forEach(Wire::cut);
            removed.clear();
            channels.settle(false);
        }
    }

    /** Switches the wires of gamepads on or off, now that one has come or gone. */
    void refreshGamepads() {
        rewire();
        channels.settle(false);
    }

    void sample(int slot, float value) {
        if (slot < liveBySlot.size()) {
            List<Wire> wires = liveBySlot.get(slot);
            for (int i = 0; i < wires.size(); i++) {
                wires.get(i).sample(value);
            }
            channels.settle(true);
        }
    }

    /** Routes a frame's turn of the wheel, in which each notch presses and releases, however many there are. */
    void turn(int slot, float notches) {
        if (slot >= liveBySlot.size()) {
            return;
        }
        List<Wire> wires = liveBySlot.get(slot);
        for (int i = 0; i < wires.size(); i++) {
            wires.get(i).turn(notches);
        }
        while (pressNotch(wires)) {
            channels.settle(true);
            sample(slot, 0);
        }
    }

    private static boolean pressNotch(List<Wire> wires) {
        boolean pressed = false;
        for (int i = 0; i < wires.size(); i++) {
            pressed |= wires.get(i).pressNotch();
        }
        return pressed;
    }

    private void rewire() {
        liveBySlot.forEach(List::clear);
        byBinding.values().forEach(wires -> wires.forEach(this::refreshWire));
    }

    private void refreshWire(Wire wire) {
        int slot = wire.slot;
        boolean isCustom = slot >= Slots.COUNT;
        float level = isCustom ? readers.at(slot).value : devices.level(slot);
        boolean isPresent = Slots.gamepadOf(slot) < 0 || devices.isConnected(Slots.gamepadOf(slot));
        wire.leadTo(isCustom ? readers.at(slot).player : playerOfDevice[Slots.deviceOf(slot)]);
        boolean isLive = isPresent && wire.context.isActive();
        wire.setLive(isLive, level);
        if (isLive) {
            while (liveBySlot.size() <= slot) {
                liveBySlot.add(new ArrayList<>());
            }
            liveBySlot.get(slot).add(wire);
        }
    }

    private IntStream slotsOf(Source source) {
        return switch (source) {
            case Key key -> IntStream.of(Slots.of(key));
            case MouseButton button -> IntStream.of(Slots.of(button));
            case MouseAxis axis -> IntStream.of(Slots.of(axis));
            case GamepadControl control ->
                IntStream.range(0, DeviceInput.MAX_GAMEPADS).map(gamepad -> Slots.of(gamepad, control));
            case Source.OnGamepad pad -> IntStream.of(Slots.of(pad.gamepad(), pad.control()));
            case Source.Custom custom -> IntStream.of(readers.named(custom.name()).slot);
        };
    }
}
