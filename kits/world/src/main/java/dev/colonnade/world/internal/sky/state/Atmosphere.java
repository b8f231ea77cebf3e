package dev.colonnade.world.internal.sky.state;

import dev.colonnade.mesh.Color;
import dev.colonnade.world.internal.Noise;
import dev.colonnade.world.internal.sky.model.Firmament;
import dev.colonnade.world.sky.Clouds;
import dev.colonnade.world.sky.SkyColors;
import dev.colonnade.world.sky.SkyConfig;
import dev.colonnade.world.sky.Wind;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** The colours, the clouds, the wind and the ambient light: as they were last set, and on their way there. */
public record Atmosphere(
        SkyColors colors, Fade colorFade, Clouds clouds, Fade cloudFade, Wind wind, Fade windFade, Fade ambientFade) {
    /** In {@link #colorFade}, the numbers of one time of day. The ground's follow those of the day, the dusk and the night. */
    public static final int TONE_NUMBERS = 18;

    /** An override's colour times its weight, and the weight. */
    static final List<Float> NO_AMBIENT = List.of(0f, 0f, 0f, 0f);

    static Atmosphere of(SkyConfig config) {
        return new Atmosphere(
                config.colors(),
                Fade.at(numbers(config.colors())),
                config.clouds(),
                Fade.at(numbers(config.clouds())),
                config.wind(),
                Fade.at(numbers(config.wind())),
                Fade.at(NO_AMBIENT));
    }

    Atmosphere with(SkyColors next, double now, float seconds) {
        Fade fade = colorFade.towards(numbers(next), now, seconds);
        return new Atmosphere(next, fade, clouds, cloudFade, wind, windFade, ambientFade);
    }

    Atmosphere with(Clouds next, double now, float seconds) {
        Fade fade = cloudFade.towards(numbers(next), now, seconds);
        return new Atmosphere(colors, colorFade, next, fade, wind, windFade, ambientFade);
    }

    Atmosphere with(Wind next, double now, float seconds) {
        Fade fade = windFade.towards(numbers(next), now, seconds);
        return new Atmosphere(colors, colorFade, clouds, cloudFade, next, fade, ambientFade);
    }

    Atmosphere withAmbient(List<Float> next, double now, float seconds) {
        Fade fade = ambientFade.towards(next, now, seconds);
        return new Atmosphere(colors, colorFade, clouds, cloudFade, wind, windFade, fade);
    }

    /** Stores the wind's velocity without gusts. */
    public Vector2f steadyWind(double now, Vector2f result) {
        return result.set(windFade.get(0, now), windFade.get(1, now));
    }

    /** Stores it with them. They push along it, and a third as hard across it. */
    public Vector2f gustingWind(long seed, double now, Vector2f result) {
        float x = windFade.get(0, now);
        float z = windFade.get(1, now);
        float gustiness = windFade.get(2, now);
        float along = 1 + gustiness * gust(seed, now);
        float across = gustiness * gust(seed + 7, now) / 3;
        return result.set(x * along - z * across, z * along + x * across);
    }

    private static float gust(long seed, double now) {
        return Math.clamp(2 * Noise.layered(seed, now / 7, 0.5, 2), -1, 1);
    }

    private static List<Float> numbers(SkyColors colors) {
        Stream<Color> tones = Stream.of(colors.day(), colors.dusk(), colors.night())
                .flatMap(at -> Stream.of(at.zenith(), at.horizon(), at.glow(), at.light(), at.ambient(), at.cloud()));
        return Stream.concat(tones, Stream.of(colors.ground()))
                .flatMap(color -> Stream.of(color.r(), color.g(), color.b()))
                .toList();
    }

    private static List<Float> numbers(Clouds clouds) {
        return List.of(clouds.cover(), clouds.cirrus(), clouds.size(), clouds.speed());
    }

    private static List<Float> numbers(Wind wind) {
        Vector3f way = Firmament.fromBearing(wind.heading(), 0, new Vector3f());
        return List.of(way.x * wind.speed(), way.z * wind.speed(), wind.gustiness());
    }
}
