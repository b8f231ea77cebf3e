package dev.colonnade.processor;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RecordMistakesTest {
    @TempDir
    private Path folder;

    static Stream<Mistake> records() {
        return Stream.of(
                new Mistake("Unit is marked @Component. Declare it as a record.", "@Component class Unit {} // here"),
                new Mistake("Unit is marked @Resource. Declare it as a record.", "@Resource enum Unit {} // here"),
                new Mistake(
                        "Unit is both a @Component and a @Resource. Keep one.",
                        "@Component @Resource record Unit() {} // here"),
                new Mistake(
                        "Generated code cannot reach Unit. Remove its 'private'.",
                        "@Component private record Unit() {} // here"),
                new Mistake(
                        "Unit cannot be stored, because it is generic or contains itself.",
                        "@Component record Unit<T>() {} // here"),
                new Mistake(
                        "Declare Unit.DEFAULTS as a static final Unit.",
                        "@Component record Unit() { static Unit DEFAULTS; } // here"),
                new Mistake(
                        "Declare Unit.DEFAULTS as a static final Unit.",
                        "@Component record Unit() { static final int DEFAULTS = 0; } // here"),
                new Mistake(
                        "Generated code cannot reach DEFAULTS.",
                        "@Component record Unit() { private static final Unit DEFAULTS = null; } // here"),
                new Mistake(
                        "Unit has no fields, so every entity would have it. To mark entities, use a @Component or a tag.",
                        "@State record Unit() {} // here"),
                new Mistake(
                        "Unit is named 'a:b'. Give it a name with no ':'.",
                        "@Component(\"a:b\") record Unit() {} // here"),
                new Mistake(
                        "Hit is named 'a:*'. Give it a name with no '*'", "@Event(\"a:*\") record Hit() {} // here"),
                new Mistake("Hit is named ''. Give it a name", "@Event(\"\") record Hit() {} // here"),
                new Mistake(
                        "Every entity has 'tags' already. Use Self's hasTag", "@Component record Tags() {} // here"),
                new Mistake(
                        "Every entity has 'parentID' already. Use Self's parent and setParent, or choose another name.",
                        "@State record Unit(\nString parentID // here\n) {}"),
                new Mistake(
                        "Unit.seen is a java.util.Set<java.lang.String>, which cannot be stored. Use a primitive",
                        "@State record Unit(\nSet<String> seen // here\n) {}"),
                new Mistake(
                        "Hit.payload would clash with the generated method 'payload'. Rename the field.",
                        "@Event(\"hit\") record Hit(\nint payload // here\n) {}"),
                new Mistake(
                        "Hit.sprite cannot be @Transient. That is for an object in a state",
                        "@Event(\"hit\") record Hit(\n@Transient Object sprite // here\n) {}"),
                new Mistake(
                        "Fog.cells and Fog.cellsLength would both get the accessor 'cellsLength'.",
                        "@Resource record Fog(byte[] cells,\nint cellsLength // here\n) {}"),
                new Mistake("Cannot generate UnitType for Unit", """
                        static class One { @Component record Unit() {} }
                        static class Other { @Component record Unit() {} } // here"""));
    }

    static Stream<Mistake> fields() {
        String ten = IntStream.range(0, 10).mapToObj(i -> "%1$s f" + i).collect(joining(", "));
        return Stream.of(
                field(
                        "Unit.name is a java.lang.StringBuilder, which cannot be stored. Use a primitive",
                        "StringBuilder name",
                        ""),
                field(
                        "Unit.byId is a java.util.Map<java.lang.Long,java.lang.String>, which cannot",
                        "Map<Long, String> byId",
                        ""),
                field("Unit.all[] is a java.lang.Object, which cannot be stored", "List<Object> all", ""),
                field("Unit.count cannot be @Transient.", "@Transient int count", ""),
                field(
                        "Unit.all[].sprite cannot be @Transient.",
                        "List<Inner> all",
                        "record Inner(@Transient Object sprite) {}"),
                field(
                        "Generated code cannot reach Sprite.",
                        "@Transient List<? extends Sprite[]> all",
                        "private static class Sprite {}"),
                field("Unit.path is a int[][], which cannot be stored", "int[][] path", ""),
                field(
                        "Unit.inner.boxed is a java.lang.Integer, which cannot be stored",
                        "Inner inner",
                        "record Inner(Integer boxed) {}"),
                field("Unit.never is a game.Game.Never, which cannot be stored", "Never never", "enum Never {}"),
                field(
                        "Unit cannot be stored, because it is generic or contains itself. To point at another entity",
                        "Unit next",
                        ""),
                field("Unit.owner is an @EntityRef. Declare it as a long,", "@EntityRef int owner", ""),
                field("Generated code cannot reach Secret.", "Secret secret", "private enum Secret { KEPT }"),
                field("Unit.get would clash with the generated method 'get'. Rename the field.", "int get", ""),
                field(
                        "Unit.column.count would clash with the generated method 'columnCount'.",
                        "Inner column",
                        "record Inner(float count) {}"),
                field(
                        "Unit.hash.code would clash with the generated method 'hashCode'.",
                        "Inner hash",
                        "record Inner(long code) {}"),
                field(
                        "Unit.atX and Unit.at.x would both get the accessor 'atX'. Rename one.",
                        "int atX, Inner at",
                        "record Inner(int x) {}"),
                field("Unit.first and Unit.addToFirst would both get the accessor 'addToFirst'.", "int addToFirst", ""),
                field(
                        "Unit has more than 1000 fields. Split it.",
                        "Thousand rest",
                        "record Ten(%s) {} record Hundred(%s) {} record Thousand(%s) {}"
                                .formatted(ten.formatted("int"), ten.formatted("Ten"), ten.formatted("Hundred"))));
    }

    static Stream<Mistake> entityClasses() {
        return Stream.of(
                new Mistake(
                        "Orc is marked @EntityClass. Declare it as an interface.", "@EntityClass class Orc {} // here"),
                new Mistake(
                        "Orc is marked @EntityClass. Remove its type parameters.",
                        "@EntityClass interface Orc<T> {} // here"),
                new Mistake(
                        "Orc lists Score, which is not a component. Mark it @Component.",
                        "@EntityClass(components = Score.class) interface Orc {} // here"),
                new Mistake(
                        "Orc gives a starting Shield, but has no such component. Add Shield.class to its components.",
                        """
                        @EntityClass interface Orc extends Soldier {
                            Health HEALTH = new Health(1);
                            Shield SHIELD = new Shield(1); // here
                        }"""),
                new Mistake("Orc gives two starting values for Health. Keep one.", """
                        @EntityClass interface Orc extends Soldier {
                            Health LOW = new Health(1);
                            Health HIGH = new Health(2); // here
                        }"""));
    }

    @ParameterizedTest
    @MethodSource({"records", "fields", "entityClasses"})
    void isReportedAtItsLine(Mistake mistake) throws IOException {
        mistake.assertRefusedBy(new GameCompiler(folder));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "DEFAULTS | public record Part(int x) { static final Part DEFAULTS = new Part(1); }",
                "Grade    | public record Part(Grade grade) { enum Grade { FINE } }"
            })
    void whatIsHiddenInAnotherPackageIsReportedAtTheFieldThatNeedsIt(String hidden, String part) throws IOException {
        field(
                        "Generated code in the package 'game' cannot reach " + hidden + ". Make it public.",
                        "parts.Part part",
                        "")
                .assertRefusedBy(new GameCompiler(folder).source("parts/Part", part));
    }

    private static Mistake field(String message, String field, String otherTypes) {
        return new Mistake(message, otherTypes + "\n@Component record Unit(\nint first,\n" + field + " // here\n) {}");
    }
}
