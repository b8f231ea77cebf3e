package dev.colonnade.world.internal.weather;

import dev.colonnade.audio.Playback;
import dev.colonnade.audio.Sound;
import dev.colonnade.audio.Soundscape;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.world.internal.Noise;
import dev.colonnade.world.weather.Weather;
import dev.colonnade.world.weather.WeatherConfig;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Plays the rain and the thunder as the scene's camera hears them. It follows the steps, and ignores those that are replayed. */
final class WeatherSound implements SimulationService {
    /** Thunder from this far is half as loud as from near by. */
    private static final float HALF_LOUD_METRES = 800;

    private record Peal(long tick, String sound, float distance) {}

    private record Parts(Simulation simulation, WeatherService weather, LightningStrokesView strokes) {}

    private final List<Peal> peals = new ArrayList<>();

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

    private @Nullable Soundscape soundscape;
    private @Nullable Scene scene;
    private WeatherConfig.Audio names = WeatherConfig.Audio.NONE;
    private @Nullable Sound rain;
    private @Nullable Playback raining;
    private long heardTick = LightningStrokes.NEVER;
    private long stepsRun;

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        parts = new Parts(
                simulation,
                (WeatherService) simulation.service(Weather.class),
                simulation.resourceView(LightningStrokesView.class));
    }

    /** It stays silent in a game with no audio, and in a copy of the simulation. */
    void listen(WeatherConfig.Audio audio) {
        names = audio;
        scene = Scene.of(parts.simulation);
        soundscape = audio.equals(WeatherConfig.Audio.NONE)
                ? null
                : Soundscape.of(parts.simulation).orElse(null);
    }

    @Override
    public void settle() {
        if (soundscape == null || scene == null || parts.simulation.isReplaying()) {
            return;
        }
        Vector3fc ear = scene.camera().position();
        if (names.rain() != null) {
            rain = rain == null ? soundscape.sound(names.rain()) : rain;
            patter(rain, parts.weather.rainAt(ear.x(), ear.z()));
        }
        // Its own count, which a restore does not turn back.
        stepsRun++;
        long struck = parts.strokes.latestTick();
        if (struck == parts.simulation.tick() - 1
                && struck != heardTick
                && !names.thunder().isEmpty()) {
            heardTick = struck;
            await(parts.strokes.get().latest(), ear);
        }
        for (int i = peals.size() - 1; i >= 0; i--) {
            if (peals.get(i).tick() <= stepsRun) {
                Peal peal = peals.remove(i);
                float nearness = HALF_LOUD_METRES / (HALF_LOUD_METRES + peal.distance());
                Playback playback = soundscape.sound(peal.sound()).play();
                playback.setVolume(nearness);
                playback.setPitch(0.7f + 0.3f * nearness);
            }
        }
    }

    private void patter(Sound loop, float amount) {
        if (amount > 0) {
            raining = raining != null && raining.isPlaying() ? raining : loop.play();
            raining.setVolume(amount);
        } else if (raining != null) {
            raining.stop();
            raining = null;
        }
    }

    private void await(LightningStrokes.Stroke stroke, Vector3fc ear) {
        float distance = ear.distance((float) stroke.x(), (float) stroke.y(), (float) stroke.z());
        if (distance <= Lightning.EARSHOT_METRES) {
            long delay = Math.round(distance / Weather.SPEED_OF_SOUND / parts.simulation.stepSeconds());
            int choice =
                    Math.floorMod(Noise.mix(stroke.tick(), 0), names.thunder().size());
            peals.add(new Peal(stepsRun + delay, names.thunder().get(choice), distance));
        }
    }
}
