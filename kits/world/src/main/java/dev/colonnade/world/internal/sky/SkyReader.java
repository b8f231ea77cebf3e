package dev.colonnade.world.internal.sky;

import dev.colonnade.asset.Asset;
import dev.colonnade.world.internal.Choices;
import dev.colonnade.world.internal.Colors;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.Seeds;
import dev.colonnade.world.internal.sky.model.SkyLimits;
import dev.colonnade.world.sky.ClockState;
import dev.colonnade.world.sky.Clouds;
import dev.colonnade.world.sky.Lighting;
import dev.colonnade.world.sky.SkyColors;
import dev.colonnade.world.sky.SkyConfig;
import dev.colonnade.world.sky.SkyPreset;
import dev.colonnade.world.sky.Wind;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.Optional;

/** Reads the keys {@code sky}, {@code lighting} and {@code fog.colorFrom}. */
public final class SkyReader {
    private SkyReader() {}

    public static Optional<SkyConfig> read(YamlMap level, Asset file) {
        return level.has("sky") ? Optional.of(sky(level.get("sky").map(), file)) : Optional.empty();
    }

    public static Optional<Lighting> readLighting(YamlMap level, boolean hasSky) {
        YamlValue fog = level.get("fog");
        Lighting.FogColor fogColor = Lighting.FogColor.FIXED;
        if (fog.isMap() && fog.map().get("colorFrom").isPresent()) {
            YamlValue colorFrom = fog.map().get("colorFrom");
            fogColor = colorFrom.choice(Lighting.FogColor.class);
            if (fogColor == Lighting.FogColor.SKY && !hasSky) {
                colorFrom.error("is sky, but the level has no 'sky'");
            }
        }
        if (level.has("lighting") || hasSky) {
            YamlMap keys = level.get("lighting").map();
            return Optional.of(Lighting.DEFAULTS
                    .withBrightness(SkyLimits.FACTOR.read(keys.get("brightness"), 1))
                    .withNightBlue(Limit.SHARE.read(keys.get("nightBlue"), Lighting.DEFAULTS.nightBlue()))
                    .withEnvLight(envLight(keys.get("envLight").map(), hasSky))
                    .withFogColor(fogColor)
                    .withTurnsOnShadows(!level.get("shadows").isPresent()));
        }
        return Optional.empty();
    }

    private static Lighting.EnvLight envLight(YamlMap keys, boolean hasSky) {
        Lighting.EnvLight usual = Lighting.EnvLight.DEFAULTS;
        return new Lighting.EnvLight(
                Choices.read(keys.get("mode"), hasSky ? usual.mode() : Lighting.EnvLight.Mode.OFF),
                SkyLimits.FACTOR.read(keys.get("strength"), usual.strength()),
                SkyLimits.UPDATE_SECONDS.read(keys.get("updateSec"), usual.updateSeconds()));
    }

    private static SkyConfig sky(YamlMap keys, Asset file) {
        SkyConfig usual = SkyConfig.DEFAULTS;
        SkyPreset preset = Choices.read(keys.get("preset"), SkyPreset.TEMPERATE);
        ClockState clock = clock(keys);
        return usual.withClock(clock)
                .withLatitude(SkyLimits.QUARTER_TURN.read(keys.get("latitude"), usual.latitude()))
                .withAxialTilt(SkyLimits.AXIAL_TILT.read(keys.get("axialTilt"), usual.axialTilt()))
                .withSeed(Seeds.read(keys.get("seed"), usual.seed()))
                .withColors(colors(keys.get("colors").map(), preset.colors()))
                .withClouds(clouds(keys.get("clouds").map(), preset.clouds()))
                .withWind(wind(keys.get("wind").map()))
                .withBodies(BodyReader.read(keys.get("bodies")))
                .withStars(StarReader.read(keys, file, clock.calendar().daysPerYear()))
                .withDrawn(keys.get("drawn").flag(true));
    }

    private static ClockState clock(YamlMap keys) {
        ClockState usual = ClockState.DEFAULTS;
        int usualDays = usual.calendar().daysPerYear();
        int days = Math.max(1, SkyLimits.DAYS_PER_YEAR.readWhole(keys.get("daysPerYear"), usualDays));
        Limit day = new Limit(1, days);
        YamlValue time = keys.get("time");
        return new ClockState(
                        SkyLimits.YEAR.readWhole(keys.get("year"), usual.year()),
                        day.readWhole(keys.get("day"), (usual.day() - 1) * days / usualDays + 1),
                        // By its shortest digits, so that 0.3 is as near to 07:12 as a double can be.
                        Double.parseDouble(Float.toString(Limit.SHARE.read(time, (float) usual.time()))),
                        SkyLimits.DAY_MINUTES.read(keys.get("dayMinutes"), usual.dayMinutes()),
                        keys.get("paused").flag(false),
                        new ClockState.Calendar(
                                days,
                                SkyLimits.MOON_DAYS.read(
                                        keys.get("moonDays"), usual.calendar().moonDays()),
                                0),
                        day.readWhole(keys.get("birthDay"), usual.birthDay()),
                        0,
                        0)
                .withMoonPhase(Limit.SHARE.read(keys.get("moonPhase"), SkyLimits.USUAL_MOON_PHASE));
    }

    private static SkyColors colors(YamlMap keys, SkyColors usual) {
        return new SkyColors(
                tones(keys.get("day").map(), usual.day()),
                tones(keys.get("dusk").map(), usual.dusk()),
                tones(keys.get("night").map(), usual.night()),
                Colors.read(keys, "ground", usual.ground()));
    }

    private static SkyColors.Tones tones(YamlMap keys, SkyColors.Tones usual) {
        return new SkyColors.Tones(
                Colors.read(keys, "zenith", usual.zenith()),
                Colors.read(keys, "horizon", usual.horizon()),
                Colors.read(keys, "glow", usual.glow()),
                Colors.read(keys, "light", usual.light()),
                Colors.read(keys, "ambient", usual.ambient()),
                Colors.read(keys, "cloud", usual.cloud()));
    }

    private static Clouds clouds(YamlMap keys, Clouds usual) {
        return new Clouds(
                Limit.SHARE.read(keys.get("cover"), usual.cover()),
                Limit.SHARE.read(keys.get("cirrus"), usual.cirrus()),
                SkyLimits.CLOUD_SIZE.read(keys.get("size"), usual.size()),
                SkyLimits.FACTOR.read(keys.get("speed"), usual.speed()));
    }

    private static Wind wind(YamlMap keys) {
        return new Wind(
                Limit.RADIANS.read(keys.get("heading"), Wind.DEFAULTS.heading()),
                SkyLimits.WIND_SPEED.read(keys.get("speed"), Wind.DEFAULTS.speed()),
                Limit.SHARE.read(keys.get("gustiness"), Wind.DEFAULTS.gustiness()));
    }
}
