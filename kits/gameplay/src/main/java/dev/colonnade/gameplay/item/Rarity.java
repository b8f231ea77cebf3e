package dev.colonnade.gameplay.item;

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

    /** Its colour in sRGB, as {@code 0xAARRGGBB}. */
    public int argb() {
        return argb;
    }
}
