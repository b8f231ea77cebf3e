package dev.colonnade.gameplay;

import dev.colonnade.asset.AssetException;
import dev.colonnade.gameplay.achievement.internal.AchievementCheck;
import dev.colonnade.gameplay.achievement.internal.config.AchievementConfig;
import dev.colonnade.gameplay.character.internal.CharacterCheck;
import dev.colonnade.gameplay.character.internal.config.CharacterConfig;
import dev.colonnade.gameplay.cinematic.internal.CinematicCheck;
import dev.colonnade.gameplay.cinematic.internal.config.CinematicConfig;
import dev.colonnade.gameplay.combat.internal.CombatCheck;
import dev.colonnade.gameplay.combat.internal.config.CombatConfig;
import dev.colonnade.gameplay.data.Finding;
import dev.colonnade.gameplay.dialogue.internal.TreeCheck;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueConfig;
import dev.colonnade.gameplay.flow.internal.FlowCheck;
import dev.colonnade.gameplay.flow.internal.config.FlowConfig;
import dev.colonnade.gameplay.hud.internal.HudCheck;
import dev.colonnade.gameplay.hud.internal.config.HudConfig;
import dev.colonnade.gameplay.interaction.internal.ObjectCheck;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.internal.check.LevelCheck;
import dev.colonnade.gameplay.internal.check.ScriptCheck;
import dev.colonnade.gameplay.internal.config.CheckConfig;
import dev.colonnade.gameplay.internal.config.GameLevels;
import dev.colonnade.gameplay.internal.lint.Lint;
import dev.colonnade.gameplay.item.internal.CatalogCheck;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.language.internal.LineChecks;
import dev.colonnade.gameplay.language.internal.config.LanguageConfig;
import dev.colonnade.gameplay.player.internal.PlayerCheck;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.gameplay.quest.internal.QuestCheck;
import dev.colonnade.gameplay.quest.internal.config.QuestConfig;
import dev.colonnade.gameplay.script.internal.config.ScriptConfig;
import dev.colonnade.gameplay.sound.internal.SoundSetup;
import dev.colonnade.gameplay.sound.internal.config.AudioConfig;
import dev.colonnade.gameplay.stats.internal.StatCheck;
import dev.colonnade.gameplay.stats.internal.config.StatConfig;
import dev.colonnade.gameplay.story.internal.StoryCheck;
import dev.colonnade.gameplay.story.internal.VariableCheck;
import dev.colonnade.gameplay.story.internal.config.StoryConfig;
import java.util.List;
import java.util.stream.Stream;

/** Runs the checks of all of a game's sections. */
record GameCheck(GameData data) {
    private static final System.Logger LOG = System.getLogger(Finding.class.getName());

    List<Finding> findings() {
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
        checkStory(parts).forEach(finding -> LOG.log(System.Logger.Level.WARNING, finding.toString()));
    }

    /** Checks each section by itself. Their order is that of the lines in an export. */
    Checker gather() {
        Checker checker = new Checker(data.get(GameLevels.class).levels());
        LevelCheck.check(data.get(GameLevels.class), checker);
        ScriptCheck.check(data.get(ScriptConfig.class), checker);
        SoundSetup.check(data.get(AudioConfig.class), checker);
        LevelAssets.check(checker);
        ObjectCheck.check(checker);
        TreeCheck.check(data.get(DialogueConfig.class), checker);
        LineChecks.check(data.get(LanguageConfig.class), checker);
        CombatCheck.check(data.get(CombatConfig.class), checker);
        AchievementCheck.check(data.get(AchievementConfig.class), checker);
        PlayerCheck.check(data.get(PlayerConfig.class), checker);
        CharacterCheck.check(data.get(CharacterConfig.class), checker);
        new CatalogCheck(data.get(ItemCatalog.class), checker).definitions();
        CinematicCheck.check(data.get(CinematicConfig.class), checker);
        StatCheck.check(data.get(StatConfig.class), checker);
        HudCheck.check(data.get(HudConfig.class), checker);
        StoryCheck.check(data.get(StoryConfig.class), checker);
        QuestCheck.check(data.get(QuestConfig.class), checker);
        FlowCheck.check(data.get(FlowConfig.class), checker);
        return checker;
    }

    private Checker checkParts() {
        Checker checker = gather();
        LineChecks.checkWhole(data.get(LanguageConfig.class), checker);
        new CatalogCheck(data.get(ItemCatalog.class), checker).actions();
        StatCheck.checkWhole(data.get(StatConfig.class), checker);
        VariableCheck.checkWhole(data.get(StoryConfig.class), checker);
        QuestCheck.checkWhole(data.get(QuestConfig.class), checker);
        return checker;
    }

    private List<Finding> checkStory(Checker parts) {
        Checker found = new Checker(parts.levels());
        if (parts.findings().stream().noneMatch(Finding::isError)) {
            new Lint(
                            data.get(StoryConfig.class),
                            data.get(QuestConfig.class),
                            data.get(DialogueConfig.class),
                            data.get(ItemCatalog.class),
                            data.get(FlowConfig.class),
                            data.get(CheckConfig.class))
                    .run(parts, found);
        }
        return found.findings();
    }
}
