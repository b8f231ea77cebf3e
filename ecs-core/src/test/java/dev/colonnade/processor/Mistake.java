package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javax.tools.Diagnostic;

/** Code that must not compile, the line marked {@code // here} being at fault, and the words that it must be told. */
record Mistake(String message, String members) {
    /** Compiles the members inside a class {@code game.Game}, and checks that this mistake is the only finding. */
    void assertRefusedBy(GameCompiler compiler) throws IOException {
        compiler.source("game/Game", "class Game {\n" + members + "\n}");

        assertThat(compiler.compile()).singleElement().satisfies(finding -> {
            assertThat(finding.kind()).isEqualTo(Diagnostic.Kind.ERROR);
            assertThat(finding.message()).contains(message);
            assertThat(finding.line()).endsWith("// here");
        });
    }

    /** A mistake in one line of a behavior named {@code Guard}. */
    static Mistake inBehavior(String message, String line, String otherTypes) {
        return new Mistake(message, otherTypes + "\n@Behavior static class Guard {\n" + line + " // here\n}");
    }

    @Override
    public String toString() {
        return message;
    }
}
