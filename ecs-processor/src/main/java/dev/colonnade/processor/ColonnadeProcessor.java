package dev.colonnade.processor;

import com.palantir.javapoet.JavaFile;
import dev.colonnade.processor.internal.model.BehaviorModel;
import dev.colonnade.processor.internal.model.BehaviorReader;
import dev.colonnade.processor.internal.model.DeclarationException;
import dev.colonnade.processor.internal.model.EntityClassReader;
import dev.colonnade.processor.internal.model.Marker;
import dev.colonnade.processor.internal.model.MethodBodies;
import dev.colonnade.processor.internal.model.MissingTypes;
import dev.colonnade.processor.internal.model.RecordModel;
import dev.colonnade.processor.internal.model.RecordReader;
import dev.colonnade.processor.internal.model.SystemModel;
import dev.colonnade.processor.internal.model.SystemReader;
import dev.colonnade.processor.internal.write.Sources;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Generates a game's code and proves its compositions. Each kind of declaration names types that are generated for the
 * kinds before it, so it waits for a round in which those exist:
 *
 * <ol>
 *   <li>the types of each record;
 *   <li>each behavior's {@code Ops} and each entity class's {@code Spawn};
 *   <li>each behavior's runner, and the loops of each class of systems.
 * </ol>
 */
public final class ColonnadeProcessor extends AbstractProcessor {
    private final Set<String> faultyRecords = new LinkedHashSet<>();
    private final Set<String> waitingForFacades = new LinkedHashSet<>();
    private final Set<String> waitingForRunners = new LinkedHashSet<>();
    private final Set<String> waitingForLoops = new LinkedHashSet<>();
    private final Map<List<String>, String> eventsByName = new HashMap<>();
    private final Set<List<Object>> reported = new HashSet<>();

    /** Called by the compiler. */
    public ColonnadeProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Stream.of(Marker.values()).map(Marker::qualifiedName).collect(Collectors.toSet());
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        Set<Element> records = marked(round, Marker.RECORDS);
        // An error ends all generating, and each type that is then missing is another error. So a record's waits a
        // round.
        faultyRecords.forEach(name -> report(() -> writeRecord(typeNamed(name))));
        faultyRecords.clear();
        for (Element record : records) {
            try {
                writeRecord((TypeElement) record);
            } catch (DeclarationException e) {
                faultyRecords.add(nameOf(record));
            }
        }
        checkPlacement(round);
        marked(round, List.of(Marker.BEHAVIOR, Marker.ENTITY_CLASS))
                .forEach(type -> waitingForFacades.add(nameOf(type)));
        marked(round, List.of(Marker.BEHAVIOR)).forEach(type -> waitingForRunners.add(nameOf(type)));
        marked(round, Marker.SYSTEMS).forEach(method -> waitingForLoops.add(nameOf(SystemReader.ownerOf(method))));

        if (round.processingOver()) {
            if (reported.isEmpty()) {
                Stream.concat(waitingForRunners.stream(), waitingForLoops.stream())
                        .forEach(name -> report(() -> MissingTypes.explain(typeNamed(name))));
            }
        } else if (records.isEmpty() && !waitingForFacades.isEmpty()) {
            writeFacades();
        } else if (records.isEmpty()) {
            waitingForRunners.removeIf(name -> tryToWriteRunner(typeNamed(name)));
            waitingForLoops.removeIf(name -> tryToWriteLoops(typeNamed(name)));
        }
        return false;
    }

    private void checkPlacement(RoundEnvironment round) {
        for (Element element : marked(round, Marker.DETAILS)) {
            report(() -> SystemReader.checkIsInUse(element));
        }
        for (Element method : marked(round, Marker.HOOKS)) {
            report(() -> BehaviorReader.checkIsInBehavior(method));
        }
    }

    /** An operation may return the {@code Spawn} or {@code Ops} of another, so it waits while there are others to write. */
    private void writeFacades() {
        List<String> ready = waitingForFacades.stream()
                .filter(name -> !MissingTypes.isInOperationsOf(typeNamed(name)))
                .toList();
        for (String name : ready.isEmpty() ? List.copyOf(waitingForFacades) : ready) {
            report(() -> writeFacade(typeNamed(name)));
            waitingForFacades.remove(name);
        }
    }

    private void writeRecord(TypeElement record) {
        RecordModel model = RecordReader.read(record);
        RecordReader.checkUnique(model, eventsByName);
        write(Sources.of(model), record);
    }

    private void writeFacade(TypeElement type) {
        if (BehaviorReader.isBehavior(type)) {
            write(List.of(Sources.operationsOf(BehaviorReader.read(type))), type);
        } else {
            write(List.of(Sources.of(EntityClassReader.read(type))), type);
        }
    }

    private boolean tryToWriteRunner(TypeElement behavior) {
        if (!MissingTypes.isResolved(behavior)) {
            return false;
        }
        report(() -> {
            BehaviorModel model = BehaviorReader.read(behavior);
            model.methods().forEach(method -> bodies().checkCalls(method.element(), true));
            write(List.of(Sources.runnerOf(model)), behavior);
        });
        return true;
    }

    private boolean tryToWriteLoops(TypeElement owner) {
        if (!MissingTypes.isResolved(owner)) {
            return false;
        }
        List<ExecutableElement> methods = ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
                .filter(SystemReader::isSystem)
                .toList();
        List<SystemModel> systems = new ArrayList<>();
        for (ExecutableElement method : methods) {
            report(() -> {
                systems.add(SystemReader.read(method, methods, bodies()));
                bodies().checkCalls(method, false);
            });
        }
        if (systems.size() == methods.size()) {
            report(() -> write(List.of(Sources.of(owner, systems)), owner));
        }
        return true;
    }

    private MethodBodies bodies() {
        return new MethodBodies(processingEnv);
    }

    /** Elements do not outlive their round, so waiting ones are kept by name. */
    private static String nameOf(Element type) {
        return ((TypeElement) type).getQualifiedName().toString();
    }

    private TypeElement typeNamed(String name) {
        return processingEnv.getElementUtils().getTypeElement(name);
    }

    private Set<Element> marked(RoundEnvironment round, List<Marker> markers) {
        Set<Element> elements = new LinkedHashSet<>();
        for (Marker marker : markers) {
            TypeElement annotation = processingEnv.getElementUtils().getTypeElement(marker.qualifiedName());
            if (annotation != null) {
                elements.addAll(round.getElementsAnnotatedWith(annotation));
            }
        }
        return elements;
    }

    private void write(List<JavaFile> files, Element origin) {
        for (JavaFile file : files) {
            try {
                file.writeTo(processingEnv.getFiler());
            } catch (IOException e) {
                throw new DeclarationException(
                        origin,
                        "Cannot generate %s for %s (%s). If the package already has a type of that name, rename one.",
                        file.typeSpec().name(),
                        origin.getSimpleName(),
                        String.valueOf(e.getMessage()));
            }
        }
    }

    /** A mistake in a behavior is met again by each class that has it, and is reported once. */
    private void report(Runnable work) {
        try {
            work.run();
        } catch (DeclarationException e) {
            if (reported.add(List.of(e.element(), String.valueOf(e.getMessage())))) {
                e.printTo(processingEnv.getMessager());
            }
        }
    }
}
