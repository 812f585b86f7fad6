package org.lifestudio.simulation.history;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.Description;

/**
 * Knows where the user is in time, and the positions that undo and redo return to. It computes no cells: a {@link
 * Replayer} follows the present, so any number of undos, edits and steps back can be taken while a slow replay is under
 * way.
 */
public final class History {
    /** The memory that a position takes, which is mostly its own list of chart samples. */
    private static final int POSITION_BYTES = 4 * Chart.MOST;

    /** What the Undo menu calls a run that has dropped the edits in its way. */
    public static final String RUN_PAST_EDITS = "Run past later edits";

    /** A step of undo or redo. It goes to its position, unless it has a change of the notes to make instead. */
    private record Entry(
            String name, HistoryPosition position, @Nullable NotesChange notes) {}

    private final CheckpointStore store;
    private final Consumer<DroppedEdits> onDropped;
    private final Deque<Entry> undos = new ArrayDeque<>();
    private final Deque<Entry> redos = new ArrayDeque<>();
    private HistoryPosition present;
    /** The present's course as it was last worked out, and the versions of its first and last nodes then. */
    private Course course;

    private List<Long> courseVersions;

    public History(CheckpointStore store, Recording recording, Consumer<DroppedEdits> onDropped) {
        this.store = store;
        this.onDropped = onDropped;
        EditNode last = EditNode.of(recording.course());
        present = beginning(last, new SaveStatus(recording.origin(), last)).at(recording.generation());
        store.retain(last);
        course = recording.course();
        courseVersions = versions();
    }

    /** Returns the start and all the edits, those in the future too. It is the same object for as long as they are the same. */
    public Course course() {
        if (!courseVersions.equals(versions())) {
            course = present.last().course();
            courseVersions = versions();
        }
        return course;
    }

    /** Returns the id of the last edit, which may lie in the future. */
    public long lastId() {
        return present.last().id();
    }

    public boolean hasEditsAhead() {
        return lastId() != present.node().id();
    }

    /** Returns a number that tells the present's start from every other. */
    public long startId() {
        return present.last().first().id();
    }

    /** Returns the last edit at or before the present. */
    public EditNode node() {
        return present.node();
    }

    public BigInteger generation() {
        return present.generation();
    }

    /** Returns the earliest generation there is. */
    public BigInteger start() {
        return present.last().first().generation();
    }

    public Chart chart() {
        return present.chart();
    }

    public Origin origin() {
        return present.saveStatus().origin(present.last());
    }

    /** Returns the revision of the cells at the present. */
    public Revision revision() {
        return revision(node());
    }

    /** Returns the revision of the present board's cells once they have had the edits up to that node. */
    public Revision revision(EditNode node) {
        return present.saveStatus().revision(node);
    }

    public @Nullable String undoName() {
        return undos.isEmpty() ? null : undos.getFirst().name;
    }

    public @Nullable String redoName() {
        return redos.isEmpty() ? null : redos.getFirst().name;
    }

    /** Makes the present a place that undo returns to. */
    public void mark(String name) {
        mark(name, null);
    }

    private void mark(String name, @Nullable NotesChange undoing) {
        remember(undos, name, undoing);
        dropFrom(redos, position -> true);
    }

    /**
     * Returns whether the edit would merge with the last one, which must be at this generation and be what undo takes
     * back.
     */
    public boolean isContinuedBy(String name, Edit edit) {
        EditNode last = present.last();
        return name.equals(undoName())
                && redos.isEmpty()
                && last.generation().equals(present.generation())
                && edit.replacing(last.edit()).isPresent();
    }

    public void begin(EditNode last, Origin origin) {
        become(beginning(last, new SaveStatus(origin, last)));
    }

    public void edit(Edit edit) {
        replaceFuture(present.node().then(edit, present.generation()));
    }

    /** Adds to the last edit, if that is paint at this very generation, and says whether it did. */
    public boolean extendPaint(Edit.Paint more) {
        EditNode last = present.last();
        if (last.generation().equals(present.generation()) && last.edit() instanceof Edit.Paint soFar) {
            store.amend(last, soFar.then(more));
            return true;
        }
        return false;
    }

    /** Notes that something else stores this board's edits, so that it never counts as modified. */
    public void markKeptElsewhere() {
        present.saveStatus().markKeptElsewhere();
    }

    public void describe(Description description) {
        present.saveStatus().describe(description);
    }

    /** Changes the notes as one step of undo, which leaves the present where it is. */
    public void describe(String name, Description description) {
        if (!description.equals(origin().description())) {
            mark(name, new NotesChange(description, origin().description()));
            describe(description);
        }
    }

