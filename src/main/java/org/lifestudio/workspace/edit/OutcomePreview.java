package org.lifestudio.workspace.edit;

import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.analysis.outcome.Ghost;
import org.lifestudio.analysis.outcome.PlacementOutcome;
import org.lifestudio.analysis.placement.Move;
import org.lifestudio.analysis.placement.PlaceSearch;
import org.lifestudio.analysis.placement.Placement;
import org.lifestudio.analysis.placement.PlacementPredictor;
import org.lifestudio.core.Grid;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.storage.Setting;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.job.Latest;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/**
 * Predicts what would come of the paste, or of the selection that is being moved. Any change takes the answer away at
 * once and starts a job for the next, so what is shown is never about an earlier place or board.
 */
public final class OutcomePreview {

    /** The outcome in words, in several lengths with the longest first, and the ghost that shows it on the board. */
    public record Answer(List<String> wordings, Ghost ghost) {
        public boolean harms() {
            return !ghost.lost().isEmpty();
        }

        static final Answer NONE = saying("");

        static Answer saying(String... wordings) {
            return new Answer(List.of(wordings), Ghost.NONE);
        }

        /** Returns the answer for a board that is too large to look any further ahead. */
        static Answer cutShort(PlacementOutcome outcome) {
            String limit = "In " + Counts.of(outcome.horizon(), "generation") + ": ";
            return outcome.kind() == PlacementOutcome.Kind.NO_CONTACT
                    ? of(outcome)
                    : new Answer(outcome.wordings().stream().map(limit::concat).toList(), outcome.ghost());
        }

        static Answer outsideGrid(Pattern cells) {
            return new Answer(
                    List.of(
                            "Some of it is outside the grid, and would be left out. World has larger grids and the infinite plane.",
                            "Some of it is outside the grid",
                            "Off the grid"),
                    new Ghost(Pattern.EMPTY, cells, Pattern.EMPTY, Pattern.EMPTY));
        }

        static Answer of(PlacementOutcome outcome) {
            return new Answer(outcome.wordings(), outcome.ghost());
        }
    }

    private static final String NEARBY = " within " + PlaceSearch.RADIUS + " cells";

    private final ActiveTab active;

    private final Pointer pointer;
    private final FloatingPaste paste;
    private final SelectionEdits selectionEdits;
    private final TaskLimit limit;
    private final Jobs jobs;
    private final Notices notices;
    private final Value<Boolean> enabled;
    private final Variable<Answer> answer = new Variable<>(Answer.NONE);
    private final Variable<Boolean> shown = new Variable<>(false);
    private PlacementPredictor predictor = new PlacementPredictor();
    private PlaceSearch places = new PlaceSearch();
    private final Latest predicting = new Latest();
    private final Latest searching = new Latest();

    private boolean warm;

    OutcomePreview(
            ActiveTab active,
            Pointer pointer,
            FloatingPaste paste,
            SelectionEdits selectionEdits,
            TaskLimit limit,
            Preferences preferences,
            Jobs jobs,
            Notices notices) {
        this.active = active;
        this.pointer = pointer;
        this.paste = paste;

        this.selectionEdits = selectionEdits;
        this.limit = limit;
        this.jobs = jobs;
        this.notices = notices;
        enabled = Value.both(preferences.variable(Setting.PREVIEW_OUTCOME), active.outsideTask());
        Value.onAnyChange(
                this::refresh,
                enabled,
                paste.floating(),
                paste.mode(),
                pointer.drag().map(DragPreview::shift),
                active.tabs(),
                active.selectedArea(),
                active.follow(it -> it.selection().moved()),
                active.watch(now ->
                        List.of(now.revision(), now.generation(), now.run().status())));
        paste.heldOrSelected().onChange(this::warmUp);
    }

    public Value<Answer> answer() {
        return answer;
    }

    /** Returns whether there is an answer, or one on its way. */
    public Value<Boolean> shown() {
        return shown;
    }

    /**
     * Pauses, and moves the paste or the selection to a place at which it works. Any change stops the search.
     */
    public void jump() {
        if (limit.refuses()) {
            return;
        }
        paste.restMouse();
        active.get().board().onceShown(active.controller().pause(), this::search);
    }

    /** Warms the predictor up in a job, the first time that there is something to move. */
    private void warmUp() {
        if (!warm && enabled.get()) {
            warm = true;
            jobs.quietly(
                    progress -> {
                        PlacementPredictor.warmUp(progress);
                        return true;
                    },
                    done -> {});
        }
    }

