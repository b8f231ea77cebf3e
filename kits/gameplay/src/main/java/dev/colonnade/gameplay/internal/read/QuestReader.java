package dev.colonnade.gameplay.internal.read;

import dev.colonnade.gameplay.quest.GoalKind;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.quest.internal.config.LevelObjectives;
import dev.colonnade.gameplay.quest.internal.config.Objective;
import dev.colonnade.gameplay.quest.internal.config.Quest;
import dev.colonnade.gameplay.quest.internal.config.QuestConfig;
import dev.colonnade.gameplay.quest.internal.config.QuestGoal;
import dev.colonnade.gameplay.quest.internal.config.QuestStage;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.ArrayList;
import java.util.List;

/** The keys {@code story.quests} and {@code objectives}. */
final class QuestReader {
    private static final int MOST = 9_999_999;

    private QuestReader() {}

    static QuestConfig read(YamlValue quests, YamlValue objectives) {
        return new QuestConfig(Values.named(quests, QuestReader::quest), Values.named(objectives, QuestReader::level));
    }

    private static Quest quest(Located id, YamlValue value) {
        YamlMap keys = value.map();
        String place = "quests." + id.value();
        List<QuestStage> stages = new ArrayList<>();
        for (YamlValue stage : keys.get("stages").list()) {
            stages.add(
                    stage(stage, place, stages.isEmpty() ? 1 : stages.getLast().n() + 1));
        }
        return new Quest(
                id,
                LineReader.read(value, "title", place, ""),
                Values.choice(keys.get("scope"), StoryScope.PLAYER),
                stages,
                ScriptReader.script(keys.get("onComplete")),
                ScriptReader.script(keys.get("onFail")),
                Values.optional(keys.get("failIf"), ConditionReader::read));
    }

    private static QuestStage stage(YamlValue value, String quest, int following) {
        YamlMap keys = value.map();
        int n = count(keys.get("n"), following);
        boolean completes = keys.get("completes").flag(false);
        boolean fails = keys.get("fails").flag(false);
        if (completes && fails) {
            keys.get("fails").error("cannot be given beside 'completes'");
        }
        List<QuestGoal> goals = new ArrayList<>();
        for (YamlValue goal : keys.get("goals").list()) {
            goals.add(goal(goal, quest + "." + n + ".goal" + (goals.size() + 1)));
        }
        QuestStatus ends = completes ? QuestStatus.FINISHED : fails ? QuestStatus.FAILED : QuestStatus.ACTIVE;
        return new QuestStage(
                n, LineReader.read(value, "journal", quest + "." + n, ""), goals, count(keys.get("next"), 0), ends);
    }

    private static QuestGoal goal(YamlValue value, String place) {
        YamlMap keys = value.map();
        return new QuestGoal(
                keys.get("kind").choice(GoalKind.class),
                count(keys.get("count"), 1),
                LineReader.read(value, "label", place, ""),
                Values.optional(keys.get("model"), Located::read),
                keys.get("sameKind").flag(false),
                Values.optional(keys.get("group"), Located::read),
                Values.optional(keys.get("item"), Located::read),
                Values.optional(keys.get("area"), Located::read),
                ConditionReader.read(keys.get("if")));
    }

    private static LevelObjectives level(Located level, YamlValue value) {
        YamlMap keys = value.map();
        return new LevelObjectives(
                level,
                Values.named(keys.get("goals"), (id, goal) -> objective(id, goal, "objectives." + level.value())),
                ScriptReader.script(keys.get("onComplete")),
                ScriptReader.script(keys.get("onFail")));
    }

    private static Objective objective(Located id, YamlValue value, String place) {
        YamlMap keys = value.map();
        return new Objective(
                id,
                goal(value, place + "." + id.value()),
                keys.get("optional").flag(false),
                Values.positive(keys.get("within"), 0),
                Values.optional(keys.get("failIf"), ConditionReader::read));
    }

    private static int count(YamlValue value, int otherwise) {
        return value.isPresent() ? Math.max(1, (int) value.whole(1, MOST)) : otherwise;
    }
}
