package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.Generated;
import dev.colonnade.processor.internal.model.Member;
import dev.colonnade.processor.internal.model.RecordModel;

/** Writes an event's {@code Type}, its {@code View}, and the {@code Events} through which systems read it in bulk. */
final class EventWriter {
    private final RecordModel event;
    private final ClassName type;

    EventWriter(RecordModel event) {
        this.event = event;
        type = event.generated(Generated.TYPE);
    }

    TypeSpec.Builder type() {
        ClassName reader = type.nestedClass("AtCursor");
        TypeSpec.Builder builder = Specs.singleton(type, Engine.EVENT_TYPE)
                .addJavadoc("How {@link $T} is queued. For the engine and generated code.\n", event.className());
        Encoding.addConstants(builder, event.root().leaves());
        VersionCheckWriter.addTo(builder, event);
        return builder.addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(PRIVATE)
                        .addCode(
                                "super($S, $L);\n",
                                event.name(),
                                new ShapeWriter(true).of(event.root().shape()))
                        .build())
                .addMethod(Specs.override("view")
                        .addParameter(Engine.EVENT_CURSOR, "cursor")
                        .returns(Engine.EVENT_VIEW)
                        .addStatement("return new $T(cursor)", reader)
                        .build())
                .addType(reader(reader));
    }

    TypeSpec.Builder view() {
        TypeSpec.Builder view =
                TypeSpec.interfaceBuilder(event.generated(Generated.EVENT_VIEW)).addSuperinterface(Engine.EVENT_VIEW);
        for (Member member : Specs.accessible(event)) {
            view.addMethod(Specs.getter(member).addModifiers(ABSTRACT).build());
        }
        return Specs.forGames(view, event, Generated.EVENT_VIEW, "Reads the {@link $T} that is being delivered.");
    }

    TypeSpec.Builder events() {
        TypeSpec.Builder batch =
                TypeSpec.classBuilder(event.generated(Generated.EVENTS)).addModifiers(FINAL);
        Specs.wrapping(batch, Engine.MAILBOX, "mailbox", PUBLIC)
                .addMethod(Specs.publicMethod("eventCount")
                        .returns(int.class)
                        .addStatement("return mailbox.size()")
                        .build())
                .addMethod(byIndex("senderEntity", TypeName.LONG, CodeBlock.of("mailbox.sender(index)")))
                .addMethod(byIndex("targetEntity", TypeName.LONG, CodeBlock.of("mailbox.target(index)")));
        for (Member member : Specs.accessible(event)) {
            CodeBlock value = Encoding.decode(type, member, "mailbox.word(index, $L)", "mailbox.packed(index, $L)");
            batch.addMethod(byIndex(Specs.getterName(member), member.type(), value));
        }
        return Specs.forGames(
                batch,
                event,
                Generated.EVENTS,
                "Each {@link $T} since the system last ran, in order, whoever it was sent to.");
    }

    private TypeSpec reader(ClassName name) {
        TypeSpec.Builder reader = TypeSpec.classBuilder(name)
                .addModifiers(PRIVATE, STATIC, FINAL)
                .superclass(Engine.EVENT_CURSOR.nestedClass("View"))
                .addSuperinterface(event.generated(Generated.EVENT_VIEW))
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(Engine.EVENT_CURSOR, "cursor")
                        .addStatement("super(TYPE, cursor)")
                        .build());
        for (Member member : Specs.accessible(event)) {
            reader.addMethod(Specs.getter(member)
                    .addAnnotation(Override.class)
                    .addStatement("return $L", Encoding.decode(type, member, "cursor.word($L)", "cursor.packed($L)"))
                    .build());
        }
        return reader.build();
    }

    private static MethodSpec byIndex(String name, TypeName result, CodeBlock value) {
        return Specs.publicMethod(name)
                .addParameter(int.class, "index")
                .returns(result)
                .addStatement("return $L", value)
                .build();
    }
}
