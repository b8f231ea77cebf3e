package dev.colonnade.input;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A key by its place on the keyboard, named after what a US layout prints there: {@link #W} is the key above {@link #S}
 * on a French keyboard too. For the characters that the user means, see {@link DeviceState#typedText}.
 */
public enum Key implements Source {
    A("KeyA"),
    B("KeyB"),
    C("KeyC"),
    D("KeyD"),
    E("KeyE"),
    F("KeyF"),
    G("KeyG"),
    H("KeyH"),
    I("KeyI"),
    J("KeyJ"),
    K("KeyK"),
    L("KeyL"),
    M("KeyM"),
    N("KeyN"),
    O("KeyO"),
    P("KeyP"),
    Q("KeyQ"),
    R("KeyR"),
    S("KeyS"),
    T("KeyT"),
    U("KeyU"),
    V("KeyV"),
    W("KeyW"),
    X("KeyX"),
    Y("KeyY"),
    Z("KeyZ"),
    DIGIT_0("Digit0"),
    DIGIT_1("Digit1"),
    DIGIT_2("Digit2"),
    DIGIT_3("Digit3"),
    DIGIT_4("Digit4"),
    DIGIT_5("Digit5"),
    DIGIT_6("Digit6"),
    DIGIT_7("Digit7"),
    DIGIT_8("Digit8"),
    DIGIT_9("Digit9"),
    SPACE("Space"),
    QUOTE("Quote"),
    COMMA("Comma"),
    MINUS("Minus"),
    PERIOD("Period"),
    SLASH("Slash"),
    SEMICOLON("Semicolon"),
    EQUAL("Equal"),
    BRACKET_LEFT("BracketLeft"),
    BACKSLASH("Backslash"),
    BRACKET_RIGHT("BracketRight"),
    BACKQUOTE("Backquote"),
    /** The extra key of an ISO keyboard, beside the left shift key. */
    INTL_BACKSLASH("IntlBackslash"),
    ESCAPE("Escape"),
    ENTER("Enter"),
    TAB("Tab"),
    BACKSPACE("Backspace"),
    INSERT("Insert"),
    DELETE("Delete"),
    ARROW_RIGHT("ArrowRight"),
    ARROW_LEFT("ArrowLeft"),
    ARROW_DOWN("ArrowDown"),
    ARROW_UP("ArrowUp"),
    PAGE_UP("PageUp"),
    PAGE_DOWN("PageDown"),
    HOME("Home"),
    END("End"),
    CAPS_LOCK("CapsLock"),
    SCROLL_LOCK("ScrollLock"),
    NUM_LOCK("NumLock"),
    PRINT_SCREEN("PrintScreen"),
    PAUSE("Pause"),
    F1("F1"),
    F2("F2"),
    F3("F3"),
    F4("F4"),
    F5("F5"),
    F6("F6"),
    F7("F7"),
    F8("F8"),
    F9("F9"),
    F10("F10"),
    F11("F11"),
    F12("F12"),
    F13("F13"),
    F14("F14"),
    F15("F15"),
    F16("F16"),
    F17("F17"),
    F18("F18"),
    F19("F19"),
    F20("F20"),
    F21("F21"),
    F22("F22"),
    F23("F23"),
    F24("F24"),
    F25("F25"),
    NUMPAD_0("Numpad0"),
    NUMPAD_1("Numpad1"),
    NUMPAD_2("Numpad2"),
    NUMPAD_3("Numpad3"),
    NUMPAD_4("Numpad4"),
    NUMPAD_5("Numpad5"),
    NUMPAD_6("Numpad6"),
    NUMPAD_7("Numpad7"),
    NUMPAD_8("Numpad8"),
    NUMPAD_9("Numpad9"),
    NUMPAD_DECIMAL("NumpadDecimal"),
    NUMPAD_DIVIDE("NumpadDivide"),
    NUMPAD_MULTIPLY("NumpadMultiply"),
    NUMPAD_SUBTRACT("NumpadSubtract"),
    NUMPAD_ADD("NumpadAdd"),
    NUMPAD_ENTER("NumpadEnter"),
    NUMPAD_EQUAL("NumpadEqual"),
    SHIFT_LEFT("ShiftLeft"),
    CONTROL_LEFT("ControlLeft"),
    ALT_LEFT("AltLeft"),
    META_LEFT("MetaLeft"),
    SHIFT_RIGHT("ShiftRight"),
    CONTROL_RIGHT("ControlRight"),
    ALT_RIGHT("AltRight"),
    META_RIGHT("MetaRight"),
    CONTEXT_MENU("ContextMenu");

    private static final Map<String, Key> BY_CODE =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(Key::code, key -> key));

    private final String code;

    Key(String code) {
        this.code = code;
    }

    /** Returns the key with a W3C code, in which case matters. */
    public static Optional<Key> ofCode(String code) {
        return Optional.ofNullable(BY_CODE.get(code));
    }

    /** Returns the key with one of GLFW's numbers, such as {@code GLFW_KEY_W}. Any other number has none. */
    public static Optional<Key> ofGlfw(int number) {
        return GlfwKeys.find(number);
    }

    /** Returns the key's W3C code, such as {@code KeyW} or {@code ArrowUp}, by which files and options name it. */
    public String code() {
        return code;
    }
}
