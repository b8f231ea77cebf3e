package dev.colonnade.input;

import dev.colonnade.ecs.internal.event.ActionType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds all that a router cannot take in a configuration, and changes nothing. */
final class ConfigCheck {
    private final Channels channels;
    private final Contexts contexts;
    private final Readers readers;
    private final Map<String, Action> newActions = new LinkedHashMap<>();
    private final Map<Integer, ActionType> newTypes = new HashMap<>();
    private final Map<String, InputContext> newContexts = new HashMap<>();
    private final List<InputConfig.Problem> problems = new ArrayList<>();

    /** {@code kept} counts the router's bindings that stay beside those of the configuration. */
    ConfigCheck(InputConfig config, int kept, Channels channels, Contexts contexts, Readers readers) {
        this.channels = channels;
        this.contexts = contexts;
        this.readers = readers;
        config.actions().forEach(action -> checkAction(action, action));
        config.contexts().forEach(this::checkContext);
        Set<String> analog = config.bindings().stream()
                .filter(ConfigCheck::needsAnalog)
                .map(Binding::action)
                .collect(Collectors.toSet());
        int count = kept;
        for (Binding binding : config.bindings()) {
            checkCount(binding, ++count, "bindings");
            checkBinding(binding, analog.contains(binding.action()));
        }
    }

    List<InputConfig.Problem> problems() {
        return List.copyOf(problems);
    }

    /** Those that the router lacks, whether they are listed or only named by a binding. */
    Collection<Action> newActions() {
        return newActions.values();
    }

    private @Nullable Action find(String action) {
        Action known = channels.find(action);
        return known != null ? known : newActions.get(action);
    }

    private void checkAction(Action action, Object item) {
        Action known = find(action.name());
        if (known == null) {
            newActions.put(action.name(), action);
            checkCount(item, channels.actionCount() + newActions.size(), "actions");
            ActionType type = Channels.typeFor(action);
            try {
                type.checkIs(newTypes.computeIfAbsent(type.key(), _ -> type));
                channels.check(type);
            } catch (IllegalArgumentException e) {
                add(item, String.valueOf(e.getMessage()));
            }
        } else if (!known.equals(action)) {
            String type = known.type().name().toLowerCase(Locale.ROOT);
            add(item, "The action '%s' is already declared as %s, which cannot change".formatted(action.name(), type));
        }
    }

    private void checkContext(InputContext context) {
        InputContext known = contexts.find(context.name());
        if (known == null) {
            known = newContexts.putIfAbsent(context.name(), context);
        }
        if (known == null) {
            checkCount(context, contexts.count() + newContexts.size(), "contexts");
        } else if (!known.equals(context)) {
            String kind = known.isExclusive() ? "exclusive" : "stacking";
            add(
                    context,
                    "The context '%s' is already declared as %s, which cannot change".formatted(known.name(), kind));
        }
    }

    private void checkBinding(Binding binding, boolean impliesAnalog) {
        Action action = find(binding.action());
        if (action == null) {
            checkAction(
                    new Action(binding.action(), impliesAnalog ? Action.Type.ANALOG : Action.Type.DIGITAL), binding);
        } else if (needsAnalog(binding) && action.type() == Action.Type.DIGITAL) {
            add(
                    binding,
                    "The action '" + action.name() + "' is digital, and this binding gives it numbers. Declare the"
                            + " action as analog before anything is bound to it, or bind a trigger.");
        }
        if (contexts.find(binding.context()) == null && !newContexts.containsKey(binding.context())) {
            add(binding, contexts.unknown(binding.context()));
        }
        if (binding.source() instanceof Source.Custom custom && !readers.has(custom.name())) {
            add(custom, Readers.unknown(custom.name()));
        }
    }

    /** Whether it gives values that only an analog action can carry. */
    private static boolean needsAnalog(Binding binding) {
        return switch (binding) {
            case TriggerBinding _ -> false;
            case ToggleBinding toggle -> !isDigital(toggle.onValue()) || !isDigital(toggle.offValue());
            case ValueBinding _, DeltaBinding _ -> true;
        };
    }

    private static boolean isDigital(float value) {
        return value == 0 || value == 1;
    }

    private void checkCount(Object item, int count, String things) {
        if (count == InputConfig.MAX_ITEMS + 1) {
            add(item, "A router holds at most " + InputConfig.MAX_ITEMS + " " + things);
        }
    }

    private void add(Object item, String message) {
        problems.add(new InputConfig.Problem(item, message));
    }
}
