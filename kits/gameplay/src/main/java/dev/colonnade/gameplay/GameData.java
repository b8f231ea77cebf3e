package dev.colonnade.gameplay;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.gameplay.achievement.AchievementPlan;
import dev.colonnade.gameplay.character.Characters;
import dev.colonnade.gameplay.cinematic.CinematicConfig;
import dev.colonnade.gameplay.combat.MoveSet;
import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.Finding;
import dev.colonnade.gameplay.data.GameLevels;
import dev.colonnade.gameplay.data.Section;
import dev.colonnade.gameplay.dialogue.DialogueTrees;
import dev.colonnade.gameplay.flow.FlowConfig;
import dev.colonnade.gameplay.hud.HudPlan;
import dev.colonnade.gameplay.hud.WidgetPack;
import dev.colonnade.gameplay.interaction.ObjectScripts;
import dev.colonnade.gameplay.internal.read.GameReader;
import dev.colonnade.gameplay.item.ItemCatalog;
import dev.colonnade.gameplay.language.GameLines;
import dev.colonnade.gameplay.language.LanguagePlan;
import dev.colonnade.gameplay.lint.Lint;
import dev.colonnade.gameplay.lint.LintOptions;
import dev.colonnade.gameplay.player.PlayerConfig;
import dev.colonnade.gameplay.quest.QuestPlan;
import dev.colonnade.gameplay.script.ScriptLibrary;
import dev.colonnade.gameplay.sound.AudioPlan;
import dev.colonnade.gameplay.stats.StatPlan;
import dev.colonnade.gameplay.story.StoryPlan;
import dev.colonnade.gameplay.text.Line;
import dev.colonnade.yaml.Yaml;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * All that a game declares, as one {@link Section} for each subject. It is {@linkplain #read read} from a YAML file, or made in
 * code from {@link #EMPTY}, or both. Immutable.
 *
 * {@snippet :
 * GameData data = GameData.read(assets.asset("game.yaml")).with(AudioPlan.EMPTY);
 * }
 */
public final class GameData {
    /** Every section with its defaults. */
    public static final GameData EMPTY = new GameData(Map.of())
            .with(GameLevels.of())
            .with(ScriptLibrary.EMPTY)
            .with(AudioPlan.EMPTY)
            .with(new LevelAssets())
            .with(new ObjectScripts())
            .with(DialogueTrees.EMPTY)
            .with(LanguagePlan.ENGLISH)
            .with(MoveSet.EMPTY)
            .with(AchievementPlan.EMPTY)
            .with(PlayerConfig.DEFAULTS)
            .with(Characters.DEFAULTS)
            .with(ItemCatalog.EMPTY)
            .with(CinematicConfig.EMPTY)
            .with(StatPlan.EMPTY)
            .with(HudPlan.EMPTY)
            .with(LintOptions.DEFAULTS)
            .with(StoryPlan.EMPTY)
            .with(QuestPlan.EMPTY)
            .with(FlowConfig.EMPTY);

    private final Map<Class<?>, Section> sections;

    private GameData(Map<Class<?>, Section> sections) {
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
        for (Section section : Yaml.read(file, root -> GameReader.read(file, root.map(), packs))) {
            data = data.with(section);
        }
        return data;
    }

    /** A copy with this section, in place of any other of its class. A game's own sections are checked with the kit's. */
    public GameData with(Section section) {
        Map<Class<?>, Section> changed = new LinkedHashMap<>(sections);
        changed.put(section.getClass(), section);
        return new GameData(changed);
    }

    /**
     * The section of a class.
     *
     * @throws IllegalArgumentException if it is neither the kit's nor was given to {@link #with}
     */
    public <S extends Section> S get(Class<S> type) {
        Section section = sections.get(type);
        if (section == null) {
            throw new IllegalArgumentException("The game's data has no " + type.getSimpleName());
        }
        return type.cast(section);
    }

    /** Finds unknown names and whatever else does not fit together; or if there is none, what keeps the story from being finished. */
    public List<Finding> check() {
        Checker parts = checkParts();
        return Stream.concat(parts.findings().stream(), checkStory(parts).stream())
                .toList();
    }

    /**
     * Logs the findings. A game that cannot be finished yet must still run, so only the others' errors are thrown.
     *
     * @throws AssetException listing those
     */
    void requireRunnable() {
        Checker parts = checkParts();
        Finding.report(parts.findings());
        checkStory(parts).forEach(Finding::log);
    }

    private Checker checkParts() {
        Checker checker = gather();
        sections.values().forEach(section -> section.checkWhole(checker));
        return checker;
    }

    private List<Finding> checkStory(Checker parts) {
        Checker found = new Checker(parts.levels());
        if (parts.findings().stream().noneMatch(Finding::isError)) {
            new Lint(
                            get(StoryPlan.class),
                            get(QuestPlan.class),
                            get(DialogueTrees.class),
                            get(ItemCatalog.class),
                            get(FlowConfig.class),
                            get(LintOptions.class))
                    .run(parts, found);
        }
        return found.findings();
    }

    /** All that the game and the kit say to the player. Lines that are known by their words may come more than once. */
    public List<Line> lines() {
        return GameLines.all(gather());
    }

    private Checker gather() {
        Checker checker = new Checker(get(GameLevels.class).levels());
        sections.values().forEach(section -> section.check(checker));
        return checker;
    }
}
