package dev.colonnade.gameplay;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.gameplay.achievement.internal.config.AchievementConfig;
import dev.colonnade.gameplay.character.internal.config.CharacterConfig;
import dev.colonnade.gameplay.cinematic.internal.config.CinematicConfig;
import dev.colonnade.gameplay.combat.internal.config.CombatConfig;
import dev.colonnade.gameplay.data.Finding;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueConfig;
import dev.colonnade.gameplay.flow.internal.config.FlowConfig;
import dev.colonnade.gameplay.flow.internal.config.FlowSlot;
import dev.colonnade.gameplay.hud.WidgetPack;
import dev.colonnade.gameplay.hud.internal.config.HudConfig;
import dev.colonnade.gameplay.internal.config.CheckConfig;
import dev.colonnade.gameplay.internal.config.GameLevels;
import dev.colonnade.gameplay.internal.config.GameSection;
import dev.colonnade.gameplay.internal.read.GameReader;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.language.Language;
import dev.colonnade.gameplay.language.Translation;
import dev.colonnade.gameplay.language.internal.GameLines;
import dev.colonnade.gameplay.language.internal.config.LanguageConfig;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.gameplay.quest.internal.config.QuestConfig;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.internal.config.ScriptConfig;
import dev.colonnade.gameplay.sound.internal.config.AudioConfig;
import dev.colonnade.gameplay.stats.internal.config.StatConfig;
import dev.colonnade.gameplay.story.internal.config.StoryConfig;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.yaml.Yaml;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that a game declares, as {@linkplain #read read} from its YAML file. Immutable.
 *
 * {@snippet :
 * GameData data = GameData.read(assets.asset("game.yaml"));
 * }
 */
public final class GameData {
    /** That of an empty file: every key has its default. */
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
     * add levels.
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

    /** Like {@link #read(Asset)}, for a text that code has made. Its paths start at the root of {@code assets}. */
    public static GameData parse(String yaml, AssetRoots assets) {
        return read(assets.asset(
                "data:text/yaml;base64," + Base64.getEncoder().encodeToString(yaml.getBytes(StandardCharsets.UTF_8))));
    }

    /** A copy with more levels, such as those that code has built. */
    public GameData withLevels(LevelConfig... more) {
        return with(
                new GameLevels(Stream.concat(levels().stream(), Stream.of(more)).toList()));
    }

    public List<LevelConfig> levels() {
        return get(GameLevels.class).levels();
    }

    /** The IDs of its slots, in their order. */
    public List<String> slots() {
        return get(FlowConfig.class).slots().stream().map(FlowSlot::name).toList();
    }

    /** The source first. */
    public List<Language> languages() {
        return get(LanguageConfig.class).list();
    }

    /** That of a language's code. Empty for the source, and for a language that the game lacks. */
    public Optional<Translation> translation(String code) {
        return get(LanguageConfig.class).translation(code);
    }

    /** A copy with this section, in place of the one of its class. */
    GameData with(GameSection section) {
        Map<Class<?>, GameSection> changed = new LinkedHashMap<>(sections);
        changed.put(section.getClass(), section);
        return new GameData(changed);
    }

    <S extends GameSection> S get(Class<S> type) {
        return type.cast(Objects.requireNonNull(sections.get(type)));
    }

    /** Finds unknown names and whatever else does not fit together; or if there is none, what keeps the story from being finished. */
    public List<Finding> check() {
        return new GameCheck(this).findings();
    }

    /** Like {@link #check()}, and loads the models from these roots to find the clips and bones that they lack. */
    public List<Finding> check(AssetRoots assets) {
        List<Script.Line> lines = new GameCheck(this).gather().notes(Script.Line.class);
        return Stream.concat(check().stream(), ClipCheck.findings(this, lines, assets).stream())
                .toList();
    }

    /** All that the game and the kit say to the player. Lines that are known by their words may come more than once. */
    public List<TextLine> lines() {
        return GameLines.all(new GameCheck(this).gather());
    }
}
