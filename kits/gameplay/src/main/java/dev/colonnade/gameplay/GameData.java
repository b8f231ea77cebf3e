package dev.colonnade.gameplay;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.gameplay.achievement.AchievementConfig;
import dev.colonnade.gameplay.character.CharacterConfig;
import dev.colonnade.gameplay.cinematic.CinematicConfig;
import dev.colonnade.gameplay.combat.CombatConfig;
import dev.colonnade.gameplay.data.CheckConfig;
import dev.colonnade.gameplay.data.Finding;
import dev.colonnade.gameplay.data.GameLevels;
import dev.colonnade.gameplay.data.GameSection;
import dev.colonnade.gameplay.dialogue.DialogueConfig;
import dev.colonnade.gameplay.flow.FlowConfig;
import dev.colonnade.gameplay.hud.HudConfig;
import dev.colonnade.gameplay.hud.WidgetPack;
import dev.colonnade.gameplay.internal.read.GameReader;
import dev.colonnade.gameplay.item.ItemCatalog;
import dev.colonnade.gameplay.language.LanguageConfig;
import dev.colonnade.gameplay.language.internal.GameLines;
import dev.colonnade.gameplay.player.PlayerConfig;
import dev.colonnade.gameplay.quest.QuestConfig;
import dev.colonnade.gameplay.script.ScriptConfig;
import dev.colonnade.gameplay.sound.AudioConfig;
import dev.colonnade.gameplay.stats.StatConfig;
import dev.colonnade.gameplay.story.StoryConfig;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.yaml.Yaml;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * All that a game declares, as one {@link GameSection} for each subject. It is {@linkplain #read read} from a YAML file, or made in
 * code from {@link #EMPTY}, or both. Immutable.
 *
 * {@snippet :
 * GameData data = GameData.read(assets.asset("game.yaml")).with(AudioConfig.EMPTY);
 * }
 */
public final class GameData {
    /** Every section with its defaults. */
    public static final GameData EMPTY = new GameData(Map.of())
            .with(GameLevels.of())
            .with(ScriptConfig.EMPTY)
            .with(AudioConfig.EMPTY)
            .with(DialogueConfig.EMPTY)
            .with(LanguageConfig.ENGLISH)
            .with(CombatConfig.EMPTY)
            .with(AchievementConfig.EMPTY)
            .with(PlayerConfig.DEFAULTS)
            .with(CharacterConfig.DEFAULTS)
            .with(ItemCatalog.EMPTY)
            .with(CinematicConfig.EMPTY)
            .with(StatConfig.EMPTY)
            .with(HudConfig.EMPTY)
            .with(CheckConfig.DEFAULTS)
            .with(StoryConfig.EMPTY)
            .with(QuestConfig.EMPTY)
            .with(FlowConfig.EMPTY);

    private final Map<Class<?>, GameSection> sections;

    private GameData(Map<Class<?>, GameSection> sections) {
        this.sections = sections;
    }

    /**
     * Reads a game's file and the levels that it names. Whether its names fit together is left to {@link #check}, since code may
     * add to it.
     *
     * @throws AssetException listing the errors of the first file that has any, each with its line and column
     */
    public static GameData read(Asset file) {
        return read(file, List.of());
    }

    /** Like {@link #read(Asset)}, for a file that uses widget types beside the kit's. */
    public static GameData read(Asset file, List<WidgetPack> packs) {
        GameData data = EMPTY;
        for (GameSection section : Yaml.read(file, root -> GameReader.read(file, root.map(), packs))) {
            data = data.with(section);
        }
        return data;
    }

    /** A copy with this section, in place of any other of its class.  */
    public GameData with(GameSection section) {
        Map<Class<?>, GameSection> changed = new LinkedHashMap<>(sections);
        changed.put(section.getClass(), section);
        return new GameData(changed);
    }

    /**
     * The section of a class.
     *
     * @throws IllegalArgumentException if it is neither the kit's nor was given to {@link #with}
     */
    public <S extends GameSection> S get(Class<S> type) {
        GameSection section = sections.get(type);
        if (section == null) {
            throw new IllegalArgumentException("The game's data has no " + type.getSimpleName());
        }
        return type.cast(section);
    }

    /** Finds unknown names and whatever else does not fit together; or if there is none, what keeps the story from being finished. */
    public List<Finding> check() {
        return new GameCheck(this).findings();
    }

    /** All that the game and the kit say to the player. Lines that are known by their words may come more than once. */
    public List<TextLine> lines() {
        return GameLines.all(new GameCheck(this).gather());
    }
}
