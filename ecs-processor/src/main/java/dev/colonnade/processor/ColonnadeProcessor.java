package dev.colonnade.processor;

import com.palantir.javapoet.JavaFile;
import dev.colonnade.processor.model.DeclarationException;
import dev.colonnade.processor.model.EntityClassChecker;
import dev.colonnade.processor.model.Marker;
import dev.colonnade.processor.model.MethodBodies;
import dev.colonnade.processor.model.RecordReader;
import dev.colonnade.processor.model.SystemModel;
import dev.colonnade.processor.model.SystemReader;
import dev.colonnade.processor.write.Sources;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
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
 * Generates the types of each component and resource, and the loops of each class of systems. Systems take generated
 * types as parameters, so they wait for a round in which those exist.
 */
public final class ColonnadeProcessor extends AbstractProcessor {
    private final Set<String> waitingSystemClasses = new LinkedHashSet<>();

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
        Set<Element> records = marked(round, Marker.COMPONENT, Marker.RESOURCE);
        for (Element record : records) {
            report(() -> write(Sources.of(RecordReader.read((TypeElement) record)), record));
        }
        for (Element entityClass : marked(round, Marker.ENTITY_CLASS)) {
            report(() -> EntityClassChecker.check((TypeElement) entityClass));
        }
        for (Element element : marked(round, Marker.SYSTEM_DETAILS)) {
            report(() -> SystemReader.checkIsInSystem(element));
        }
        for (Element method : marked(round, Marker.SYSTEMS)) {
            waitingSystemClasses.add(
                    SystemReader.ownerOf(method).getQualifiedName().toString());
        }
        // A type that never resolves leaves its class waiting, and the compiler then reports the type.
        if (records.isEmpty() && !round.processingOver()) {
            waitingSystemClasses.removeIf(this::tryToWriteLoops);
        }
        return false;
    }

    private boolean tryToWriteLoops(String className) {
        TypeElement owner = processingEnv.getElementUtils().getTypeElement(className);
        List<ExecutableElement> methods = ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
                .filter(SystemReader::isSystem)
                .toList();
        if (!methods.stream().allMatch(SystemReader::isResolved)) {
            return false;
        }
        List<SystemModel> systems = new ArrayList<>();
        for (ExecutableElement method : methods) {
            report(() -> systems.add(SystemReader.read(method, methods, new MethodBodies(processingEnv))));
        }
        if (systems.size() == methods.size()) {
            report(() -> write(List.of(Sources.of(owner, systems)), owner));
        }
        return true;
    }

    private Set<Element> marked(RoundEnvironment round, Marker... markers) {
        return marked(round, List.of(markers));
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

    private void report(Runnable work) {
        try {
            work.run();
        } catch (DeclarationException e) {
            processingEnv.getMessager().printError(e.getMessage(), e.element());
        }
    }
}
