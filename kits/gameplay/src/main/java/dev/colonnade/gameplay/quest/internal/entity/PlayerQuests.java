package dev.colonnade.gameplay.quest.internal.entity;

import dev.colonnade.ecs.Component;
import dev.colonnade.gameplay.quest.Quests;
import java.util.Map;

/**
 * A player's quests by name. Only the kit writes it; read it through {@link Quests}.
 *
 * @param digest differs when they do
 */
@Component
public record PlayerQuests(Map<String, QuestState> states, long digest) {}
