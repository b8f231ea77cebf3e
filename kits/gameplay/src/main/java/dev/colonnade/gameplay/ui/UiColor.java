package dev.colonnade.gameplay.ui;

/** A colour: one of the {@linkplain Role theme's}, which follows a change of theme, or a {@linkplain #of fixed} one. */
public sealed interface UiColor {
    /** The colours of a theme. */
    enum Role implements UiColor {
        TEXT(0xFFF3F0E8),
        MUTED(0xFFA3ABBA),
        ACCENT(0xFFF2B950),
        /** Text on the accent. */
        ON_ACCENT(0xFF1B1608),
        PANEL(0xF5141923),
        CONTROL(0xFF252D3C),
        /** The empty part of a bar or slider, and the inside of a text field. */
        TRACK(0xD90A0D13),
        BORDER(0x2EFFFFFF),
        /** What dims the game behind a menu. */
        BACKDROP(0xA605070B),
        INFO(0xFF62AEF5),
        SUCCESS(0xFF66CF8E),
        WARNING(0xFFF59A4A),
        DANGER(0xFFEE5D5D);

        final int standard;

        Role(int standard) {
            this.standard = standard;
        }
    }

    /** sRGB, as {@code 0xAARRGGBB}. */
    record Fixed(int argb) implements UiColor {}

    static UiColor of(int argb) {
        return new Fixed(argb);
    }
}
