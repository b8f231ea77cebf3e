package dev.colonnade.world.internal.weather;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.WeatherLimits;
import dev.colonnade.world.internal.terrain.Land;
import dev.colonnade.world.terrain.Region;
import dev.colonnade.world.weather.Weather;
import dev.colonnade.world.weather.WeatherConfig;
import dev.colonnade.world.weather.WeatherFog;
import dev.colonnade.world.weather.WeatherState;
import dev.colonnade.world.weather.WetGround;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Keeps all that it knows in resources, and what the level was built from in its {@link Contents}. */
public final class WeatherService implements Weather, SimulationService {
    private record Parts(
            Contents contents, WeatherFrontRef front, WeatherRulesRef rules, LightningStrokesRef strokes) {}

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

    private final Front level = new Front(new LevelCells(), null);
    private final List<Front> regions = new ArrayList<>();

    WeatherService() {}

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        parts = new Parts(
                simulation.service(Contents.class),
                simulation.resourceRef(WeatherFrontRef.class),
                simulation.resourceRef(WeatherRulesRef.class),
                simulation.resourceRef(LightningStrokesRef.class));
    }

    /** A restore may bring another level's regions. */
    @Override
    public void settle() {
        while (regions.size() < climate().regions().size()) {
            regions.add(new Front(new RegionCells(regions.size() * Front.CELLS), level));
        }
    }

    /** Puts the level fully into the weather that it starts in, with no event. */
    void start() {
        settle();
        WeatherConfig config = climate().config();
        level.change(Front.sourceOf(config.state()), 0);
        level.announce();
        setWetGround(config.wetGround());
        setFog(config.fog());
        setCycling(config.cycle().enabled());
        fitRegions();
    }

    /** Starts the regions afresh unless the state has as many as the level, as a save from before the level was edited may not. */
    void fitRegions() {
        List<Region> wanted = climate().regions();
        if (parts.rules.regionsLength() != wanted.size() * Front.CELLS) {
            parts.rules.regions(new double[wanted.size() * Front.CELLS]);
            for (int i = 0; i < wanted.size(); i++) {
                regions.get(i).change(Front.sourceOf(wanted.get(i).weather().orElse(null)), 0);
                regions.get(i).announce();
            }
        }
    }

    boolean isOutdoors() {
        return parts.contents.get(Climate.class) != null;
    }

    Climate climate() {
        return requireNonNullElse(parts.contents.get(Climate.class), Climate.NONE);
    }

    Front level() {
        return level;
    }

    Front region(int index) {
        return regions.get(index);
    }

    int regionCount() {
        return Math.min(climate().regions().size(), parts.rules.regionsLength() / Front.CELLS);
    }

    @Override
    public WeatherState state() {
        return level.state();
    }

    @Override
    public WeatherState stateAt(double x, double z) {
        Land land = climate().land();
        int region = land == null ? 0 : land.regionIndex(x, z);
        return region < regionCount() ? regions.get(region).state() : level.state();
    }

    public float at(Measure measure, double x, double z) {
        return blend(measure, Front::of, x, z);
    }

    @Override
    public float rainAt(double x, double z) {
        return at(Measure.RAIN, x, z);
    }

    @Override
    public float snowfallAt(double x, double z) {
        return at(Measure.SNOWFALL, x, z);
    }

    @Override
    public float cloudCoverAt(double x, double z) {
        return at(Measure.CLOUD_COVER, x, z);
    }

    @Override
    public float fogDensityAt(double x, double z) {
        float given = parts.rules.fogDensity();
        return given > 0 ? given : at(Measure.FOG_DENSITY, x, z);
    }

    @Override
    public float wetnessAt(double x, double z) {
        return switch (wetGround()) {
            case OFF -> 0;
            case RAIN -> blend(Front.Deposit.WETNESS, Front::of, x, z);
            case ALWAYS -> 1;
        };
    }

    @Override
    public float snowCoverAt(double x, double z) {
        return blend(Front.Deposit.SNOW, Front::of, x, z);
    }

    @Override
    public void set(WeatherState state) {
        set(state, climate().config().transitionSeconds());
    }

    @Override
    public void set(WeatherState state, float transitionSeconds) {
        level.change(
                Front.sourceOf(requireNonNull(state)),
                WeatherLimits.TRANSITION.check("transitionSeconds", transitionSeconds));
        parts.front.heldSeconds(0);
    }

    @Override
    public void setRegion(String region, WeatherState state, float transitionSeconds) {
        changeRegion(region, requireNonNull(state), transitionSeconds);
    }

    @Override
    public void resetRegion(String region, float transitionSeconds) {
        changeRegion(region, null, transitionSeconds);
    }

    @Override
    public boolean hasRegionWeather() {
        for (int i = 0; i < regionCount(); i++) {
            if (regions.get(i).target() != Front.LEVEL) {
                return true;
            }
        }
        return false;
    }

    private void changeRegion(String region, @Nullable WeatherState state, float transitionSeconds) {
        WeatherLimits.TRANSITION.check("transitionSeconds", transitionSeconds);
        int index = climate().indexOf(region);
        fitRegions();
        regions.get(index).change(Front.sourceOf(state), transitionSeconds);
    }

    @Override
    public WetGround wetGround() {
        return parts.rules.wetGround();
    }

    @Override
    public void setWetGround(WetGround mode) {
        parts.rules.wetGround(mode);
    }

    @Override
    public WeatherFog fog() {
        return new WeatherFog(parts.rules.fogDensity(), parts.rules.get().fogColor());
    }

    /** Stores that of {@link #fog}, with no garbage. */
    public void fogColor(Vector3f result) {
        result.set(parts.rules.fogColorR(), parts.rules.fogColorG(), parts.rules.fogColorB());
    }

    @Override
    public void setFog(WeatherFog fog) {
        parts.rules.fogDensity(fog.density());
        parts.rules.fogColorR(fog.color().r());
        parts.rules.fogColorG(fog.color().g());
        parts.rules.fogColorB(fog.color().b());
    }

    @Override
    public boolean isCycling() {
        return parts.rules.cycling();
    }

    @Override
    public void setCycling(boolean cycles) {
        parts.rules.cycling(cycles);
    }

    @Override
    public void strike(double x, double z) {
        Limit.COORDINATE.check("x", (float) x);
        Limit.COORDINATE.check("z", (float) z);
        Lightning.call(parts.strokes, x, climate().groundAt(x, z), z);
    }

    private interface Amount<T> {
        float of(Front front, T what);
    }

    /** The weather blends as the ground does. */
    private <T> float blend(T what, Amount<T> amount, double x, double z) {
        Land land = climate().land();
        float usual = amount.of(level, what);
        float sum = usual;
        for (int i = 0, count = regionCount(); land != null && i < count; i++) {
            if (!regions.get(i).followsLevel()) {
                sum += land.weight(i, x, z) * (amount.of(regions.get(i), what) - usual);
            }
        }
        // Rounding may overshoot.
        return Math.max(sum, 0);
    }

    private final class LevelCells implements Front.Cells {
        @Override
        public double get(int cell) {
            return parts.front.cells(cell);
        }

        @Override
        public void set(int cell, double value) {
            parts.front.cells(cell, value);
        }
    }

    private final class RegionCells implements Front.Cells {
        private final int first;

        RegionCells(int first) {
            this.first = first;
        }

        @Override
        public double get(int cell) {
            return parts.rules.regions(first + cell);
        }

        @Override
        public void set(int cell, double value) {
            parts.rules.regions(first + cell, value);
        }
    }
}
