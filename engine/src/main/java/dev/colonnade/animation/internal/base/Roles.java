package dev.colonnade.animation.internal.base;

import static java.util.Objects.requireNonNull;

import dev.colonnade.rig.Clip;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Guesses from their names which clips are for idling, walking, running and jumping. The order of the clips plays no part. */
public final class Roles {
    public static final String IDLE = "idle";
    static final String WALK = "walk";
    static final String RUN = "run";
    static final String JUMP = "jump";

    /** The words that suggest each role, the best first. */
    private static final Map<String, List<String>> WORDS = Map.of(
            IDLE, List.of("idle", "idling", "stand", "standing", "survey", "breathe", "breathing", "wait"),
            WALK, List.of("walk", "walking"),
            RUN, List.of("run", "running", "jog", "jogging", "sprint", "sprinting", "gallop"),
            JUMP, List.of("jump", "jumping", "leap", "hop"));

    /** They do not make a clip a special case of its role. */
    private static final Set<String> PLAIN = Set.of("loop", "cycle", "full", "forward", "fwd", "anim", "action");

    /** They make it the last resort. */
    private static final Set<String> ODD = Set.of(
            "back", "backward", "backwards", "left", "right", "strafe", "start", "stop", "end", "land", "to", "up");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final int UNFIT = Integer.MAX_VALUE;

    private Roles() {}

    /** The index of each role's clip. A model's only clip is its idle one, unless its name says otherwise. */
    public static Map<String, Integer> guess(List<Clip> clips) {
        Map<String, Integer> roles = new TreeMap<>();
        for (String role : WORDS.keySet()) {
            IntStream.range(0, clips.size())
                    .boxed()
                    .filter(clip -> misfit(role, clips.get(clip).name()) != UNFIT)
                    .min(Comparator.comparingInt((Integer clip) ->
                                    misfit(role, clips.get(clip).name()))
                            .thenComparing(clip -> clips.get(clip).name()))
                    .ifPresent(clip -> roles.put(role, clip));
        }
        if (roles.isEmpty() && clips.size() == 1) {
            roles.put(IDLE, 0);
        }
        return roles;
    }

    private static int misfit(String role, String name) {
        if (name.equals(role)) {
            return -1;
        }
        List<String> words = BETWEEN_WORDS
                .splitAsStream(name)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .filter(word -> word.length() > 1 && !PLAIN.contains(word))
                .toList();
        List<String> wanted = requireNonNull(WORDS.get(role));
        int rank = words.stream()
                .mapToInt(wanted::indexOf)
                .filter(at -> at >= 0)
                .min()
                .orElse(UNFIT);
        if (rank == UNFIT || (role.equals(IDLE) && words.stream().anyMatch(Roles::suggestsMoving))) {
            return UNFIT;
        }
        return 1000 * (int) words.stream().filter(ODD::contains).count() + 10 * words.size() + rank;
    }

    private static boolean suggestsMoving(String word) {
        return WORDS.entrySet().stream()
                .anyMatch(role -> !role.getKey().equals(IDLE) && role.getValue().contains(word));
    }
}
