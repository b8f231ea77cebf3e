package dev.colonnade.input;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** GLFW's numbers for keys, which its API keeps fixed. */
final class GlfwKeys {
    private static final int LAST = 348;
    private static final List<Optional<Key>> BY_NUMBER = list();

    private GlfwKeys() {}

    static Optional<Key> find(int number) {
        return number >= 0 && number <= LAST ? BY_NUMBER.get(number) : Optional.empty();
    }

    private static List<Optional<Key>> list() {
        List<Optional<Key>> keys = new ArrayList<>(Collections.nCopies(LAST + 1, Optional.empty()));
        // Each run is in the same order in both lists of keys. A printable key's number is its character.
        put(keys, 'A', Key.A, Key.Z);
        put(keys, '0', Key.DIGIT_0, Key.DIGIT_9);
        put(keys, ',', Key.COMMA, Key.SLASH);
        put(keys, '[', Key.BRACKET_LEFT, Key.BRACKET_RIGHT);
        put(keys, 256, Key.ESCAPE, Key.END);
        put(keys, 280, Key.CAPS_LOCK, Key.PAUSE);
        put(keys, 290, Key.F1, Key.F25);
        put(keys, 320, Key.NUMPAD_0, Key.NUMPAD_EQUAL);
        put(keys, 340, Key.SHIFT_LEFT, Key.CONTEXT_MENU);
        keys.set(' ', Optional.of(Key.SPACE));
        keys.set('\'', Optional.of(Key.QUOTE));
        keys.set(';', Optional.of(Key.SEMICOLON));
        keys.set('=', Optional.of(Key.EQUAL));
        keys.set('`', Optional.of(Key.BACKQUOTE));
        // Which of GLFW's two "world" keys it is depends on the platform.
        keys.set(161, Optional.of(Key.INTL_BACKSLASH));
        keys.set(162, Optional.of(Key.INTL_BACKSLASH));
        return List.copyOf(keys);
    }

    private static void put(List<Optional<Key>> keys, int firstNumber, Key first, Key last) {
        int number = firstNumber;
        for (Key key : EnumSet.range(first, last)) {
            keys.set(number++, Optional.of(key));
        }
    }
}
