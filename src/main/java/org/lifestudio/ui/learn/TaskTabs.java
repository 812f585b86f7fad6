package org.lifestudio.ui.learn;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import org.lifestudio.core.World;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.ui.document.Document;
import org.lifestudio.ui.document.OpenDocuments;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;

/** Which tabs hold tasks. A task has a tab of its own, and finds it again after a restart. */
final class TaskTabs {
    private final OpenDocuments documents;
    private final ProgressKeeper progress;
    private final Jobs jobs;
    private final Notices notices;
    private final Map<Document, TaskSession> sessions = new HashMap<>();
    private final ObjectProperty<Optional<TaskSession>> inFront = new SimpleObjectProperty<>(Optional.empty());

    TaskTabs(OpenDocuments documents, ProgressKeeper progress, Jobs jobs, Notices notices) {
        this.documents = documents;
        this.progress = progress;
        this.jobs = jobs;
        this.notices = notices;
        documents.active().property().subscribe((was, now) -> findInFront());
        progress.onceRead(() -> {
            forgetVanishedTabs();
            documents.all().forEach(this::resume);
            documents.all().addListener((ListChangeListener<Document>) this::tabsChanged);
        });
    }

    ObservableValue<Optional<TaskSession>> inFront() {
        return inFront;
    }

    void open(Path file) {
        jobs.open(
                "Opening " + file.getFileName(),
                work -> TaskSource.of(file),
                source -> progress.onceRead(() -> open(source)));
    }

    /** At the step where it was left, or from the start if it was finished. */
    void open(TaskSource source) {
        Optional<TaskSession> open = sessions.values().stream()
                .filter(session -> session.source().id().equals(source.id()))
                .findAny();
        if (open.isPresent()) {
            documents.show(open.get().document());
            return;
        }
        int count = source.task().steps().size();
        int left = stepOf(source);
        int index = left == count - 1 && progress.get().stepsDone(source.id()) >= count ? 0 : left;
        World world = source.task().steps().get(index).board().world();
        Document document =
                documents.factory().create(world, Origin.named(source.task().title()));
        documents.add(document);
        progress.change(it -> it.withStep(source.id(), index).withTaskIn(document.id(), source.place()));
        attach(source, index, document);
    }

    /** Closes the tab with no word about unsaved work, if the step has been done. */
    void close(TaskSession session) {
        documents.close(session.document());
        if (session.now().passed()) {
            notices.withdrawOffers();
        }
    }

    void closeAll() {
        List.copyOf(sessions.keySet()).forEach(documents::close);
    }

    private void tabsChanged(ListChangeListener.Change<? extends Document> change) {
        while (change.next()) {
            change.getRemoved().stream()
                    .map(sessions::remove)
                    .filter(Objects::nonNull)
                    .forEach(TaskSession::end);
            change.getAddedSubList().forEach(this::resume);
        }
    }

    private void resume(Document document) {
        progress.get()
                .taskIn(document.id())
                .ifPresent(place -> jobs.quietly(
                        work -> TaskSource.at(place),
                        source -> {
                            if (documents.all().contains(document) && !sessions.containsKey(document)) {
                                attach(source, stepOf(source), document);
                            }
                        },
                        why -> notices.problem(
                                "“" + document.origin().name() + "” has come back without its task. " + why)));
    }

    private void attach(TaskSource source, int index, Document document) {
        sessions.put(document, new TaskSession(source, index, document, progress, jobs, notices));
        findInFront();
    }

    private int stepOf(TaskSource source) {
        return Math.min(progress.get().step(source.id()), source.task().steps().size() - 1);
    }

    private void findInFront() {
        inFront.set(Optional.ofNullable(sessions.get(documents.active().get())));
    }

    private void forgetVanishedTabs() {
        Set<String> tabs = Stream.concat(
                        documents.all().stream().map(Document::id),
                        documents.closed().slots().stream().map(RecoverySlot::id))
                .collect(Collectors.toSet());
        progress.change(it -> it.keepingTabs(tabs::contains));
    }
}
