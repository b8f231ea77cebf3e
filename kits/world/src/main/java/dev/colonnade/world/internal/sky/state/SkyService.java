package dev.colonnade.world.internal.sky.state;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.colonnade.ecs.LiveService;
import dev.colonnade.mesh.Color;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.sky.model.SkyLimits;
import dev.colonnade.world.sky.Clouds;
import dev.colonnade.world.sky.Lighting;
import dev.colonnade.world.sky.Sky;
import dev.colonnade.world.sky.SkyColors;
import dev.colonnade.world.sky.SkyShow;
import dev.colonnade.world.sky.Wind;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** The {@link Sky}, over its memory. */
@SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
public final class SkyService implements Sky, SimulationService, LiveService {
    private Heavens heavens;
    private Contents contents;
    private SkyAnnouncementsRef told;
    private @Nullable Lighting lighting;
    private boolean refreshWaits;

    public SkyService() {}

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        heavens = simulation.service(Heavens.class);
        contents = simulation.service(Contents.class);
        told = simulation.resourceRef(SkyAnnouncementsRef.class);
    }

    @Override
    public Wind wind() {
        return heavens.atmosphere().wind();
    }

    @Override
    public void setWind(Wind wind, float seconds) {
        boolean differs = !wind.equals(wind());
        heavens.set(heavens.atmosphere().with(wind, heavens.now(), seconds));
        told.windWaits(told.windWaits() || differs);
    }

    @Override
    public Vector2f windVelocity(Vector2f result) {
        return heavens.atmosphere().gustingWind(heavens.config().seed(), heavens.now(), result);
    }

    @Override
    public Clouds clouds() {
        return heavens.atmosphere().clouds();
    }

    @Override
    public void setClouds(Clouds clouds, float seconds) {
        heavens.set(heavens.atmosphere().with(clouds, heavens.now(), seconds));
    }

    @Override
    public SkyColors colors() {
        return heavens.atmosphere().colors();
    }

    @Override
    public void setColors(SkyColors colors, float seconds) {
        heavens.set(heavens.atmosphere().with(colors, heavens.now(), seconds));
    }

    @Override
    public void resetColors(float seconds) {
        setColors(heavens.config().colors(), seconds);
    }

    @Override
    public void setAmbient(Color color, float intensity, float seconds) {
        SkyLimits.FACTOR.check("intensity", intensity);
        List<Float> light = List.of(color.r() * intensity, color.g() * intensity, color.b() * intensity, 1f);
        heavens.set(heavens.atmosphere().withAmbient(light, heavens.now(), seconds));
    }

    @Override
    public void resetAmbient(float seconds) {
        heavens.set(heavens.atmosphere().withAmbient(Atmosphere.NO_AMBIENT, heavens.now(), seconds));
    }

    @Override
    public SkyShow start(SkyShow.Kind kind, float seconds, float strength) {
        if (!heavens.exists()) {
            throw new IllegalStateException("The level has no 'sky' in which to show a " + Spelling.of(kind));
        } else if (shows().size() >= MAX_SHOWS) {
            throw new IllegalStateException("A sky runs at most " + MAX_SHOWS + " shows at once. Cancel one.");
        }
        Shows all = heavens.shows();
        SkyShow show = new SkyShow(all.lastId() + 1, kind, seconds, strength);
        Shows.Entry entry = new Shows.Entry(show, heavens.now(), heavens.now() + seconds, false, Shows.Told.NOTHING);
        heavens.set(new Shows(
                show.id(),
                Stream.concat(all.entries().stream(), Stream.of(entry)).toList()));
        return show;
    }

    @Override
    public boolean cancel(int id) {
        if (shows().stream().noneMatch(show -> show.id() == id)) {
            return false;
        }
        Shows all = heavens.shows();
        heavens.set(new Shows(
                all.lastId(),
                all.entries().stream()
                        .map(entry -> entry.show().id() == id
                                ? new Shows.Entry(entry.show(), entry.start(), heavens.now(), true, entry.told())
                                : entry)
                        .toList()));
        return true;
    }

    @Override
    public List<SkyShow> shows() {
        if (heavens.shows().entries().isEmpty()) {
            return List.of();
        }
        return heavens.shows().entries().stream()
                .filter(entry -> entry.isRunning(heavens.now()))
                .map(Shows.Entry::show)
                .toList();
    }

    @Override
    public Lighting lighting() {
        return lighting != null ? lighting : requireNonNullElse(contents.get(Lighting.class), Lighting.DEFAULTS);
    }

    @Override
    public void setLighting(Lighting value) {
        lighting = requireNonNull(value);
    }

    @Override
    public void refreshEnvLight() {
        refreshWaits = true;
    }

    /** Whether a refresh has been asked for since the last call. */
    public boolean takeRefresh() {
        boolean waited = refreshWaits;
        refreshWaits = false;
        return waited;
    }
}
