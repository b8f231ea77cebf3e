package dev.colonnade.world.internal.water.view;

import dev.colonnade.ecs.Entities;
import dev.colonnade.mesh.Texture;
import dev.colonnade.mesh.Uniforms;
import dev.colonnade.render.Camera;
import dev.colonnade.render.ScreenPass;
import dev.colonnade.render.View;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.world.internal.view.Air;
import dev.colonnade.world.internal.view.Float3;
import dev.colonnade.world.internal.view.Glsl;
import dev.colonnade.world.internal.view.Picture;
import dev.colonnade.world.internal.view.SubjectView;
import dev.colonnade.world.internal.water.Pool;
import dev.colonnade.world.internal.water.Pools;
import dev.colonnade.world.internal.water.Swell;
import dev.colonnade.world.internal.water.WaterService;
import dev.colonnade.world.water.UnderwaterChangedEmitter;
import dev.colonnade.world.water.Water;
import dev.colonnade.world.water.WaterQuality;
import java.util.function.BiConsumer;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Shows the surface in every frame, and the water around the eye while any camera is in it or close above it. */
public final class WaterView implements SubjectView {
    /** Beyond the waves, a camera's near plane may reach this far below its eye. */
    private static final float MARGIN_METRES = 0.5f;

    /** The renderer sets its passes up again when their list changes, so a bobbing swimmer should not change it each time. */
    private static final int LINGER_FRAMES = 120;

    /**
     * What the shaders know of a frame.
     *
     * @param tile the rest of the origin in the waves' tile
     * @param weather the rain, the cloud cover and the factor on the wind
     */
    record Lights(
            Float3 toLight,
            Float3 light,
            Float3 ambient,
            Float3 zenith,
            Float3 horizon,
            Float3 origin,
            Float3 tile,
            Float3 weather,
            float skyScale) {
        static final Lights NONE = new Lights(
                Float3.ZERO,
                Float3.ZERO,
                Float3.ZERO,
                Float3.ZERO,
                Float3.ZERO,
                Float3.ZERO,
                Float3.ZERO,
                Float3.ZERO,
                1);
    }

    private record Drawn(Pools pools, WaterQuality quality, ScreenPass surface, ScreenPass depths) {}

    private final WaterService water;
    private final UnderwaterChangedEmitter changed;
    private Uniforms uniforms = Uniforms.of(Lights.NONE).withData("ripples", Ripples.bake());
    private final Vector3f scratch = new Vector3f();
    private final BiConsumer<String, View> noteView = this::note;
    private Lights lights = Lights.NONE;
    private @Nullable Drawn drawn;
    private String defines = "";
    private double seconds;
    private int framesToLinger;

    public WaterView(Picture picture) {
        water = (WaterService) picture.simulation().service(Water.class);
        changed = picture.simulation().bus().subscriberEmitter(UnderwaterChangedEmitter.class);
    }

    @Override
    public void draw(Picture picture) {
        seconds = picture.seconds();
        Vector3dc eye = picture.eye();
        boolean isUnderwater = water.pools().holds(eye.x(), eye.y(), eye.z(), seconds);
        picture.air().isUnderwater = isUnderwater;
        if (isUnderwater != water.isCameraUnderwater()) {
            water.setCameraUnderwater(isUnderwater);
            changed.emit(Entities.NONE, isUnderwater);
        }
        Texture sky = picture.air().sky;
        if (drawn == null && sky != null) {
            uniforms = uniforms.withColors("sky", sky);
            defines = "#define HAS_PANORAMA\n";
        }
        if (drawn == null || drawn.quality != water.quality() || !drawn.pools.equals(water.pools())) {
            drawn = new Drawn(
                    water.pools(),
                    water.quality(),
                    pass("water", ScreenPass.Stage.SURFACE),
                    pass("underwater", ScreenPass.Stage.LIGHT));
        }
        light(picture.air(), picture.origin());
        picture.show(drawn.surface);
        framesToLinger = Math.max(0, framesToLinger - 1);
        note(picture.scene().camera());
        picture.scene().views().forEach(noteView);
        if (framesToLinger > 0) {
            picture.show(drawn.depths);
        }
    }

    private void note(String name, View view) {
        note(view.camera());
    }

    private void note(Camera camera) {
        Vector3fc eye = camera.position();
        Pool pool = water.pools().over(eye.x(), eye.z(), seconds);
        if (pool != null
                && eye.y()
                        < pool.stillAt(seconds) + pool.body().motion().waveHeight() + camera.near() + MARGIN_METRES) {
            framesToLinger = LINGER_FRAMES;
        }
    }

    private ScreenPass pass(String name, ScreenPass.Stage stage) {
        String source = defines
                + Glsl.read(WaterView.class, "swell.glsl")
                + PoolConstants.of(water.pools(), water.quality())
                + Glsl.read(WaterView.class, "medium.glsl")
                + (stage == ScreenPass.Stage.SURFACE
                        ? Glsl.read(WaterView.class, "trace.glsl") + Glsl.read(WaterView.class, "mirror.glsl")
                        : "")
                + Glsl.read(WaterView.class, name + ".glsl");
        return ScreenPass.of(name, stage, source).withUniforms(uniforms);
    }

    private void light(Air air, WorldOrigin origin) {
        Lights now = new Lights(
                lights.toLight.updatedTo(air.toLight),
                lights.light.updatedTo(air.light),
                lights.ambient.updatedTo(air.ambient),
                lights.zenith.updatedTo(air.zenith),
                lights.horizon.updatedTo(air.horizon),
                lights.origin.updatedTo(scratch.set(origin.x(), origin.y(), origin.z())),
                lights.tile.updatedTo(scratch.set(origin.x() % Swell.TILE_METRES, 0, origin.z() % Swell.TILE_METRES)),
                lights.weather.updatedTo(scratch.set(air.rain, air.cloudCover, air.windFactor)),
                air.skyScale);
        if (!now.equals(lights)) {
            lights = now;
            uniforms.set(now);
        }
    }
}