    private void search() {
        Supplier<Placement> placement = placement();
        PlaceSearch kept = places;
        searching.set(jobs.run(
                "Looking for a place that works",
                progress -> kept.next(placement.get(), progress),
                found -> found.ifPresentOrElse(
                        this::land,
                        () -> notices.tell("Every place" + NEARBY + " does harm."
                                + (active.inView().topology() instanceof Grid
                                        ? " On a grid ships come round again or hit an edge; World has the infinite plane."
                                        : "")))));
    }

    /** Says what the search found, brings the place into view, and moves the part there. */
    private void land(PlaceSearch.Found found) {
        Move move = found.move();
        boolean stays = move.equals(Move.NONE);
        switch (found.result()) {
            case NEW -> {}
            case JOINED -> notices.tell("It is joined, so that a Herschel gets through.");
            case HARMFUL_JOINT ->
                notices.tell(
                        "It fits, but the Herschel that comes out would break the track. End the track first, as NW31 does.");
            case AGAIN -> notices.tell("That was every outcome" + NEARBY + ", so they come round again.");
            case ONLY -> notices.tell("It works where it is, and no place" + NEARBY + " gives another outcome.");
            case HARMLESS ->
                notices.tell("It does no work at any place" + NEARBY + ". "
                        + (stays ? "It does no harm where it is." : "This is the nearest that does no harm."));
        }
        Box visible = active.camera().viewport().visible();
        Box landing = Patterns.box(found.to().part().occupied());
        if (!stays && !visible.contains(landing.grown(1))) {
            active.camera().show(visible.union(landing));
        }
        if (paste.isHeld()) {
            paste.jump(move);
        } else if (!stays) {
            selectionEdits.jump(found);
        }
    }

    private void refresh() {
        predicting.stop();
        searching.stop();
        answer.set(Answer.NONE);
        shown.set(enabled.get() && isPlacing());
        if (!shown.get()) {
            // This frees the runs that the old ones kept.
            predictor = new PlacementPredictor();
            if (!isPlacing() && active.selection().isEmpty()) {
                places = new PlaceSearch();
            }
        } else if (active.snapshot().isRunning()) {
            answer.set(Answer.saying("Pause to see the outcome", "Running"));
        } else if (active.snapshot().run().status() == Snapshot.Status.PAUSED) {
            predict();
        }
    }

    private void predict() {
        Supplier<Placement> placement = placement();
        PlacementPredictor kept = predictor;
        predicting.set(
                jobs.<Answer>inSteps((progress, show) -> predict(kept, placement.get(), show, progress), answer::set)
                        .onRefused(why -> answer.set(Answer.saying(why, "No preview"))));
    }

    private static void predict(
            PlacementPredictor predictor, Placement placement, Consumer<Answer> show, Progress progress) {
        Pattern part = placement.part().occupied();
        Pattern outside = part.minus(part.cropped(placement.board().topology().box()));
        if (!outside.isEmpty()) {
            show.accept(Answer.outsideGrid(outside));
            return;
        }
        // With nothing to meet, a ghost would only hide the paste behind its own future.
        Consumer<Answer> tell = placement.board().cells().isEmpty()
                ? answer -> show.accept(new Answer(answer.wordings, Ghost.NONE))
                : show;
        predictor
                .predict(placement, outcome -> tell.accept(Answer.of(outcome)), progress)
                .ifPresent(last -> tell.accept(Answer.cutShort(last)));
    }

    private boolean isPlacing() {
        return paste.isHeld()
                || !pointer.drag().get().shift().equals(Cell.ORIGIN)
                || (!active.selection().isEmpty()
                        && active.selection().moved().get()
                        && !active.snapshot().isRunning());
    }

    /**
     * Captures the paste or the selection as it is now. The supplier waits until every earlier edit has been applied to
     * the board, so it must be called in a job.
     */
    private Supplier<Placement> placement() {
        CompletionStage<Snapshot> wanted = active.controller().current();
        HeldPattern held = paste.floating().get().orElse(null);
        PasteMode mode = paste.mode().get();
        Pattern area = active.selection().area();
        Cell shift = pointer.drag().get().shift();
        return () -> held == null
                ? Placement.ofArea(Jobs.await(wanted).world(), area, shift)
                : mode.placement(held.cells(), held.rule(), Jobs.await(wanted).world());
    }
}
