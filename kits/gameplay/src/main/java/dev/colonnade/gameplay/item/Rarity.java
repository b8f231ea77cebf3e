package dev.colonnade.gameplay.item;

import java.util.Locale;

/** How precious an item is. It decides only how the item is shown. */
public enum Rarity {
    COMMON(0xFFB9C0CC),
    UNCOMMON(0xFF66CF8E),
    RARE(0xFF62AEF5),
    EPIC(0xFFBC86F5),
    LEGENDARY(0xFFF5A142);

    private final int argb;

    Rarity(int argb) {
        this.argb = argb;
    }

    /** For the player, in English. */
    public String words() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }

    /** Its colour in sRGB, as {@code 0xAARRGGBB}. */
    public int argb() {
        return argb;
    }
}
