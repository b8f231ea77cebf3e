package dev.colonnade.gameplay.interaction.internal;

import dev.colonnade.ecs.LiveService;
import dev.colonnade.gameplay.script.GameAction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets a part of the rules say what using an object does for each player, in place of the object's own script. */
public final class UseOverrides implements LiveService {
    /** Its answers follow from the state alone. */
    public interface Policy {
        /** What a use runs; nothing if the player cannot use the object, and null to leave it to the object. It makes no garbage. */
        @Nullable
        List<GameAction> instead(long player, long object);

        /** What the prompt says, given the object's own label. */
        String prompt(long player, long object, String label);
    }

    private @Nullable Policy policy;

    UseOverrides() {}

    /** Sets the policy of this simulation, while its services open. */
    public void decideBy(Policy decider) {
        policy = decider;
    }

    /** See {@link Policy#instead}. */
    public @Nullable List<GameAction> instead(long player, long object) {
        return policy == null ? null : policy.instead(player, object);
    }

    boolean allows(long player, long object) {
        List<GameAction> actions = instead(player, object);
        return actions == null || !actions.isEmpty();
    }

    String prompt(long player, long object, String label) {
        return policy == null ? label : policy.prompt(player, object, label);
    }
}
