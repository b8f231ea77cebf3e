package dev.colonnade.gameplay.script;

import java.util.regex.Pattern;

/**
 * One thing to do. Its {@link Verb} says what the other fields mean; those that it leaves out are empty.
 *
 * @param object the ID of the entity that it is for, or {@link #PLAYER}
 */
public record GameAction(Verb verb, String name, String value, String object) {
    /** Stands for the player who set the script off, wherever an object is named. */
    public static final String PLAYER = "__player__";

    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    public static GameAction of(Verb verb) {
        return of(verb, "");
    }

    public static GameAction of(Verb verb, String name) {
        return new GameAction(verb, name, "", "");
    }

    public GameAction withValue(Object newValue) {
        return new GameAction(verb, name, newValue.toString(), object);
    }

    public GameAction withObject(String id) {
        return new GameAction(verb, name, value, id);
    }

    /** The value as a finite number, or NaN if it is none. */
    public float number() {
        float number = DECIMAL.matcher(value).matches() ? Float.parseFloat(value) : Float.NaN;
        return Float.isFinite(number) ? number : Float.NaN;
    }
}
