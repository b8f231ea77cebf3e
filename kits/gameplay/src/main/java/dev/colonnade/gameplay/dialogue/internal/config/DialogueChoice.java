package dev.colonnade.gameplay.dialogue.internal.config;

import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;
import org.jspecify.annotations.Nullable;

/**
 * A choice that the player has at a line.
 *
 * @param when the condition under which it is offered
 * @param next the node that follows, or null to end the conversation
 */
public record DialogueChoice(
        Condition when,
        TextLine line,
        Script actions,
        @Nullable Located next) {}
