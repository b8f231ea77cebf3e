package dev.colonnade.gameplay.player;

import dev.colonnade.gameplay.internal.Amounts;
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
public record PlayerClips(Map<String, String> anims, List<Emote> emotes, float walkClipSpeed, float runClipSpeed) {
    public static final PlayerClips DEFAULTS = new PlayerClips(Map.of(), List.of(), 0, 0);

    public PlayerClips {
        anims = Collections.unmodifiableMap(new TreeMap<>(anims));
        emotes = List.copyOf(emotes);
        Amounts.notNegative("walkClipSpeed", walkClipSpeed);
        Amounts.notNegative("runClipSpeed", runClipSpeed);
    }

    public PlayerClips withAnim(String role, String clip) {
        Map<String, String> more = new HashMap<>(anims);
        more.put(role, clip);
        return new PlayerClips(more, emotes, walkClipSpeed, runClipSpeed);
    }

    public PlayerClips withEmotes(Emote... all) {
        return new PlayerClips(anims, List.of(all), walkClipSpeed, runClipSpeed);
    }
}
