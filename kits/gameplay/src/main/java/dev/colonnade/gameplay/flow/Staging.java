package dev.colonnade.gameplay.flow;

import dev.colonnade.audio.AudioManager;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.cinematic.Cinematics;
import dev.colonnade.gameplay.sound.AudioPlan;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives the current slot its widgets, its music and its backdrop. None of that is state, so a loaded game needs it too. */
final class Staging {
    private static final float MUSIC_FADE_SECONDS = 1;

    private final Engine engine;
    private final Cinematics cinematics;
    private final AudioPlan sounds;
    private final Consumer<List<String>> widgets;
    private @Nullable SoundConfig music;

    Staging(Engine engine, Cinematics cinematics, AudioPlan sounds, Consumer<List<String>> widgets) {
        this.engine = engine;
        this.cinematics = cinematics;
        this.sounds = sounds;
        this.widgets = widgets;
    }

    void show(FlowSlot slot) {
        showWidgets(slot.widgets());
        cinematics.setBackdrop(slot.backdrop() == null ? null : slot.backdrop().value());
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
            audio.playMusic(piece.channel(AudioManager.MUSIC).loop(true), MUSIC_FADE_SECONDS);
        }
    }
}
