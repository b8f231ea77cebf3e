package dev.colonnade.gameplay.achievement.internal;

import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.achievement.Achievements;
import dev.colonnade.gameplay.achievement.UserProfile;
import dev.colonnade.gameplay.flow.internal.config.FlowConfig;
import dev.colonnade.gameplay.flow.internal.config.FlowSlot;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.language.Language;
import dev.colonnade.gameplay.language.Languages;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives a HUD the paths {@code achievements}, {@code achievement}, {@code slotUnlocked} and {@code profile}. */
public final class AchievementPaths {
    private static final String SECRET = "???";

    private final Achievements achievements;
    private final Languages languages;
    private final FlowConfig flow;
    private @Nullable UserProfile profile;
    private @Nullable Language language;
    private Json values = Json.NULL;

    private AchievementPaths(Achievements achievements, Languages languages, FlowConfig flow) {
        this.achievements = achievements;
        this.languages = languages;
        this.flow = flow;
    }

    public static void define(Hud hud, Achievements achievements, Languages languages, FlowConfig flow) {
        AchievementPaths paths = new AchievementPaths(achievements, languages, flow);
        for (String name : List.of("achievements", "achievement", "slotUnlocked", "profile")) {
            hud.define(name, () -> paths.current().get(name));
        }
    }

    @SuppressWarnings("ReferenceEquality") // Each change makes another object.
    private Map<String, ?> current() {
        if (profile != achievements.profile() || language != languages.current()) {
            profile = achievements.profile();
            language = languages.current();
            List<Achievements.Standing> all = achievements.list();
            values = Json.of(Map.of(
                    "achievements", all.stream().map(this::row).toList(),
                    "achievement", all.stream().collect(Collectors.toMap(Achievements.Standing::id, this::row)),
                    "slotUnlocked",
                            flow.slots().stream()
                                    .map(FlowSlot::name)
                                    .collect(Collectors.toMap(slot -> slot, achievements::slotUnlocked)),
                    "profile", profile.values()));
        }
        return values.asMap();
    }

    private Map<String, Object> row(Achievements.Standing standing) {
        boolean isSecret = standing.isHidden() && !standing.isUnlocked();
        return Map.of(
                "id",
                standing.id(),
                "title",
                isSecret ? SECRET : languages.text(standing.title()),
                "description",
                isSecret ? "" : languages.text(standing.description()),
                "unlocked",
                standing.isUnlocked(),
                "hidden",
                isSecret,
                "progress",
                isSecret ? 0 : (long) standing.progress(),
                "count",
                isSecret ? 1 : standing.count());
    }
}
