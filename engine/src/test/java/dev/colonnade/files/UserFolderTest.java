package dev.colonnade.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserFolderTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, XDG_DATA_HOME, /data, /data",
        "Linux, XDG_DATA_HOME, relative, /home/p/.local/share",
        "Linux, APPDATA, /data, /home/p/.local/share",
        "Windows 11, APPDATA, /roaming, /roaming",
        "Windows 11, OTHER, /data, /home/p/AppData/Roaming",
        "Mac OS X, XDG_DATA_HOME, /data, /home/p/Library/Application Support"
    })
    void eachPlatformHasItsPlace(String system, String variable, String value, Path expected) {
        assertThat(UserFolder.base(system, Map.of(variable, value), Path.of("/home/p")))
                .isEqualTo(expected);
    }
}
