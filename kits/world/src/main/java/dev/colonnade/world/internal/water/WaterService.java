package dev.colonnade.world.internal.water;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.water.Water;
import dev.colonnade.world.water.WaterBody;
import dev.colonnade.world.water.WaterQuality;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers from the level's {@link Pools} and the tick. */
public final class WaterService implements Water, SimulationService {
    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Simulation simulation;

    @SuppressWarnings("NullAway.Init") // The same.
    private Contents contents;

    private double seconds;
    private boolean isCameraUnderwater;
    private @Nullable WaterQuality chosen;

    WaterService() {}

    @Override
    public void open(Simulation owner, boolean usedInSteps) {
        simulation = owner;
        contents = owner.service(Contents.class);
    }

    @Override
    public void settle() {
        seconds = simulation.tick() * simulation.stepSeconds();
    }

    public Pools pools() {
        return requireNonNullElse(contents.get(Pools.class), Pools.NONE);
    }

    @Override
    public List<WaterBody> bodies() {
        return pools().bodies();
    }

    @Override
    public Optional<WaterBody> bodyAt(double x, double z) {
        Pool pool = pools().at(x, z, seconds);
        return pool == null ? Optional.empty() : pools().bodyOf(pool);
    }

    @Override
    public float surfaceAt(double x, double z) {
        Pool pool = pools().at(x, z, seconds);
        return pool == null ? Float.NaN : (float) pool.stillAt(seconds);
    }

    @Override
    public float shownSurfaceAt(double x, double z) {
        Pool pool = pools().at(x, z, seconds);
        return pool == null ? Float.NaN : (float) pool.shownAt(x, z, seconds);
    }

    @Override
    public float depthAt(double x, double z) {
        Pool pool = pools().at(x, z, seconds);
        return pool == null ? 0 : (float) (pool.stillAt(seconds) - pools().bedOf(pool, x, z));
    }

    @Override
    public boolean isUnderwater(double x, double y, double z) {
        return pools().holds(x, y, z, seconds);
    }

    @Override
    public boolean isCameraUnderwater() {
        return isCameraUnderwater;
    }

    public void setCameraUnderwater(boolean value) {
        isCameraUnderwater = value;
    }

    @Override
    public WaterQuality quality() {
        return requireNonNullElse(chosen, pools().quality());
    }

    @Override
    public void setQuality(WaterQuality quality) {
        chosen = requireNonNull(quality, "quality");
    }

    @Override
    public void resetQuality() {
        chosen = null;
    }
}
