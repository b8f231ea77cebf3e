package dev.colonnade.gameplay.internal.story;

/**
 * The chain of beats and quests that has led to something, with no wait between. It finds a ring in constant room, by Brent's
 * method: it marks the link at each power of two, and watches for that one to come again.
 *
 * @param repeated a link that has come twice, or empty
 */
public record Cause(int length, String mark, String repeated) {
    /** Of what came from outside the story. */
    public static final Cause NONE = new Cause(0, "", "");

    private static final int MAX_LENGTH = 256;

    /**
     * The chain with one more link.
     *
     * @param link such as {@code game.yaml:3:5: the beat 'bell'}
     * @throws IllegalStateException if it is a ring, and too long
     */
    public Cause then(String link) {
        Cause longer = new Cause(
                length + 1, Integer.bitCount(length + 1) == 1 ? link : mark, link.equals(mark) ? link : repeated);
        if (length >= MAX_LENGTH && link.equals(mark)) {
            throw longer.endless(MAX_LENGTH + " times in a row");
        }
        return longer;
    }

    IllegalStateException endless(String howOften) {
        return new IllegalStateException(repeated + " sets itself off for ever, directly or through others: more than "
                + howOften + ". End that with a condition, or put a 'wait' in it.");
    }
}
