package dev.colonnade.launcher;

import dev.colonnade.engine.Engine;
import dev.colonnade.figures.internal.FigureOverlay;
import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.Key;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A key that {@code --press} holds from one frame through another. Frames count from 0. */
record Press(Key key, long firstFrame, long lastFrame) {
    /** Has each frame report the keys of the next, so that they go through the router as a player's would. */
    static void schedule(List<Press> presses, Engine engine) {
        DeviceInput devices =
                ((FigureOverlay) engine.figures()).filter(engine.input().devices());
        long[] next = {0};
        report(presses, next[0]++, devices);
        engine.onEveryFrame(_ -> report(presses, next[0]++, devices));
    }

    private static void report(List<Press> presses, long frame, DeviceInput devices) {
        for (int i = 0; i < presses.size(); i++) {
            Press press = presses.get(i);
            if (frame == press.firstFrame || frame == press.lastFrame + 1) {
                devices.key(press.key, presses.stream().anyMatch(other -> other.holds(press.key, frame)));
            }
        }
    }

    private boolean holds(Key wanted, long frame) {
        return key == wanted && firstFrame <= frame && frame <= lastFrame;
    }

    static final class Converter implements ITypeConverter<Press> {
        private static final Pattern PRESS = Pattern.compile("(.+)@(\\d{1,9})-(\\d{1,9})");

        @Override
        public Press convert(String text) {
            Matcher matcher = PRESS.matcher(text);
            if (!matcher.matches() || Long.parseLong(matcher.group(2)) > Long.parseLong(matcher.group(3))) {
                throw new TypeConversionException(
                        "'" + text + "' is not a key and a range of frames such as KeyW@10-70");
            }
            String code = matcher.group(1);
            Key key = Key.ofCode(code)
                    .orElseThrow(() -> new TypeConversionException("'" + code + "' is not a key. "
                            + Spelling.advice(
                                    code.length() == 1 ? "Key" + code : code,
                                    Stream.of(Key.values()).map(Key::code).toList())));
            return new Press(key, Long.parseLong(matcher.group(2)), Long.parseLong(matcher.group(3)));
        }
    }
}
