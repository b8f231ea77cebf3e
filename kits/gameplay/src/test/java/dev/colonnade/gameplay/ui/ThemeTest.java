package dev.colonnade.gameplay.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.overlay.Font;
import org.junit.jupiter.api.Test;

class ThemeTest {
    @Test
    void oneRoleChangesItsColourAndTheOthersKeepTheirs() {
        Theme theme = Theme.DEFAULT.withColor(UiColor.Role.ACCENT, 0xff123456);

        for (UiColor.Role role : UiColor.Role.values()) {
            assertThat(theme.argb(role)).isEqualTo(role == UiColor.Role.ACCENT ? 0xff123456 : role.standard);
        }
    }

    @Test
    void itsOwnFontsReplaceTheEngines() {
        Theme swapped = Theme.DEFAULT.withFonts(Font.bold(), Font.sans());

        assertThat(swapped.face(false)).isEqualTo(Font.bold()).isNotEqualTo(Theme.DEFAULT.face(false));
        assertThat(swapped.face(true)).isEqualTo(Font.sans());
    }
}
