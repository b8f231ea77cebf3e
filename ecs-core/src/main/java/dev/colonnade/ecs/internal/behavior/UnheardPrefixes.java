package dev.colonnade.ecs.internal.behavior;

import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.internal.event.EventType;
import dev.colonnade.ecs.internal.event.Typos;
import java.util.ArrayList;
import java.util.List;

/**
 * Warns once of a hook's {@code prefix:*} that has matched no event yet, when one comes that it misses by a slip. The compiler
 * cannot tell, since such a hook may hear events that it has never seen.
 */
final class UnheardPrefixes {
    private static final System.Logger LOG = System.getLogger(OnEvent.class.getName());
    private static final String ANY = ":*";

    private record Hook(String behavior, String prefix) {}

    private final List<Hook> unheard = new ArrayList<>();

    UnheardPrefixes(List<BehaviorType> behaviors) {
        for (BehaviorType behavior : behaviors) {
            behavior.handlers().stream()
                    .filter(pattern -> pattern.endsWith(ANY))
                    .map(pattern -> new Hook(behavior.name(), pattern.substring(0, pattern.length() - ANY.length())))
                    .forEach(unheard::add);
        }
    }

    /** Called for each type that the simulation meets. */
    void meet(EventType type) {
        unheard.removeIf(hook -> type.name().startsWith(hook.prefix() + ":") || warnsOfSlip(hook, type.name()));
    }

    private static boolean warnsOfSlip(Hook hook, String event) {
        for (int colon = event.indexOf(':'); colon >= 0; colon = event.indexOf(':', colon + 1)) {
            String prefix = event.substring(0, colon);
            if (Typos.isSlipFor(hook.prefix(), prefix)) {
                LOG.log(
                        System.Logger.Level.WARNING,
                        "%s hears '%s:*', which has matched no event, and misses '%s'. Did you mean '%s:*'?"
                                .formatted(hook.behavior(), hook.prefix(), event, prefix));
                return true;
            }
        }
        return false;
    }
}
