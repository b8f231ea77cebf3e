package dev.colonnade.gameplay.quest;

import java.util.List;

/** A player's journal, by status. */
public record QuestLog(List<JournalEntry> active, List<JournalEntry> finished, List<JournalEntry> failed) {}
