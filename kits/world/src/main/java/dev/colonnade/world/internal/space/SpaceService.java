package dev.colonnade.world.internal.space;

import static java.util.Objects.requireNonNullElse;

import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.space.Space;
import dev.colonnade.world.space.SpaceConfig;
import org.joml.Vector3d;

/** One simulation's {@link Space}. */
public final class SpaceService implements Space, SimulationService {
    @SuppressWarnings("NullAway.Init") // Set when it is opened.
    private Simulation simulation;

    @SuppressWarnings("NullAway.Init")
    private Contents contents;

    public SpaceService() {}

    @Override
    public void open(Simulation opened, boolean usedInSteps) {
        simulation = opened;
        contents = opened.service(Contents.class);
    }

    @Override
    public SpaceConfig config() {
        return requireNonNullElse(contents.get(SpaceConfig.class), SpaceView.NOTHING);
    }

    @Override
    public void setConfig(SpaceConfig config) {
        if (contents.get(SpaceConfig.class) == null) {
            throw new IllegalStateException(
                    "The level '" + simulation.name() + "' has no space to change. Give it 'space: {}'.");
        }
        contents.put(SpaceConfig.class, config);
    }

    @Override
    public Vector3d positionOf(String id, Vector3d result) {
        return Orbits.place(config(), id, simulation.tick() * simulation.stepSeconds(), result);
    }
}
