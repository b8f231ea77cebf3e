package dev.colonnade.gameplay.quest.internal;

import dev.colonnade.ecs.Resource;
import dev.colonnade.gameplay.quest.internal.entity.PlayerQuests;
import dev.colonnade.gameplay.quest.internal.entity.QuestState;
import java.util.Map;

/** The world's quests, which go from level to level, in the form of a {@link PlayerQuests}. */
@Resource
public record WorldQuests(Map<String, QuestState> states, long digest) {}
