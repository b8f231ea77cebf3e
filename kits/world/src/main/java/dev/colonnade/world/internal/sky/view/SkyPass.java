package dev.colonnade.world.internal.sky.view;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Texture;
import dev.colonnade.mesh.Uniforms;
import dev.colonnade.render.ScreenPass;
import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.sky.state.Heavens;
import dev.colonnade.world.internal.sky.state.Hung;
import dev.colonnade.world.internal.sky.view.Steady.Triple;
import dev.colonnade.world.internal.view.Glsl;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The pass that draws the sky, and all that its shader is told. */
final class SkyPass {
    /**
     * The shader's parameters.
     *
     * @param toCloudLight the way to the sun or the moon, shortened as its light on the clouds fades
     * @param drift the clouds' texture coordinates at the zenith, and their scale
     * @param clouds the cover, the cirrus and how overcast it is
     * @param sun the middle of an eclipse's shadow in the disc's radii, and that radius in radians; {@code moon} likewise
     * @param stars their visibility, the backdrop's brightness, and 1 if there are figures
     */
    record SkyParameters(
            Color zenith,
            Color horizon,
            Color glow,
            Color moonGlow,
            Color fogColor,
            Color fogGlow,
            float fogThickness,
            Color cloudLit,
            Color cloudShade,
            Triple toCloudLight,
            Triple drift,
            Triple clouds,
            Triple toSun,
            Triple sun,
            Color sunDisc,
            Triple toMoon,
            Triple moon,
            Color moonDisc,
            float night,
            float moonOpacity,
            Triple toPole,
            Triple toEquinox,
            Triple stars,
            int bodyCount,
            int meteorCount) {}

    private final Heavens heavens;
    private final Daylight sky;
    private final SkyFog fog;
    private final CloudDrift drift;
    private final Starlight stars;
    private final Wanderers wanderers = new Wanderers();
    private final Steady[] slots = Stream.generate(Steady::new).limit(32).toArray(Steady[]::new);
    private final Vector3f scratch = new Vector3f();
    private final Uniforms allButBackdrop;
    private final String source = Stream.of("stars.glsl", "bodies.glsl", "clouds.glsl", "sky.glsl")
            .map(name -> Glsl.read(SkyPass.class, name))
            .collect(Collectors.joining("\n"));
    private @Nullable ScreenPass pass;
    private @Nullable Texture backdrop;
    private int nextSlot;

    SkyPass(Heavens heavens, Daylight sky, SkyFog fog, CloudDrift drift, CloudNoise noise, Starlight stars) {
        this.heavens = heavens;
        this.sky = sky;
        this.fog = fog;
        this.drift = drift;
        this.stars = stars;
        allButBackdrop = Uniforms.of(parameters(0))
                .withData("cloudNoise", noise.texture())
                .withData("moonFace", MoonFace.texture())
                .withData("starCells", stars.field.texture)
                .withData("figureCells", stars.figures.cellTexture)
                .withData("figures", stars.figures.tableTexture)
                .withData("wanderers", wanderers.texture);
    }

    /** The {@code seconds} are the frame's, which lie between steps. */
    ScreenPass update(double seconds) {
        stars.update(sky);
        wanderers.update(heavens, sky.spectacle.meteors, seconds);
        if (pass == null || !stars.backdrop().equals(backdrop)) {
            backdrop = stars.backdrop();
            pass = ScreenPass.of("sky", ScreenPass.Stage.BACKGROUND, source)
                    .withUniforms(allButBackdrop.withColors("starMap", backdrop));
        }
        pass.uniforms().set(parameters(heavens.now()));
        return pass;
    }

    private SkyParameters parameters(double now) {
        nextSlot = 0;
        Hung bodies = heavens.bodies();
        Spectacle shows = sky.spectacle;
        return new SkyParameters(
                slot().color(sky.zenith),
                slot().color(sky.horizon),
                slot().color(sky.glow),
                slot().color(sky.moonGlow),
                slot().color(fog.color),
                slot().color(fog.glow),
                fog.thickness,
                slot().color(sky.cloudLit),
                slot().color(sky.cloudShade),
                slot().triple(scratch.set(sky.toSun).lerp(sky.toMoon, Curves.smooth(-0.1f, -0.3f, sky.toSun.y))),
                slot().triple((float) drift.u, (float) drift.v, drift.scale),
                slot().triple(sky.cover, heavens.atmosphere().cloudFade().get(1, now), sky.overcast),
                slot().triple(sky.toSun),
                slot().triple(
                                shows.sunShadow.x,
                                shows.sunShadow.y,
                                bodies.sun().look().get(3, now) / 2),
                slot().color(sky.sunDisc),
                slot().triple(sky.toMoon),
                slot().triple(
                                shows.moonShadow.x,
                                shows.moonShadow.y,
                                bodies.moon().look().get(3, now) / 2),
                slot().color(sky.moonDisc),
                sky.night,
                bodies.moon().look().get(4, now),
                slot().triple(heavens.firmament().fromEquatorial(0, 0, 1, scratch)),
                slot().triple(heavens.firmament().fromEquatorial(1, 0, 0, scratch)),
                slot().triple(stars.visibility, heavens.config().stars().milkyWay(), stars.figures.isEmpty() ? 0 : 1),
                wanderers.bodies,
                wanderers.meteors);
    }

    /** Each parameter gets the same one in every frame, since they are asked for in the same order. */
    private Steady slot() {
        return slots[nextSlot++];
    }
}
