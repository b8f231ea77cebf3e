package dev.colonnade.gameplay.quest.internal.entity;

import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.quest.internal.config.QuestStage;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * How far a quest has come.
 *
 * @param counts of its stage's goals, by what each asks for
 * @param trail the stages that it has been at, each once, the latest last
 */
public record QuestState(int stage, QuestStatus status, Map<String, Integer> counts, List<Integer> trail) {
    public static final QuestState UNSTARTED = new QuestState(0, QuestStatus.UNSTARTED, Map.of(), List.of());

    public int count(String goal) {
        return counts.getOrDefault(goal, 0);
    }

    public QuestState withCount(String goal, int count) {
        Map<String, Integer> changed = new TreeMap<>(counts);
        changed.put(goal, count);
        return new QuestState(stage, status, changed, trail);
    }

    public QuestState at(QuestStage next) {
        Stream<Integer> earlier = trail.stream().filter(n -> n != next.n());
        return new QuestState(
                next.n(),
                next.ends(),
                Map.of(),
                Stream.concat(earlier, Stream.of(next.n())).toList());
    }

    public QuestState ended(QuestStatus how) {
        return new QuestState(stage, how, counts, trail);
    }
}
