package dev.colonnade.world.internal.sky.view;

import static java.util.Objects.requireNonNullElse;

import dev.colonnade.mesh.Texture;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.internal.sky.stars.Atlas;
import dev.colonnade.world.internal.sky.state.Heavens;
import dev.colonnade.world.internal.sky.state.NightSky;
import org.jspecify.annotations.Nullable;

/** Keeps the textures of the night sky up with the state. */
final class Starlight {
    final StarField field = new StarField();
    final Figures figures = new Figures();
    float visibility;

    private final Heavens heavens;
    private final NightSky night;
    private final @Nullable Texture levelMap;
    private final Texture levelBackdrop;
    private @Nullable Atlas painted;
    private int paintedCount;

    Starlight(Simulation simulation, @Nullable Texture levelMap) {
        heavens = simulation.service(Heavens.class);
        night = simulation.service(NightSky.class);
        this.levelMap = levelMap;
        levelBackdrop = levelMap == null ? MilkyWay.texture() : levelMap;
    }

    /** What lies behind the stars. */
    Texture backdrop() {
        return requireNonNullElse(night.map(), levelBackdrop);
    }

    @SuppressWarnings("ReferenceEquality") // An atlas is replaced only when it changes.
    void update(Daylight sky) {
        Atlas atlas = night.atlas();
        int nameless = night.map() == null && levelMap == null
                ? heavens.config().stars().count()
                : 0;
        if (atlas != painted || nameless != paintedCount) {
            field.paint(atlas, heavens.config().seed(), nameless);
            figures.list(atlas);
            painted = atlas;
            paintedCount = nameless;
        }
        visibility = night.visibility(0.7f * sky.spectacle.darkness);
        figures.update(night, heavens.starscape(), visibility, heavens.now());
    }
}
