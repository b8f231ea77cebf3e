package dev.colonnade.world.internal.sky.state;

import dev.colonnade.ecs.LiveService;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.world.internal.sky.model.SkyLimits;
import dev.colonnade.world.sky.Bearing;
import dev.colonnade.world.sky.SkyBodies;
import dev.colonnade.world.sky.SkyBody;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** The {@link SkyBodies}, over the sky's memory. */
@SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
public final class BodyService implements SkyBodies, SimulationService, LiveService {
    private Heavens heavens;

    public BodyService() {}

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        heavens = simulation.service(Heavens.class);
    }

    @Override
    public List<SkyBody> all() {
        return heavens.bodies().entries().stream().map(Hung.Entry::body).toList();
    }

    @Override
    public SkyBody get(String name) {
        return heavens.bodies().entries().get(indexOf(name)).body();
    }

    @Override
    public void set(SkyBody body, float seconds) {
        List<Hung.Entry> entries = new ArrayList<>(heavens.bodies().entries());
        int index = heavens.bodies().indexOf(body.name());
        if (index < 0) {
            index = entries.size();
            SkyLimits.count("bodies", index + 1, MAX_BODIES);
            entries.add(Hung.Entry.of(body).towards(body.withVisible(false), 0, 0));
        }
        entries.set(index, entries.get(index).towards(body, heavens.now(), seconds));
        heavens.set(new Hung(List.copyOf(entries)));
    }

    @Override
    public SkyBody original(String name) {
        return heavens.bodies().entries().get(indexOf(name)).first();
    }

    @Override
    public void remove(String name) {
        int index = indexOf(name);
        if (index < 2) {
            throw new IllegalArgumentException("The " + name + " cannot be removed. Make it invisible instead.");
        }
        List<Hung.Entry> entries = new ArrayList<>(heavens.bodies().entries());
        entries.remove(index);
        heavens.set(new Hung(List.copyOf(entries)));
    }

    @Override
    public Bearing bearing(String name) {
        return Bearing.of(direction(name, new Vector3f()));
    }

    @Override
    public Vector3f direction(String name, Vector3f result) {
        return heavens.directionOf(get(name), result);
    }

    @Override
    public float phase(String name) {
        return (float) heavens.phaseOf(get(name)) % 1;
    }

    private int indexOf(String name) {
        int index = heavens.bodies().indexOf(name);
        if (index < 0) {
            throw new IllegalArgumentException("The sky has no body '" + name + "'. "
                    + Spelling.advice(name, all().stream().map(SkyBody::name).toList()));
        }
        return index;
    }
}
