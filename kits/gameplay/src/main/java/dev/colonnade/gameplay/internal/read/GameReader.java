package dev.colonnade.gameplay.internal.read;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.gameplay.hud.WidgetPack;
import dev.colonnade.gameplay.internal.config.GameLevels;
import dev.colonnade.gameplay.internal.config.GameSection;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.ArrayList;
import java.util.List;

/** The top-level keys of a game's file. */
public final class GameReader {
    private GameReader() {}

    /** Reads the levels that the file names too. */
    public static List<GameSection> read(Asset file, YamlMap game, List<WidgetPack> packs) {
        List<GameSection> sections = new ArrayList<>();
        sections.add(new GameLevels(levels(game.get("levels"), file)));
        sections.add(ScriptReader.library(game));

        sections.add(SoundReader.read(game.get("audioPlan"), file));

        sections.add(PlayerReader.read(game, file));

        sections.add(MoveReader.read(game, file));

        sections.add(CharacterReader.read(game, file));

        sections.add(CinematicReader.read(game.get("cinematics")));

        sections.add(HudReader.read(game, file, packs));

        sections.add(FlowReader.read(game));

        sections.add(ItemReader.read(game, file));

        sections.add(StatReader.read(game));

        YamlMap story = game.get("story").map();
        sections.add(StoryReader.read(story));
        sections.add(QuestReader.read(story.get("quests"), game.get("objectives")));

        sections.add(DialogueReader.read(game.get("dialogueTrees"), file));
        sections.add(LanguageReader.read(game.get("languages"), file));

        sections.add(AchievementReader.read(game.get("achievements")));

        sections.add(LintReader.read(game.get("checks")));
        return sections;
    }

    private static List<LevelConfig> levels(YamlValue paths, Asset file) {
        List<LevelConfig> levels = new ArrayList<>();
        for (YamlValue path : paths.list()) {
            try {
                levels.add(LevelConfig.read(file.resolve(Located.read(path).value())));
            } catch (AssetException e) {
                path.error("names a level that cannot be read:\n" + e.getMessage());
            }
        }
        return levels;
    }
}
