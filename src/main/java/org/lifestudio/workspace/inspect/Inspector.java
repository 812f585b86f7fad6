package org.lifestudio.workspace.inspect;

import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.identify.ForumPost;
import org.lifestudio.analysis.identify.Identity;
import org.lifestudio.analysis.objects.ObjectPicker;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Revision;
import org.lifestudio.workspace.edit.Pointer;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.job.Latest;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Highlight;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.user.Clipboard;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** Identifies and counts what is on the board. Each question is answered in the background, on a copy of the board. */
public final class Inspector {
    /** What came of the last question. */
    public sealed interface Answer {}

    public record None() implements Answer {}

    public record Refusal(String why) implements Answer {}

    /** The answer to Identify. The subject says what was asked about, and at which generation. */
    public record Identified(String subject, Identification identification) implements Answer {}

    /**
     * The answer to a census.
     *
     * @param settlesLater whether the objects are those of a later generation than the one that was shown
     */
    public record Counted(String subject, Census census, boolean settlesLater) implements Answer {}

    private final ActiveTab active;
    private final Pointer pointer;
    private final Clipboard clipboard;
    private final Jobs jobs;
    private final Notices notices;
    private final AnswerOverlay overlay;
    private final Latest asking = new Latest();
    private final Variable<Answer> answer = new Variable<>(new None());
    private final Variable<Optional<Revision>> answeredFor = new Variable<>(Optional.empty());
    private final Variable<Optional<Census.Row>> chosenRow = new Variable<>(Optional.empty());
    private final Value<Boolean> outOfDate;

    public Inspector(ActiveTab active, Pointer pointer, Clipboard clipboard, Jobs jobs, Notices notices) {
        this.active = active;
        this.pointer = pointer;
        this.clipboard = clipboard;
        this.jobs = jobs;
        this.notices = notices;
        overlay = new AnswerOverlay(active);
        Value<Revision> revision = active.watch(Snapshot::revision);
        outOfDate = Value.computed(
                () -> answeredFor
                        .get()
                        .filter(asked -> !asked.equals(revision.get()))
                        .isPresent(),
                answeredFor,
                revision);
        active.tabs().onChange((was, now) -> {
            if (!(answer.get() instanceof None)) {
                clear(was);
            }
            asking.stop();
        });
        active.watch(Snapshot::generation).onChange((was, now) -> {
            if (answer.get() instanceof Counted counted && was.equals(counted.census.generation())) {
                chosenRow.set(Optional.empty());
                active.get().highlight().set(Highlight.NONE);
            }
        });
    }

    public Value<Answer> answer() {
        return answer;
    }

    /** Returns whether the board has been edited since the question was answered. */
    public Value<Boolean> outOfDate() {
        return outOfDate;
    }

    /** Returns the row of the census whose objects are highlighted on the board. */
    public Value<Optional<Census.Row>> chosenRow() {
        return chosenRow;
    }

    /** Identifies the selection if there is one, or else the object under the pointer, or else the board. */
    public void identify() {
        Cell cell = pointer.cell().get().orElse(null);
        if (cell != null
                && !overlay.hasUsersSelection()
                && !active.inView().alive().cropped(Box.of(cell).grown(1)).isEmpty()) {
            identifyObjectAt(cell);
        } else if (active.selection().isEmpty()) {
            identifyBoard();
        } else {
            identifySelection();
        }
    }

    public void identifyBoard() {
        overlay.removeOutline();
        ask("The board", "Identifying", Identification::of, this::show);
    }

    public void identifySelection() {
        UnaryOperator<World> selected = active.selection().extractor();
        ask(
                "The selection",
                "Identifying",
                (world, progress) -> Identification.of(selected.apply(world), progress),
                this::show);
    }

    /** Takes a census of the selection on its own if there is one, or else of the board. */
    public void takeCensus() {
        overlay.removeOutline();
        boolean selected = !active.selection().isEmpty();
        UnaryOperator<World> part = selected ? active.selection().extractor() : UnaryOperator.identity();
        ask(
                selected ? "The selection" : "The board",
                "Taking a census",
                (world, progress) -> Census.of(part.apply(world), BuiltInNames.NAMES, progress),
                (subject, census) -> answer.set(new Counted(subject, census, isAhead(census.generation()))));
    }

    /** Returns whether a generation is later than the one on show. */
    public boolean isAhead(BigInteger generation) {
        return generation.compareTo(active.snapshot().generation()) > 0;
    }

    public void copyAsPost(Identification found) {
        jobs.run("Copying", progress -> ForumPost.of(found.identity(), found.world(), progress), post -> {
            clipboard.put(post);
            notices.tell("Copied the figures and the RLE, ready for a forum post.");
        });
    }

    /** Highlights a row's objects. They are where the census found them only at its generation, so the board goes there. */
    public void choose(Census.Row row) {
        chosenRow.set(Optional.of(row));
        if (outOfDate.get()) {
            notices.keepWhile(
                    notices.offer("The board has been edited since this census.", "Take it again", this::takeCensus),
                    outOfDate);
        } else if (answer.get() instanceof Counted counted) {
            CompletionStage<Snapshot> there = active.controller().goTo(counted.census.generation());
            jobs.quietly(
                    progress ->
                            row.cells().intersection(Jobs.await(there).world().pattern()),
                    present -> highlight(row, present));
        }
    }

    private void identifyObjectAt(Cell cell) {
        ask(
                "The object at " + cell.text(),
                "Identifying",
                (world, progress) -> Identification.of(
                        world.with(world.cells().within(ObjectPicker.objectAt(world, cell, progress))), progress),
                (subject, found) -> {
                    show(subject, found);
                    if (!outOfDate.get()
                            && found.world()
                                    .generation()
                                    .equals(active.snapshot().generation())) {
                        overlay.outline(found.world().pattern(), active.inView());
                    }
                });
    }

    private <T> void ask(
            String what, String doing, BiFunction<World, Progress, T> question, BiConsumer<String, T> show) {
        clear(active.get());
        CompletionStage<Snapshot> asked = active.controller().current();
        asking.set(jobs.run(doing, progress -> question.apply(Jobs.await(asked).world(), progress), result -> {
                    Snapshot board = Jobs.await(asked);
                    answeredFor.set(Optional.of(board.revision()));
                    show.accept(
                            what + ", at generation "
                                    + Counts.exact(board.world().generation()),
                            result);
                })
                .onRefused(why -> answer.set(new Refusal(why))));
    }

    private void show(String subject, Identification found) {
        answer.set(new Identified(subject, found));
        if (found.identity() instanceof Identity.Periodic periodic
                && !periodic.rotor().isEmpty()
                && !outOfDate.get()) {
            overlay.highlightRotor(periodic, found.world().generation());
        }
    }

    /**
     * Highlights a row's objects if they are all there. What a selection leaves on its own may not form among the rest
     * of the board.
     */
    private void highlight(Census.Row row, Pattern present) {
        if (!chosenRow.get().equals(Optional.of(row)) || outOfDate.get()) {
            return;
        }
        boolean formed = present.count() == row.cells().count();
        active.get().highlight().set(formed ? new Highlight(present, Pattern.EMPTY) : Highlight.NONE);
        if (formed) {
            present.bounds().ifPresent(active.camera()::reveal);
        } else {
            notices.tell("The selection leaves those on its own. Here the rest of the board gets in the way.");
        }
    }

    /** Drops the answer, and takes its highlight off the tab that it was about. */
    private void clear(Tab tab) {
        overlay.removeHighlight(tab);
        chosenRow.set(Optional.empty());
        answeredFor.set(Optional.empty());
        answer.set(new None());
    }
}
