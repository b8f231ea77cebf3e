package dev.colonnade.bindings;

import dev.colonnade.input.Device;
import dev.colonnade.input.DeviceType;
import dev.colonnade.input.GamepadControl;
import dev.colonnade.input.Source;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the {@code input} of a binding. The result is empty if that has an error which leaves the source in doubt. */
final class InputReader {
    private static final Pattern DEVICE_ID = Pattern.compile("(keyboard|mouse|gamepad)-(\\d{1,9})");

    private InputReader() {}

    static Optional<Source> read(YamlValue input) {
        if (!isMapping(input)) {
            return Optional.empty();
        }
        YamlValue reader = input.map().get("reader");
        if (reader.isPresent()) {
            return Values.made(reader, () -> new Source.Custom(reader.text()));
        }
        YamlValue device = input.map().get("device");
        YamlValue sourceType = input.map().get("sourceType");
        YamlValue sourceKey = input.map().get("sourceKey");
        if (!isMapping(device)) {
            return Optional.empty();
        }
        YamlValue index = device.map().get("index");
        return Values.choice(device.map().get("type"), DeviceType.class).flatMap(type -> {
            Optional<Device> one =
                    index.isPresent() ? Values.made(index, () -> new Device(type, index.integer())) : Optional.empty();
            return control(SourceName.allOf(type), sourceType, sourceKey).map(source -> on(one, source));
        });
    }

    static Optional<Source> readOldShape(YamlValue input) {
        if (!isMapping(input)) {
            return Optional.empty();
        }
        YamlMap keys = input.map();
        keys.unsupported("options");
        YamlValue type = keys.get("type");
        YamlValue sourceType = keys.get("sourceType");
        YamlValue sourceKey = keys.get("sourceKey");
        Optional<Device> one = deviceOf(keys.get("deviceID"));
        return one.flatMap(device -> {
            if (type.isPresent() && type.choice(DeviceType.class) != device.type()) {
                type.error("is not that of the 'deviceID'");
            }
            List<SourceName> names = SourceName.allOf(device.type()).stream()
                    .map(SourceName::inOldShape)
                    .toList();
            return (sourceType.isPresent() ? control(names, sourceType, sourceKey) : control(names, sourceKey))
                    .map(source -> on(one, source));
        });
    }

    private static boolean isMapping(YamlValue value) {
        if (!value.isMap()) {
            value.error("is required and must be a mapping of keys to values");
        }
        return value.isMap();
    }

    private static Optional<Device> deviceOf(YamlValue id) {
        Matcher parts = DEVICE_ID.matcher(id.text());
        if (!parts.matches()) {
            id.error("must be a device and its number, such as keyboard-0, mouse-0 or gamepad-1");
            return Optional.empty();
        }
        DeviceType type = DeviceType.valueOf(parts.group(1).toUpperCase(Locale.ROOT));
        return Values.made(id, () -> new Device(type, Integer.parseInt(parts.group(2))));
    }

    private static Optional<Source> control(List<SourceName> names, YamlValue type, YamlValue key) {
        List<SourceName> ofType = matching(names, SourceName::type, type, "a type of source on that device");
        return ofType.isEmpty() ? Optional.empty() : control(ofType, key);
    }

    private static Optional<Source> control(List<SourceName> names, YamlValue key) {
        return matching(names, SourceName::key, key, "a source of that type on that device").stream()
                .map(SourceName::source)
                .findFirst();
    }

    private static List<SourceName> matching(
            List<SourceName> names, Function<SourceName, String> part, YamlValue value, String what) {
        return Values.oneOf(
                        value, names.stream().map(part).distinct().toList(), what, text -> completed(text, names, part))
                .stream()
                .flatMap(text -> names.stream().filter(name -> part.apply(name).equals(text)))
                .toList();
    }

    /** People write what is printed on a key: {@code W}, {@code 1}, {@code Up} or {@code Shift}. */
    private static String completed(String text, List<SourceName> names, Function<SourceName, String> part) {
        return Stream.of("Key" + text, "Digit" + text, "Arrow" + text, text + "Left")
                .filter(code -> names.stream().map(part).anyMatch(code::equalsIgnoreCase))
                .findFirst()
                .orElse(text);
    }

    /** Without a device, a gamepad's control stands for that of every gamepad. */
    private static Source on(Optional<Device> device, Source source) {
        return source instanceof GamepadControl control && device.isPresent()
                ? control.on(device.get().index())
                : source;
    }
}
