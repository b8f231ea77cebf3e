package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** This module has every module of the engine on its class path, with all that they depend on. */
class ExamplesStayApartTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "com/badlogic/gdx/Gdx.class",
                "com/jme3/app/Application.class",
                "org/lwjgl/opengl/GL.class",
                "example/swing/Fleet.class"
            })
    void noModuleOfTheEngineBringsAnExampleOrItsHost(String file) {
        assertThat(ClassLoader.getSystemResource(file)).isNull();
    }
}
