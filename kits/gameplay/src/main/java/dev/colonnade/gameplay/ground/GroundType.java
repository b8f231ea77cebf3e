package dev.colonnade.gameplay.ground;

/** What the ground is made of, which decides how a step on it sounds. */
public enum GroundType {
    GRASS,
    STONE,
    WOOD,
    SAND;

    private static final String[] WOODEN =
            "wood plank crate deck dock bridge barrel cabin house fence table box".split(" ");
    private static final String[] SANDY = "desert beach sand dune savanna".split(" ");
    private static final String[] STONY = "rock stone mountain cave tundra snow volcanic canyon mesa cliff".split(" ");

    /** That of a model of this name or file: wood if it says so, as {@code Crate_02} does, and otherwise stone. */
    public static GroundType ofModel(String name) {
        return mentions(name, WOODEN) ? WOOD : STONE;
    }

    /** That of terrain in a biome of this name. */
    public static GroundType ofBiome(String name) {
        return mentions(name, SANDY) ? SAND : mentions(name, STONY) ? STONE : GRASS;
    }

    private static boolean mentions(String name, String[] words) {
        for (String word : words) {
            for (int at = 0; at + word.length() <= name.length(); at++) {
                if (name.regionMatches(true, at, word, 0, word.length())) {
                    return true;
                }
            }
        }
        return false;
    }
}
