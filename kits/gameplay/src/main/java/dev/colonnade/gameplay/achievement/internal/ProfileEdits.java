package dev.colonnade.gameplay.achievement.internal;

import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.achievement.UserProfile;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Changed copies of a profile. */
public final class ProfileEdits {
    private ProfileEdits() {}

    static UserProfile withUnlocked(UserProfile profile, String id, Instant when) {
        return new UserProfile(
                with(profile.unlocked(), id, when), with(profile.progress(), id, null), profile.values());
    }

    static UserProfile withProgress(UserProfile profile, String id, double amount) {
        return new UserProfile(profile.unlocked(), with(profile.progress(), id, amount), profile.values());
    }

    static UserProfile withValue(UserProfile profile, String key, Json value) {
        return new UserProfile(
                profile.unlocked(),
                profile.progress(),
                with(profile.values(), key, value.value() == null ? null : value));
    }

    private static <T> Map<String, T> with(Map<String, T> map, String key, @Nullable T value) {
        Map<String, T> changed = new TreeMap<>(map);
        changed.compute(key, (_, _) -> value);
        return changed;
    }
}
