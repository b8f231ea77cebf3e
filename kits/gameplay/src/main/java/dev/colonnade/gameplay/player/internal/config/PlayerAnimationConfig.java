package dev.colonnade.gameplay.player.internal.config;

import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.level.config.Located;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What players play, whichever their model.
 *
 * @param anims a clip for each role, over those that are guessed
 * @param walkClipSpeed the metres a second at which the feet of the walk do not slide, or 0 for the walking speed
 * @param runClipSpeed the same for the run
 */
public record PlayerAnimationConfig(
        Map<String, Located> anims, List<Emote> emotes, float walkClipSpeed, float runClipSpeed) {
    public static final PlayerAnimationConfig DEFAULTS = new PlayerAnimationConfig(Map.of(), List.of(), 0, 0);

    public PlayerAnimationConfig {
        anims = Collections.unmodifiableMap(new TreeMap<>(anims));
        emotes = List.copyOf(emotes);
        Amounts.notNegative("walkClipSpeed", walkClipSpeed);
        Amounts.notNegative("runClipSpeed", runClipSpeed);
    }

    public PlayerAnimationConfig withAnim(String role, String clip) {
        Map<String, Located> more = new HashMap<>(anims);
        more.put(role, Located.of(clip));
        return new PlayerAnimationConfig(more, emotes, walkClipSpeed, runClipSpeed);
    }

    public PlayerAnimationConfig withEmotes(Emote... all) {
        return new PlayerAnimationConfig(anims, List.of(all), walkClipSpeed, runClipSpeed);
    }
}
