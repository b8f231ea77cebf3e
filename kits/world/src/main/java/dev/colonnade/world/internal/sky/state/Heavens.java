package dev.colonnade.world.internal.sky.state;

import static java.util.Objects.requireNonNullElse;

import dev.colonnade.ecs.LiveService;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.sky.model.Firmament;
import dev.colonnade.world.sky.ClockStateView;
import dev.colonnade.world.sky.SkyBody;
import dev.colonnade.world.sky.SkyConfig;
import org.joml.Vector3f;

/** One simulation's sky as it is just now, for the services and the view. Reading it makes no garbage while only the time passes. */
@SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
public final class Heavens implements SimulationService, LiveService {
    private static final double MOON_INCLINATION = 0.0898;

    private final Firmament firmament = new Firmament();
    private Simulation simulation;
    private Contents contents;
    private ClockStateView clock;
    private SkyConfig config = SkyConfig.DEFAULTS;
    private Kept<Atmosphere> atmosphere;
    private Kept<Hung> bodies;
    private Kept<Shows> shows;
    private Kept<Starscape> stars;

    public Heavens() {}

    @Override
    public void open(Simulation opened, boolean usedInSteps) {
        simulation = opened;
        contents = opened.service(Contents.class);
        clock = opened.resourceView(ClockStateView.class);
        SkyChangesRef memory = opened.resourceRef(SkyChangesRef.class);
        atmosphere = new Kept<>(
                memory::atmosphereDigest,
                memory::atmosphere,
                (value, digest) -> {
                    memory.atmosphere(value);
                    memory.atmosphereDigest(digest);
                },
                () -> Atmosphere.of(config));
        bodies = new Kept<>(
                memory::bodiesDigest,
                memory::bodies,
                (value, digest) -> {
                    memory.bodies(value);
                    memory.bodiesDigest(digest);
                },
                () -> Hung.of(config));
        shows = new Kept<>(
                memory::showsDigest,
                memory::shows,
                (value, digest) -> {
                    memory.shows(value);
                    memory.showsDigest(digest);
                },
                () -> Shows.NONE);
        stars = new Kept<>(
                memory::starsDigest,
                memory::stars,
                (value, digest) -> {
                    memory.stars(value);
                    memory.starsDigest(digest);
                },
                () -> Starscape.of(config.stars()));
    }

    /** Whether the level has a sky. */
    public boolean exists() {
        return contents.get(SkyConfig.class) != null;
    }

    /** The level's, or the defaults. */
    @SuppressWarnings("ReferenceEquality") // It is immutable, and comparing it whole would take long.
    public SkyConfig config() {
        SkyConfig present = requireNonNullElse(contents.get(SkyConfig.class), SkyConfig.DEFAULTS);
        if (present != config) {
            config = present;
            atmosphere.forget();
            bodies.forget();
            stars.forget();
        }
        return config;
    }

    /** The game's time in seconds. */
    public double now() {
        return simulation.tick() * simulation.stepSeconds();
    }

    public Atmosphere atmosphere() {
        config();
        return atmosphere.get();
    }

    public Hung bodies() {
        config();
        return bodies.get();
    }

    public Shows shows() {
        return shows.get();
    }

    public Starscape starscape() {
        config();
        return stars.get();
    }

    void set(Starscape next) {
        stars.set(next);
    }

    void set(Atmosphere next) {
        atmosphere.set(next);
    }

    void set(Hung next) {
        bodies.set(next);
    }

    void set(Shows next) {
        shows.set(next);
    }

    /** The whole days since the first year began. */
    long days() {
        return (clock.year() - 1L) * clock.calendarDaysPerYear() + clock.day() - 1;
    }

    public double yearProgress() {
        return (clock.day() - 1 + clock.time()) / clock.calendarDaysPerYear();
    }

    double moonPhase() {
        return Curves.fraction(clock.calendarFirstMoonPhase() + (days() + clock.time()) / clock.calendarMoonDays());
    }

    /** It holds until the clock changes. */
    public Firmament firmament() {
        firmament.turnTo(yearProgress(), clock.time(), config().latitude(), config.axialTilt());
        return firmament;
    }

    double phaseOf(SkyBody body) {
        SkyBody.Orbit orbit = body.orbit();
        if (orbit == null) {
            return body.kind() == SkyBody.Kind.SUN ? 0 : moonPhase();
        }
        return Curves.fraction(orbit.phase() + (orbit.days() == 0 ? 0 : (days() + clock.time()) / orbit.days()));
    }

    public Vector3f directionOf(SkyBody body, Vector3f result) {
        SkyBody.Orbit orbit = body.orbit();
        if (!body.path().isEmpty()) {
            return SkyPaths.directionAt(body.path(), clock.time(), result);
        } else if (orbit == null) {
            return firmament()
                    .fromOrbit(phaseOf(body), body.kind() == SkyBody.Kind.SUN ? 0 : MOON_INCLINATION, 0, result);
        }
        return firmament().fromOrbit(phaseOf(body), orbit.inclination(), orbit.node(), result);
    }
}
