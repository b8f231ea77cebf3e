package dev.colonnade.gameplay.character.internal;

import dev.colonnade.animation.AnimationEvents;
import dev.colonnade.gameplay.character.internal.config.CharacterConfig;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;

/** Checks the events that a game adds to its clips. */
public final class CharacterCheck {
    private CharacterCheck() {}

    public static void check(CharacterConfig config, Checker checker) {
        for (CharacterConfig.Event event : config.events()) {
            boolean needsName =
                    event.kind() == AnimationEvents.Kind.SOUND || event.kind() == AnimationEvents.Kind.STORY;
            if (needsName && event.name().isBlank()) {
                checker.error(
                        "badEvent", event.clip().source(), "a " + Spelling.of(event.kind()) + " event needs a 'name'");
            } else if (event.kind() == AnimationEvents.Kind.SOUND) {
                checker.refer(
                        NameKind.SOUND, new Located(event.name(), event.clip().source()));
            }
        }
    }
}