    /**
     * Gives the file to the board that was saved. A slow save may end after undo or Clear has brought another board.
     */
    public void saved(Revision revision, @Nullable Description written, FileLink file) {
        present.saveStatus().saved(revision, written, file);
        Stream.concat(undos.stream(), redos.stream())
                .forEach(entry -> entry.position.saveStatus().saved(revision, written, file));
    }

    /** Moves the present along the recorded edits, but no further back than the start. */
    public void moveTo(BigInteger generation) {
        present = present.at(generation.max(start()));
    }

    /** Moves the present forwards by the rule alone. Recorded edits that it would pass are dropped. */
    public void advanceTo(BigInteger generation) {
        if (meetsEditBy(generation)) {
            mark(RUN_PAST_EDITS);
            replaceFuture(present.node());
        }
        present = present.at(generation);
    }

    /** Returns whether an edit lies in the future, at or before that generation. */
    public boolean meetsEditBy(BigInteger generation) {
        return present.last().at(generation).id() != present.node().id();
    }

    /** Returns whether a replayer at that node has not made an edit that is due by that generation. */
    public boolean hasEditDue(EditNode node, BigInteger generation) {
        return present.at(generation).node().id() != node.id();
    }

    /**
     * Makes the replayer's position the present, when the replayer cannot or should not get further. If it has not made an
     * edit that is due by then, that edit and all later ones are dropped.
     */
    public void stopAt(EditNode node, BigInteger generation) {
        present = present.at(generation);
        if (present.node().id() != node.id()) {
            become(present.endingIn(node));
        }
    }

    public void record(Sample sample) {
        present = present.with(present.chart().with(sample));
    }

    public void undo() {
        swap(undos, redos);
    }

    public void redo() {
        swap(redos, undos);
    }

    /** Undoes all that has been done since those edits were dropped, and goes to the last of them. */
    public void restore(DroppedEdits edits) {
        if (lastId() != edits.last()
                && undos.stream().noneMatch(entry -> entry.position.last().id() == edits.last())) {
            throw new LifeException("Those edits are no longer in the history.");
        }
        while (lastId() != edits.last()) {
            undo();
        }
        moveTo(edits.generation());
    }

    /** Drops checkpoints until the history fits its budget, and says whether that was enough. */
    boolean fitsBudget() {
        return store.makeRoom((long) POSITION_BYTES * (undos.size() + redos.size()));
    }

    /** Drops the oldest undo if it leads to an earlier board, or if there are no edits to drop instead. */
    boolean dropOldestUndo() {
        boolean drops = !undos.isEmpty()
                && (present.node().withPast().size() <= 2
                        || !undos.getLast().position.saveStatus().equals(present.saveStatus()));
        if (drops) {
            store.release(undos.removeLast().position.last());
        }
        return drops;
    }

    /** Forgets all that came before a node. The cells, which are those just before its edit, become the start. */
    void cutBefore(EditNode node, World cells) {
        EditNode start = EditNode.start(cells);
        store.cutBefore(node, start);
        Predicate<HistoryPosition> lost = position -> position.last().first().id() != start.id()
                || position.generation().compareTo(start.generation()) < 0;
        dropFrom(undos, lost);
        dropFrom(redos, lost);
        present = present.with(present.chart().from(start.generation()));
    }

    private List<Long> versions() {
        return List.of(startId(), present.last().version());
    }

    private void replaceFuture(EditNode newLast) {
        EditNode last = present.last();
        if (last.id() != present.node().id()) {
            onDropped.accept(new DroppedEdits(last.id(), last.generation()));
        }
        become(present.endingIn(newLast));
    }

    /** Drops the nearest entry that matches, and all beyond it. */
    private void dropFrom(Deque<Entry> entries, Predicate<HistoryPosition> lost) {
        long kept =
                entries.stream().takeWhile(entry -> !lost.test(entry.position)).count();
        while (entries.size() > kept) {
            store.release(entries.removeLast().position.last());
        }
    }

    /** Takes the nearest step of one stack, if it has any, and puts the step back on the other. */
    private void swap(Deque<Entry> from, Deque<Entry> to) {
        Entry entry = from.poll();
        if (entry == null) {
            return;
        }
        HistoryPosition next = entry.position;
        NotesChange notes = entry.notes;
        remember(to, entry.name, notes == null ? null : notes.reversed());
        if (notes == null) {
            become(next.with(next.chart().from(next.last().first().generation())));
        } else {
            describe(notes.applyTo(origin().description()));
        }
        store.release(next.last());
    }

    private void remember(Deque<Entry> entries, String name, @Nullable NotesChange notes) {
        store.retain(present.last());
        entries.push(new Entry(name, present, notes));
    }

    private void become(HistoryPosition next) {
        store.retain(next.last());
        store.release(present.last());
        present = next;
    }

    private static HistoryPosition beginning(EditNode last, SaveStatus saveStatus) {
        return new HistoryPosition(last, last.generation(), Chart.EMPTY, saveStatus);
    }
}
