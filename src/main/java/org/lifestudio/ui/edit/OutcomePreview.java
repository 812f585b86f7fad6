package org.lifestudio.ui.edit;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.lifestudio.analysis.placement.Ghost;
import org.lifestudio.analysis.placement.Placement;
import org.lifestudio.analysis.placement.PlacementOutcome;
import org.lifestudio.analysis.placement.PlacementPredictor;
import org.lifestudio.analysis.placement.SurvivorSearch;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/**
 * What would come of the paste, or of the selection that is being moved. Any change takes the answer away at once and
 * starts another in the background, so what is shown is never about an earlier place or board.
 */
public final class OutcomePreview {

    /** A line in several lengths, longest first, and a picture. */
    public record Answer(List<String> wordings, Ghost ghost) {

        static final Answer NONE = saying("");

        static Answer saying(String... wordings) {
            return new Answer(List.of(wordings), Ghost.NONE);
        }

        static Answer of(PlacementOutcome outcome) {
            return new Answer(
                    Stream.concat(
                                    outcome.wordings().stream(),
                                    Stream.of(outcome.kind().title()))
                            .toList(),
                    outcome.ghost());
        }
    }

    private final ActiveDocument active;
    private final Pointer pointer;
    private final FloatingPaste paste;
    private final TaskLimit limit;
    private final Jobs jobs;
    private final Notices notices;
    private final ObservableValue<Boolean> enabled;
    private final ObjectProperty<Answer> answer = new SimpleObjectProperty<>(Answer.NONE);
    private final BooleanProperty shown = new SimpleBooleanProperty();
    private PlacementPredictor predictor = new PlacementPredictor();
    private Jobs.@Nullable Job predicting;
    private Jobs.@Nullable Job searching;

    private boolean warm;

    /** Counts the changes, so that an answer that was on its way during one is dropped. */
    private long question;

    public OutcomePreview(
            ActiveDocument active,
            Pointer pointer,
            FloatingPaste paste,
            TaskLimit limit,
            Preferences preferences,
            Jobs jobs,
            Notices notices) {
        this.active = active;
        this.pointer = pointer;
        this.paste = paste;
        this.limit = limit;
        this.jobs = jobs;
        this.notices = notices;
        enabled = Nodes.both(
                preferences.property(Setting.PREVIEW_OUTCOME), limit.applies().map(applies -> !applies));
        Stream.of(
                        enabled,
                        paste.floating(),
                        paste.mode(),
                        pointer.drag().map(DragPreview::shift),
                        active.property(),
                        active.follow(it -> it.selection().areaProperty()),
                        active.follow(it -> it.selection().moved()),
                        active.watch(now -> List.of(
                                now.revision(), now.generation(), now.run().status())))
                .forEach(input -> input.subscribe((was, now) -> refresh()));
        paste.heldOrSelected().subscribe((was, now) -> warmUp());
    }

    public ObservableValue<Answer> answer() {
        return answer;
    }

    /** Whether there is an answer, or one on its way. */
    public ObservableValue<Boolean> shown() {
        return shown;
    }

    /** Pauses, and moves the paste or the selection to the nearest place at which it survives. Any change stops that. */
    public void jump() {
        if (limit.refuses()) {
            return;
        }
        paste.restMouse();
        active.get().board().onceShown(active.controller().pause(), this::search);
    }

    /** Once, as soon as there is something that may be moved. */
    private void warmUp() {
        if (!warm && enabled.getValue()) {
            warm = true;
            jobs.quietly(
                    progress -> {
                        PlacementPredictor.warmUp(progress);
                        return true;
                    },
                    done -> {},
                    notices::problem);
        }
    }

    private void search() {
        if (searching != null) {
            searching.cancel();
        }
        Supplier<Placement> placement = placement();
        searching = jobs.run(
                "Looking for a place that survives",
                progress -> SurvivorSearch.nearest(placement.get(), progress),
                found -> found.ifPresentOrElse(
                        this::land,
                        () -> notices.tell("No place within " + SurvivorSearch.RADIUS + " cells survives.")));
    }

    private void land(SurvivorSearch.Found found) {
        boolean stays = found.turn() == Orientation.IDENTITY && found.shift().equals(Cell.ORIGIN);
        if (found.kind() != PlacementOutcome.Kind.RECOVERS) {
            notices.tell("No " + (stays ? "other " : "") + "place within " + SurvivorSearch.RADIUS
                    + " cells ends with an eater or reflector that recovers. "
                    + (stays ? "It survives where it is." : "This is the nearest that does no harm."));
        }
        if (paste.isHeld()) {
            paste.jump(found.turn(), found.shift());
        } else if (!stays) {
            active.selection().apply("Move", new Edit.Move(active.selection().area(), found.turn(), found.shift()));
        }
    }

    private void refresh() {
        long asked = ++question;
        Stream.of(predicting, searching).filter(Objects::nonNull).forEach(Jobs.Job::cancel);
        answer.set(Answer.NONE);
        shown.set(enabled.getValue() && isPlacing());
        if (!shown.get()) {
            predictor = new PlacementPredictor(); // Frees the runs that it has kept.
        } else if (active.snapshot().isRunning()) {
            answer.set(Answer.saying("Pause to see the outcome", "Running"));
        } else if (active.snapshot().run().status() == Snapshot.Status.PAUSED) {
            predict(asked);
        }
    }

    private void predict(long asked) {
        Supplier<Placement> placement = placement();
        PlacementPredictor kept = predictor;
        Consumer<PlacementOutcome> show = outcome -> Platform.runLater(() -> {
            if (asked == question) {
                answer.set(Answer.of(outcome));
            }
        });
        predicting = jobs.quietly(
                progress -> {
                    kept.predict(placement.get(), show, progress);
                    return asked;
                },
                done -> {},
                why -> answer.set(Answer.saying(why, "No preview")));
    }

    private boolean isPlacing() {
        return paste.isHeld()
                || !pointer.drag().get().shift().equals(Cell.ORIGIN)
                || (!active.selection().isEmpty()
                        && active.selection().moved().getValue()
                        && !active.snapshot().isRunning());
    }

    /** As things are now. It is worked out in a job, on the board as every edit so far has left it. */
    private Supplier<Placement> placement() {
        CompletionStage<Snapshot> wanted = active.controller().current();
        FloatingPaste.Floating held = paste.floating().getValue().orElse(null);
        PasteMode mode = paste.mode().get();
        Pattern area = active.selection().area();
        Cell shift = pointer.drag().get().shift();
        return () -> held == null
                ? Placement.ofArea(Jobs.await(wanted).world(), area, shift)
                : mode.placement(held.cells(), held.rule(), Jobs.await(wanted).world());
    }
}
