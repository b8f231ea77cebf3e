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

/** Answers from the level's {@link Pools}, the {@link WaterChanges} and the tick. */
public final class WaterService implements Water, SimulationService {
    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Simulation simulation;

    @SuppressWarnings("NullAway.Init") // The same.
    private Contents contents;

    @SuppressWarnings("NullAway.Init") // The same.
    private WaterChangesRef changes;

    /** The level's pools with the changes that have this digest, or null if there are none. */
    private @Nullable Pools changed;

    private long digest;
    private double seconds;
    private boolean isCameraUnderwater;
    private @Nullable WaterQuality chosen;

    WaterService() {}

    @Override
    public void open(Simulation owner, boolean usedInSteps) {
        simulation = owner;
        contents = owner.service(Contents.class);
        changes = owner.resourceRef(WaterChangesRef.class);
    }

    @Override
    public void settle() {
        seconds = simulation.tick() * simulation.stepSeconds();
        followChanges();
    }

    /** The same object until a body changes. */
    public Pools pools() {
        return changed == null ? declared() : changed;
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
    public void set(WaterBody body) {
        String name = WaterChanges.nameOf(body);
        Pool declared = declared().all().stream()
                .filter(pool -> WaterChanges.nameOf(pool.body()).equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "The level '" + simulation.name() + "' has no " + name + ". Declare it under 'water'."));
        float level = switch (body) {
            case WaterBody.Sea sea -> sea.level();
            case WaterBody.Lake lake -> {
                if (lake.x() != declared.x()
                        || lake.z() != declared.z()
                        || lake.radius() != declared.radius()
                        || lake.depth() != declared.depth()) {
                    throw new IllegalArgumentException("The " + name
                            + " keeps its centre, radius and depth. Start from the one that bodies() gives.");
                }
                yield requireNonNullElse(lake.level(), declared.level());
            }
        };
        changes.set(changes.get().with(body, level));
        followChanges();
    }

    @Override
    public void reset() {
        changes.set(WaterChanges.DEFAULTS);
        followChanges();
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

    private Pools declared() {
        return requireNonNullElse(contents.get(Pools.class), Pools.NONE);
    }

    /** Queries may come from many threads at once, so none of them does this. */
    private void followChanges() {
        if (digest != changes.digest()) {
            digest = changes.digest();
            changed = digest == 0 ? null : declared().with(changes.get());
        }
    }
}
