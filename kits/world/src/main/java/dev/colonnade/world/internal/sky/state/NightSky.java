package dev.colonnade.world.internal.sky.state;

import dev.colonnade.ecs.LiveService;
import dev.colonnade.mesh.Texture;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.sky.stars.Atlas;
import dev.colonnade.world.sky.ClockStateView;
import dev.colonnade.world.sky.Constellation;
import dev.colonnade.world.sky.StarEvent;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One simulation's stars as they are just now. Reading them makes no garbage while only the time passes. */
@SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
public final class NightSky implements SimulationService, LiveService {
    private final Vector3f scratch = new Vector3f();
    private Heavens heavens;
    private ClockStateView clock;
    private StarChartRef chart;
    private Set<String> discovered = Set.of();
    private long discoveredDigest;
    private @Nullable Atlas atlas;
    private List<Constellation> atlasOwn = List.of();
    private boolean atlasIsReal;
    private @Nullable Texture map;

    public NightSky() {}

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        heavens = simulation.service(Heavens.class);
        clock = simulation.resourceView(ClockStateView.class);
        chart = simulation.resourceRef(StarChartRef.class);
    }

    /** It is the same object until the constellations change. */
    @SuppressWarnings("ReferenceEquality") // Comparing the same list whole would make garbage.
    public Atlas atlas() {
        List<Constellation> own = heavens.starscape().own();
        boolean isReal = heavens.config().stars().real();
        if (atlas == null || isReal != atlasIsReal || (own != atlasOwn && !own.equals(atlasOwn))) {
            atlas = Atlas.of(isReal, own);
            atlasIsReal = isReal;
        }
        atlasOwn = own;
        return atlas;
    }

    public boolean isDiscovered(String name) {
        if (chart.digest() != discoveredDigest) {
            discovered = Set.copyOf(chart.discovered());
            discoveredDigest = chart.digest();
        }
        return discovered.contains(name);
    }

    List<String> discoveries() {
        return chart.discovered();
    }

    void setDiscovered(String name, boolean isFound) {
        Stream<String> others = chart.discovered().stream().filter(other -> !other.equals(name));
        chart.set(new StarChart((isFound ? Stream.concat(others, Stream.of(name)) : others).toList(), 0));
    }

    /** From 0 to 1, and at least {@code darkness} unless the game has set it. */
    public float visibility(float darkness) {
        float sunHeight = heavens.directionOf(heavens.bodies().sun().body(), scratch).y;
        Fade override = heavens.starscape().visibility();
        float natural = Math.max(darkness, Curves.smooth(-0.02f, -0.19f, sunHeight));
        return natural * (1 - override.get(1, heavens.now())) + override.get(0, heavens.now());
    }

    boolean areStarsOut() {
        return visibility(0) >= 0.5f;
    }

    Vector3f directionOf(String name, Vector3f result) {
        return heavens.firmament().fromEquatorial(atlas().place(name), result);
    }

    boolean isInView(StarEvent event) {
        boolean fromFirst = clock.day() >= event.firstDay();
        boolean untilLast = clock.day() <= event.lastDay();
        return (event.firstDay() <= event.lastDay() ? fromFirst && untilLast : fromFirst || untilLast)
                && atlas().has(event.target())
                && areStarsOut()
                && directionOf(event.target(), scratch).y >= Curves.sin(event.elevation());
    }

    /** The panorama that the game has set. */
    public @Nullable Texture map() {
        return map;
    }

    void setMap(@Nullable Texture value) {
        map = value;
    }
}
