package dev.colonnade.benchmarks.contender;

import dev.colonnade.ecs.event.Event;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;

/** A simulation's bus, with one subscriber. */
final class BusChannel extends Channel {
    @Event("bench:ping")
    record Ping(int value) {}

    private final Simulation simulation = Simulation.builder("bench").threads(1).build();
    private final EventBus bus = simulation.bus();
    private final PingEmitter emitter;

    BusChannel(boolean remote) {
        emitter = remote ? bus.remoteEmitter(PingEmitter.class) : bus.emitter(PingEmitter.class);
        bus.on(PingView.class, ping -> handle(ping.value()));
    }

    @Override
    public void emit(int events) {
        for (int value = 0; value < events; value++) {
            while (!emitter.emit(value)) {
                Thread.onSpinWait();
            }
        }
    }

    @Override
    public void drain() {
        bus.drain();
    }

    @Override
    public void close() {
        simulation.close();
    }
}
