package dev.colonnade.level.config;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.level.internal.read.Range;
import dev.colonnade.render.Environment;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A level's sky, and the image that lights it. */
public final class EnvironmentConfig {
    private static final Range RESOLUTION = Range.between(1, Environment.MAX_RESOLUTION);

    public static final EnvironmentConfig DEFAULTS = new EnvironmentConfig(null, 256, 1, null, 1000, 0);

    private static final List<String> LIGHTS = List.of(".hdr", ".env");
    private static final List<String> SKIES = List.of(".hdr", ".env", ".jpg", ".jpeg", ".png");

    private final @Nullable Located ibl;
    private final int iblResolution;
    private final float strength;
    private final @Nullable Located skybox;
    private final float skyboxSize;
    private final float rotation;

    private EnvironmentConfig(
            @Nullable Located ibl,
            int iblResolution,
            float strength,
            @Nullable Located skybox,
            float skyboxSize,
            float rotation) {
        RESOLUTION.check("iblResolution", iblResolution);
        Range.NOT_NEGATIVE.check("strength", strength);
        Range.POSITIVE.check("skyboxSize", skyboxSize);
        Range.ANY.check("rotation", rotation);
        this.ibl = ibl;
        this.iblResolution = iblResolution;
        this.strength = strength;
        this.skybox = skybox;
        this.skyboxSize = skyboxSize;
        this.rotation = rotation;
    }

    public EnvironmentConfig withIbl(String path) {
        return new EnvironmentConfig(
                new Located(path, SourcePosition.CODE), iblResolution, strength, skybox, skyboxSize, rotation);
    }

    public EnvironmentConfig withSkybox(String path) {
        return new EnvironmentConfig(
                ibl, iblResolution, strength, new Located(path, SourcePosition.CODE), skyboxSize, rotation);
    }

    public EnvironmentConfig withIblResolution(int pixels) {
        return new EnvironmentConfig(ibl, pixels, strength, skybox, skyboxSize, rotation);
    }

    public EnvironmentConfig withStrength(float factor) {
        return new EnvironmentConfig(ibl, iblResolution, factor, skybox, skyboxSize, rotation);
    }

    public EnvironmentConfig withSkyboxSize(float metres) {
        return new EnvironmentConfig(ibl, iblResolution, strength, skybox, metres, rotation);
    }

    public EnvironmentConfig withRotation(float radians) {
        return new EnvironmentConfig(ibl, iblResolution, strength, skybox, skyboxSize, radians);
    }

    /** The image that lights the level: the {@code ibl}, or else a {@code skybox} that is an .hdr or an .env file. */
    public Optional<Located> light() {
        return Optional.ofNullable(ibl)
                .or(() -> Optional.ofNullable(skybox).filter(sky -> endsInAny(sky.value(), LIGHTS)));
    }

    /** The path of the image that surfaces reflect. */
    public Optional<Located> ibl() {
        return Optional.ofNullable(ibl);
    }

    /** The pixels along a side of that image's cube. */
    public int iblResolution() {
        return iblResolution;
    }

    /** Multiplies its light. */
    public float strength() {
        return strength;
    }

    /** The path of the visible background. */
    public Optional<Located> skybox() {
        return Optional.ofNullable(skybox);
    }

    /** The sky's diameter in metres. */
    public float skyboxSize() {
        return skyboxSize;
    }

    /** Turns both images about the vertical, in radians. */
    public float rotation() {
        return rotation;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EnvironmentConfig that
                && Objects.equals(ibl, that.ibl)
                && iblResolution == that.iblResolution
                && Float.compare(strength, that.strength) == 0
                && Objects.equals(skybox, that.skybox)
                && Float.compare(skyboxSize, that.skyboxSize) == 0
                && Float.compare(rotation, that.rotation) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(ibl, iblResolution, strength, skybox, skyboxSize, rotation);
    }

    @Override
    public String toString() {
        return "EnvironmentConfig" + Arrays.asList(ibl, iblResolution, strength, skybox, skyboxSize, rotation);
    }

    static EnvironmentConfig read(YamlMap keys, Values values) {
        float rotation = keys.get("rotation").number(0);
        return new EnvironmentConfig(
                Values.optional(keys.get("ibl"), path -> image(path, values, LIGHTS)),
                RESOLUTION.readWhole(keys.get("iblResolution"), DEFAULTS.iblResolution),
                Range.NOT_NEGATIVE.read(keys.get("strength"), DEFAULTS.strength),
                Values.optional(keys.get("skybox"), path -> image(path, values, SKIES)),
                Range.POSITIVE.read(keys.get("skyboxSize"), DEFAULTS.skyboxSize),
                values.mirrored() ? 0 - rotation : rotation);
    }

    private static Located image(YamlValue value, Values values, List<String> extensions) {
        String path = values.path(value);
        if (!endsInAny(path, extensions)) {
            value.error("must be a file that ends in one of: " + String.join(" ", extensions));
        }
        return new Located(path, value.position());
    }

    private static boolean endsInAny(String path, List<String> extensions) {
        return extensions.stream().anyMatch(path.toLowerCase(Locale.ROOT)::endsWith);
    }
}
