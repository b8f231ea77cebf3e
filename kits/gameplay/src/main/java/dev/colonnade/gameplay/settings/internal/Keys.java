package dev.colonnade.gameplay.settings.internal;

import dev.colonnade.bindings.BindingsFile;
import dev.colonnade.gameplay.internal.SourceNames;
import dev.colonnade.input.Action;
import dev.colonnade.input.Binding;
import dev.colonnade.input.Captured;
import dev.colonnade.input.DeltaBinding;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.InputConfig;
import dev.colonnade.input.InputContext;
import dev.colonnade.input.InputRouter;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import dev.colonnade.input.Source;
import dev.colonnade.input.ToggleBinding;
import dev.colonnade.input.TriggerBinding;
import dev.colonnade.input.ValueBinding;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The bindings that a player can change. The file holds only the actions that were changed, so all others follow the game's defaults. */
final class Keys {
    /** An action in a context, or the opposite direction of one that has two. */
    record Row(String action, String context, boolean opposite) {
        static Row of(Binding binding) {
            boolean opposite = switch (binding) {
                case ValueBinding value -> value.isInverted() != (value.scale() < 0);
                case DeltaBinding delta -> delta.isInverted() != (delta.scale() < 0);
                case TriggerBinding _, ToggleBinding _ -> false;
            };
            return new Row(binding.action(), binding.context(), opposite);
        }
    }

    /** One of a row's places for a binding. */
    record Cell(Row row, boolean gamepad, int index) {}

    final InputRouter input;
    final Set<String> essential = new HashSet<>();
    private final PlayerFile file;
    private final Set<String> changed = new TreeSet<>();
    private List<Binding> defaults = List.of();
    private List<Row> rows = List.of();

    Keys(InputRouter input, PlayerFile file) {
        this.input = input;
        this.file = file;
    }

    /** Takes the router's bindings as the defaults, and lays the player's over them. */
    void load() {
        defaults = input.config().bindings();
        rows = defaults.stream()
                .filter(Keys::isChangeable)
                .map(Row::of)
                .distinct()
                .toList();
        file.read(path -> changed.addAll(BindingsFile.loadOver(input, path)));
    }

    List<Row> rows() {
        return rows;
    }

    Optional<Binding> at(Cell cell) {
        return in(cell.row, cell.gamepad).skip(cell.index).findFirst();
    }

    /** The stick that drives a row's action by degrees, which cannot be changed. */
    Optional<Binding> stickOf(Row row) {
        return input.bindings(row.action).stream()
                .filter(binding -> !isChangeable(binding) && SourceNames.isOnGamepad(binding.source()))
                .findFirst();
    }

    /** Returns false if the row's kind of binding cannot use that source. */
    boolean bind(Cell cell, Captured captured) {
        Optional<Binding> old = at(cell);
        Binding model = old.or(() -> defaults.stream()
                        .filter(one -> isChangeable(one) && Row.of(one).equals(cell.row))
                        .findFirst())
                .orElseThrow();
        if (!isButton(captured.source()) && !(model instanceof TriggerBinding || model instanceof ToggleBinding)) {
            return false;
        }
        Binding made = captured.applyTo(model);
        List<Binding> all = new ArrayList<>(input.bindings(cell.row.action));
        all.add(old.map(all::indexOf).orElse(all.size()), made);
        old.ifPresent(replaced -> all.remove(all.lastIndexOf(replaced)));
        change(cell.row.action, all);
        return true;
    }

    /** Returns false if that would leave an essential action with no key, or with no button. */
    boolean clear(Cell cell) {
        Optional<Binding> old = at(cell);
        if (old.isPresent()
                && essential.contains(cell.row.action)
                && in(cell.row, cell.gamepad).count() == 1) {
            return false;
        }
        old.ifPresent(gone -> change(
                gone.action(),
                input.bindings(gone.action()).stream()
                        .filter(other -> !other.equals(gone))
                        .toList()));
        return true;
    }

    /** The other rows that the same press would set off. What the game itself binds twice is meant so. */
    List<Row> conflicts(Binding binding) {
        InputConfig config = input.config();
        Set<String> exclusive = config.contexts().stream()
                .filter(InputContext::isExclusive)
                .map(InputContext::name)
                .collect(Collectors.toSet());
        return config.bindings().stream()
                .filter(other -> overlap(binding, other) && !(defaults.contains(binding) && defaults.contains(other)))
                .filter(other -> other.context().equals(binding.context())
                        || !exclusive.contains(other.context())
                        || !exclusive.contains(binding.context()))
                .filter(other ->
                        defaults.stream().anyMatch(known -> known.action().equals(other.action())))
                .map(Row::of)
                .filter(row -> !row.equals(Row.of(binding)))
                .distinct()
                .toList();
    }

    void reset() {
        changed.forEach(action -> replace(
                action,
                defaults.stream()
                        .filter(binding -> binding.action().equals(action))
                        .toList()));
        changed.clear();
        save();
    }

    private Stream<Binding> in(Row row, boolean gamepad) {
        return input.bindings(row.action).stream()
                .filter(binding -> isChangeable(binding) && Row.of(binding).equals(row))
                .filter(binding -> SourceNames.isOnGamepad(binding.source()) == gamepad);
    }

    private void change(String action, List<Binding> bindings) {
        replace(action, bindings);
        changed.add(action);
        save();
    }

    /** All are bound anew, so that they keep their order. */
    private void replace(String action, List<Binding> bindings) {
        input.bindings(action).forEach(input::unbind);
        input.bind(bindings.toArray(Binding[]::new));
    }

    private void save() {
        InputConfig all = input.config();
        List<Action> actions = all.actions().stream()
                .filter(action -> changed.contains(action.name()))
                .toList();
        List<Binding> bindings = all.bindings().stream()
                .filter(binding -> changed.contains(binding.action()))
                .toList();
        List<InputContext> contexts = all.contexts().stream()
                .filter(context ->
                        bindings.stream().anyMatch(binding -> binding.context().equals(context.name())))
                .toList();
        file.write(path -> BindingsFile.save(new InputConfig(actions, contexts, bindings), path));
    }

    private static boolean overlap(Binding one, Binding other) {
        boolean samePad =
                !(one.source() instanceof Source.OnGamepad first && other.source() instanceof Source.OnGamepad second)
                        || first.gamepad() == second.gamepad();
        return samePad
                && control(one.source()).equals(control(other.source()))
                && direction(one) * direction(other) >= 0;
    }

    private static float direction(Binding binding) {
        return switch (binding) {
            case TriggerBinding trigger -> trigger.threshold();
            case ToggleBinding toggle -> toggle.threshold();
            case ValueBinding _, DeltaBinding _ -> 0;
        };
    }

    private static boolean isChangeable(Binding binding) {
        return isButton(binding.source()) || (direction(binding) != 0 && !(binding.source() instanceof Source.Custom));
    }

    private static boolean isButton(Source source) {
        return source instanceof Key || source instanceof MouseButton || control(source) instanceof GamepadButton;
    }

    private static Source control(Source source) {
        return source instanceof Source.OnGamepad one ? one.control() : source;
    }
}
