package org.lifestudio.simulation.history;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;

/**
 * Where the user is in time, and the moments that undo and redo return to. It computes no cells: {@link Replayer} follows
 * the present, so any number of undos, edits and steps back can be taken while a slow replay is under way.
 */
public final class History {
    /** A moment keeps its own list of chart samples. */
    private static final int MOMENT_BYTES = 4 * Chart.MOST;

    private record Entry(String name, HistoryPosition moment) {}

    private final CheckpointStore archive;
    private final Deque<Entry> undos = new ArrayDeque<>();
    private final Deque<Entry> redos = new ArrayDeque<>();
    private HistoryPosition present;

    public History(CheckpointStore archive, World world, Origin origin) {
        this.archive = archive;
        present = beginning(EditNode.start(world), origin);
        archive.retain(present.last());
    }

    public HistoryPosition present() {
        return present;
    }

    @Nullable
    public String undoName() {
        return undos.isEmpty() ? null : undos.getFirst().name;
    }

    @Nullable
    public String redoName() {
        return redos.isEmpty() ? null : redos.getFirst().name;
    }

    /** Makes the present a place that undo returns to. */
    public void mark(String name) {
        remember(undos, name);
        dropFrom(redos, moment -> true);
    }

    public void begin(EditNode last, Origin origin) {
        become(beginning(last, origin));
    }

    public void edit(Edit edit) {
        become(present.endingIn(present.era().then(edit, present.generation())));
    }

    /** Follows the recorded edits; it goes no further back than the start. */
    public void moveTo(BigInteger generation) {
        present = present.at(generation.max(present.last().first().generation()));
    }

    /** Goes on by the rule alone, and drops a recorded future that this contradicts. */
    public void advanceTo(BigInteger generation) {
        if (meetsEditBy(generation)) {
            mark("Overwrite the Future");
            become(present.endingIn(present.era()));
        }
        present = present.at(generation);
    }

    public boolean meetsEditBy(BigInteger generation) {
        return present.last().at(generation).id() != present.era().id();
    }

    /** Settles for where the board is, when it cannot or should not reach the present. */
    public void stopAt(EditNode era, BigInteger generation) {
        present = present.at(generation);
        if (present.era().id() != era.id()) {
            become(present.endingIn(era));
        }
    }

    public void record(Sample sample) {
        present = present.with(present.chart().with(sample));
    }

    public boolean undo() {
        return swap(undos, redos);
    }

    public boolean redo() {
        return swap(redos, undos);
    }

    /**
     * Drops the oldest history until the rest fits the budget: earlier boards first, then the older half of this one's
     * edits, again and again. Says whether anything went.
     */
    public boolean trim(BiFunction<EditNode, BigInteger, World> replay) {
        boolean dropped = false;
        while (!archive.makeRoom((long) MOMENT_BYTES * (undos.size() + redos.size()))) {
            List<EditNode> past = present.era().lineage();
            if (!undos.isEmpty()
                    && (past.size() <= 2 || !undos.getLast().moment.filing().equals(present.filing()))) {
                archive.release(undos.removeLast().moment.last());
            } else if (past.size() > 2) {
                EditNode oldestKept = past.get(past.size() / 2 - 1);
                cutBefore(oldestKept, EditNode.start(replay.apply(past.get(past.size() / 2), oldestKept.generation())));
            } else {
                return dropped;
            }
            dropped = true;
        }
        return dropped;
    }

    private void cutBefore(EditNode era, EditNode start) {
        archive.cutBefore(era, start);
        Predicate<HistoryPosition> lost = moment ->
                moment.last().first().id() != start.id() || moment.generation().compareTo(start.generation()) < 0;
        dropFrom(undos, lost);
        dropFrom(redos, lost);
        present = present.with(present.chart().from(start.generation()));
    }

    /** Drops the nearest entry that matches, and all beyond it. */
    private void dropFrom(Deque<Entry> entries, Predicate<HistoryPosition> lost) {
        long kept =
                entries.stream().takeWhile(entry -> !lost.test(entry.moment)).count();
        while (entries.size() > kept) {
            archive.release(entries.removeLast().moment.last());
        }
    }

    private boolean swap(Deque<Entry> from, Deque<Entry> to) {
        Entry entry = from.poll();
        if (entry == null) {
            return false;
        }
        remember(to, entry.name);
        become(entry.moment.with(
                entry.moment.chart().from(entry.moment.last().first().generation())));
        archive.release(entry.moment.last());
        return true;
    }

    private void remember(Deque<Entry> entries, String name) {
        archive.retain(present.last());
        entries.push(new Entry(name, present));
    }

    private void become(HistoryPosition next) {
        archive.retain(next.last());
        archive.release(present.last());
        present = next;
    }

    private static HistoryPosition beginning(EditNode last, Origin origin) {
        return new HistoryPosition(last, last.generation(), Chart.EMPTY, new SaveState(origin, last));
    }
}
