package dev.colonnade.openal.internal;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OpenAlBackendTest {
    @ParameterizedTest
    @ValueSource(strings = {"3.2.3 build 13", "3.3.3+5", "3.3.5+3"})
    void aHostsOlderLwjglIsRefusedWithTheRemedy(String version) {
        assertThatIllegalStateException()
                .isThrownBy(() -> OpenAlBackend.requireLwjgl(version))
                .withMessageContainingAll(version, "lwjgl-bom 3.3.6");
    }

    @ParameterizedTest
    @ValueSource(strings = {"3.3.6+1", "3.4.0-snapshot", "3.10.0+2"})
    void laterOnesAreTaken(String version) {
        assertThatCode(() -> OpenAlBackend.requireLwjgl(version)).doesNotThrowAnyException();
    }
}
