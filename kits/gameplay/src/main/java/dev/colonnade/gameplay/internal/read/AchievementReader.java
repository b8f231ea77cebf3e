package dev.colonnade.gameplay.internal.read;

import dev.colonnade.gameplay.achievement.internal.config.Achievement;
import dev.colonnade.gameplay.achievement.internal.config.AchievementConfig;
import dev.colonnade.gameplay.internal.story.KitEvent;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The key {@code achievements}. */
final class AchievementReader {
    private AchievementReader() {}

    static AchievementConfig read(YamlValue section) {
        return new AchievementConfig(Values.named(section, AchievementReader::achievement));
    }

    private static Achievement achievement(Located id, YamlValue value) {
        YamlMap keys = value.map();
        String place = "achievements." + id.value();
        Located.read(keys.get("title"));
        TextLine title = LineReader.read(value, "title", place, "");
        TextLine description = new TextLine(
                title.id() + ".description",
                title.isIdGiven(),
                keys.get("description").text(""),
                place + ".description",
                "",
                title.note(),
                title.position());
        YamlValue count = keys.get("count");
        return new Achievement(
                id,
                title,
                description,
                trigger(keys),
                count.isPresent() ? Math.clamp(count.whole(1, Integer.MAX_VALUE), 1, Integer.MAX_VALUE) : 1,
                keys.get("hidden").flag(false),
                Values.list(keys.get("unlocks"), Located::read));
    }

    private static Achievement.@Nullable Trigger trigger(YamlMap keys) {
        if (!keys.get("on").isPresent()) {
            Stream.of("if", "count", "group", "anyone", "addAmounts")
                    .filter(keys::has)
                    .forEach(key -> keys.get(key).error("needs an event to be given with 'on'"));
            return null;
        }
        Located event = Located.read(keys.get("on"));
        return new Achievement.Trigger(
                event,
                StoryReader.subject(event, keys),
                event.value().equals(KitEvent.GROUP_CLEARED.event())
                        ? ""
                        : keys.get("group").text(""),
                ConditionReader.read(keys.get("if")),
                keys.get("anyone").flag(false),
                keys.get("addAmounts").flag(false));
    }
}
