package dev.colonnade.gameplay.flow.internal;

import dev.colonnade.audio.AudioManager;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.flow.internal.config.FlowSlot;
import dev.colonnade.gameplay.sound.internal.config.AudioConfig;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives the current slot its widgets, its music and its backdrop. None of that is state, so a loaded game needs it too. */
public final class SlotPresenter {
    private static final float MUSIC_FADE_SECONDS = 1;

    private final Engine engine;
    private final Consumer<@Nullable String> backdrop;
    private final AudioConfig sounds;
    private final Consumer<List<String>> widgets;
    private @Nullable SoundConfig music;

    /**
     * Shows nothing yet.
     *
     * @param backdrop takes the name of a shot, or null for none
     * @param widgets shows these top-level widgets and no others
     */
    public SlotPresenter(
            Engine engine, Consumer<@Nullable String> backdrop, AudioConfig sounds, Consumer<List<String>> widgets) {
        this.engine = engine;
        this.backdrop = backdrop;
        this.sounds = sounds;
        this.widgets = widgets;
    }

    public void show(FlowSlot slot) {
        showWidgets(slot.widgets());
        backdrop.accept(slot.backdrop() == null ? null : slot.backdrop().value());
        SoundConfig wanted = slot.bgm() == null ? null : sounds.find(slot.bgm().value());
        if (!Objects.equals(wanted, music)) {
            music = wanted;
            engine.audio().ifPresent(audio -> play(wanted, audio));
        }
    }

    void showWidgets(List<Located> ids) {
        widgets.accept(ids.stream().map(Located::value).toList());
    }

    private static void play(@Nullable SoundConfig piece, AudioManager audio) {
        if (piece == null) {
            audio.stopMusic(MUSIC_FADE_SECONDS);
        } else {
            audio.playMusic(piece.withChannel(AudioManager.MUSIC).withLoop(true), MUSIC_FADE_SECONDS);
        }
    }
}
