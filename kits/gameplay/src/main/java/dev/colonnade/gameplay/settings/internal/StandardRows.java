package dev.colonnade.gameplay.settings.internal;

import dev.colonnade.audio.AudioManager;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.player.LookSettings;
import dev.colonnade.gameplay.settings.Settings;
import dev.colonnade.gameplay.sound.internal.config.AudioConfig;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.render.Quality;
import dev.colonnade.render.Window;
import dev.colonnade.render.WindowMode;
import dev.colonnade.scene.Scene;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/** The settings of every game. */
final class StandardRows {
    private static final List<Float> SCALES = List.of(0.75f, 0.9f, 1f, 1.1f, 1.25f, 1.5f);

    private final PlayerSettings settings;
    private final Engine engine;
    private Quality quality;
    private LookSettings look;

    private StandardRows(PlayerSettings settings, Engine engine) {
        this.settings = settings;
        this.engine = engine;
        quality = engine.scene().graphics().quality();
        look = LookSettings.of(engine.input());
    }

    static void addTo(PlayerSettings settings, Engine engine, Ui ui) {
        StandardRows rows = new StandardRows(settings, engine);
        engine.audio().ifPresent(rows::addVolumes);
        engine.window().ifPresent(rows::addWindow);
        rows.addQuality();
        rows.addScale(ui);
        rows.addLook();
    }

    private void addVolumes(AudioManager audio) {
        addVolume(
                "master",
                "Master volume",
                audio::playerMasterVolume,
                value -> audio.setPlayerMasterVolume((float) value));
        for (String channel : audio.channels()) {
            addVolume(
                    "channel." + channel,
                    channel.equals(AudioConfig.EFFECTS) ? "Effects" : Words.of(channel),
                    () -> audio.playerVolume(channel),
                    value -> audio.setPlayerVolume(channel, (float) value));
        }
    }

    /** The engine keeps the player's volumes itself. */
    private void addVolume(String key, String label, DoubleSupplier current, DoubleConsumer apply) {
        settings.add(new PlayerSettings.Entry(
                Settings.SOUND, Setting.slider(key, label, 0, 1, 0.05, current, apply), 1, false));
    }

    private void addWindow(Window window) {
        addGraphics(ofEnum("windowMode", "Window mode", WindowMode.values(), window::mode, window::setMode));
        addGraphics(Setting.toggle("vsync", "Vertical sync", window::hasVsync, window::setVsync));
    }

    private void addQuality() {
        Quality.Level[] levels = Quality.Level.values();
        addGraphics(ofEnum(
                "shadows", "Shadows", levels, () -> quality.shadows(), level -> use(quality.withShadows(level))));
        addGraphics(Setting.choice(
                "antialiasing",
                "Antialiasing",
                List.of(0, 1, 2, 4, 8),
                StandardRows::samples,
                count -> Words.of(samples(count)),
                () -> quality.samples(),
                count -> use(quality.withSamples(count))));
        addGraphics(ofEnum(
                "effects", "Effects", levels, () -> quality.effects(), level -> use(quality.withEffects(level))));
        engine.onBind(simulation -> Scene.of(simulation).graphics().setQuality(quality));
    }

    /** A choice and not a slider, which would move away under the mouse. */
    private void addScale(Ui ui) {
        Supplier<Float> nearest = () -> {
            Float best = SCALES.getFirst();
            for (int i = 1; i < SCALES.size(); i++) {
                best = Math.abs(SCALES.get(i) - ui.scale()) < Math.abs(best - ui.scale()) ? SCALES.get(i) : best;
            }
            return best;
        };
        Function<Float, String> percent = scale -> Setting.percent(scale);
        addGraphics(Setting.choice("uiScale", "Interface size", SCALES, percent, percent, nearest, ui::setScale));
    }

    private void addLook() {
        settings.add(
                Settings.CONTROLS,
                Setting.slider(
                        "lookSensitivity",
                        "Look sensitivity",
                        0.1,
                        3,
                        0.1,
                        () -> look.sensitivity(),
                        value -> use(new LookSettings((float) value, look.invertY()))));
        settings.add(
                Settings.CONTROLS,
                Setting.toggle(
                        "invertLook",
                        "Invert looking up and down",
                        () -> look.invertY(),
                        on -> use(new LookSettings(look.sensitivity(), on))));
    }

    private void addGraphics(Setting setting) {
        settings.add(Settings.GRAPHICS, setting);
    }

    private void use(Quality chosen) {
        quality = chosen;
        engine.scene().graphics().setQuality(chosen);
    }

    private void use(LookSettings chosen) {
        look = chosen;
        chosen.applyTo(engine.input());
    }

    private static String samples(int count) {
        return count == 0 ? "auto" : count == 1 ? "off" : count + "x";
    }

    private static <E extends Enum<E>> Setting ofEnum(
            String key, String label, E[] constants, Supplier<E> current, Consumer<E> apply) {
        return Setting.choice(
                key,
                label,
                List.of(constants),
                Spelling::of,
                constant -> Words.of(Spelling.of(constant)),
                current,
                apply);
    }
}
