package dev.colonnade.net.server;

import dev.colonnade.net.PlayerJoinedEmitter;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;

/** One hosted simulation, with the clients that are in it. */
final class Zone implements AutoCloseable {
    private final Simulation simulation;
    private final Runnable stepper;
    private final Identities identities;
    private final Shadows shadows;
    private final Notices notices;
    private final UpdateWriter updates;
    private final List<Session> sessions = new ArrayList<>();

    Zone(Simulation simulation, Runnable stepper, Schema schema) {
        this.simulation = simulation;
        this.stepper = stepper;
        identities = new Identities(simulation);
        Census census = new Census(simulation, schema);
        shadows = new Shadows(simulation, schema, identities, census);
        notices = new Notices(simulation, schema, identities, shadows);
        updates = new UpdateWriter(simulation, new Survey(simulation, schema, census, shadows), shadows, notices);
    }

    Simulation simulation() {
        return simulation;
    }

    Identities identities() {
        return identities;
    }

    void add(Session session, long avatar) {
        sessions.add(session);
        session.welcome(simulation, avatar);
        simulation.emitter(PlayerJoinedEmitter.class).emit(avatar);
    }

    /** Says that an avatar has come, whose network ID may have been that of an entity which is dead by now. */
    void noteAvatar() {
        shadows.retractDeadReferences();
    }

    int waiting() {
        return sessions.stream()
                .mapToInt(session -> session.connection.waiting())
                .sum();
    }

    void remove(Session session) {
        sessions.remove(session);
    }

    void step(Admission admission) {
        for (int i = 0; i < sessions.size(); i++) {
            admission.admit(sessions.get(i), this);
        }
        stepper.run();
    }

    /** Returns their size. */
    long sendUpdates() {
        long bytes = 0;
        if (!sessions.isEmpty()) {
            shadows.beginUpdate();
        }
        for (int i = 0; i < sessions.size(); i++) {
            bytes += sessions.get(i).connection.send(updates.write(sessions.get(i)));
        }
        notices.clear();
        shadows.endUpdate();
        return bytes;
    }

    @Override
    public void close() {
        notices.close();
    }
}
