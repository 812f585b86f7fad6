package org.lifestudio.workspace.edit;

import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.analysis.placement.PlaceSearch;
import org.lifestudio.analysis.rewind.PhaseShift;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.States;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.workspace.job.JobQueue;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Selection;
import org.lifestudio.workspace.tab.Tab;

/** The edits of a selection that have to be computed first. They leave the generation counter alone. */
public final class SelectionEdits {

    /** An edit, if there is anything to change, and the area that is selected after it. */
    private record Change(Optional<Edit> edit, Pattern area) {

        static Change of(Pattern cleared, Cells set, Pattern area) {
            return new Change(Optional.of(new Edit.Paint(cleared, set)), area);
        }
    }

    private record Computed(Snapshot from, Change change) {}

    @FunctionalInterface
    private interface Computation {
        Change of(World world, Pattern area, Progress progress);
    }

    private final ActiveTab active;
    private final TaskLimit limit;
    private final Jobs jobs;
    private final JobQueue queue = new JobQueue();

    public SelectionEdits(ActiveTab active, TaskLimit limit, Jobs jobs) {
        this.active = active;
        this.limit = limit;
        this.jobs = jobs;
    }

    /**
     * Runs the selected cells by themselves, or rewinds them if the number is negative. The selection goes with them.
     */
    public void advanceInside(long generations) {
        advance(generations < 0 ? "Rewind selection" : "Advance selection", (world, area, progress) -> {
            World inside = requireCellsIn(world, area);
            Cells later = PhaseShift.by(generations, inside, progress);
            Pattern next = following(
                    area, States.alive(world.rule(), later), world.alive().minus(area));
            return Change.of(inside.pattern(), later, next);
        });
    }

    /** Takes the selected cells, with their marks, to the place and phase that a search has found. */
    void jump(PlaceSearch.Found found) {
        change("Move", (world, area, progress) -> {
            World inside = requireCellsIn(world, area);
            Edit.Move move =
                    new Edit.Move(area, found.move().turn(), found.move().shift());
            Cells there = PhaseShift.keepingMarks(
                    inside.with(inside.cells().map(move::moved)), found.to().part());
            Pattern others = world.alive().minus(area);
            return Change.of(
                    inside.pattern(),
                    there,
                    following(move.moved(area).minus(others), States.alive(world.rule(), there), others));
        });
    }

    /** Runs the rest of the board as if the selected cells were not there. */
    public void advanceOutside(long generations) {
        advance("Advance outside", (world, area, progress) -> {
            World outside = world.with(world.cells().minus(area));
            Cells later = PhaseShift.by(generations, outside, progress)
                    .minus(world.pattern().intersection(area));
            return Change.of(outside.pattern(), later, area.minus(later.occupied()));
        });
    }

    public void shrink() {
        change(
                "Shrink selection",
                (world, area, progress) -> new Change(
                        Optional.empty(),
                        area.cropped(Patterns.box(requireCellsIn(world, area).pattern()))));
    }

    /** Repeats the selection to the right and below. */
    public void tile(long across, long down, long gap) {
        change("Tile", (world, area, progress) -> {
            Tiling tiling = new Tiling(Patterns.box(area), across, down, gap);
            Cells copies = tiling.of(requireCellsIn(world, area).cells(), progress);
            return Change.of(Pattern.EMPTY, copies, Pattern.filled(tiling.box()));
        });
    }

    /** Repeats the selected cells to the right and below, as far as the selection goes. */
    public void fillWithCopies(long gap) {
        change("Fill with copies", (world, area, progress) -> {
            Cells cells = requireCellsIn(world, area).cells();
            Tiling tiling = Tiling.filling(Patterns.box(area), Patterns.box(cells.occupied()), gap);
            return Change.of(Pattern.EMPTY, tiling.of(cells, progress).within(area), area);
        });
    }

    private void advance(String name, Computation computation) {
        if (!limit.refuses()) {
            change(name, computation);
        }
    }

    private void change(String name, Computation computation) {
        Tab tab = active.get();
        Selection selection = tab.selection();
        queue.whenIdle(() -> {
            Pattern area = selection.area();
            if (area.isEmpty()) {
                return;
            }
            CompletionStage<Snapshot> wanted = tab.controller().current();
            queue.waitFor(jobs.run(
                    name,
                    progress -> {
                        Snapshot from = Jobs.await(wanted);
                        return new Computed(from, computation.of(from.world(), area, progress));
                    },
                    computed -> {
                        if (selection.area().equals(area)) {
                            apply(name, computed, tab);
                        }
                    }));
        });
    }

    private static void apply(String name, Computed computed, Tab tab) {
        Pattern area = computed.change.area;
        computed.change.edit.ifPresentOrElse(
                edit -> {
                    tab.controller().editAt(computed.from, name, edit);
                    tab.selection().follow(area);
                },
                () -> tab.selection().select(area));
    }

    private static World requireCellsIn(World world, Pattern area) {
        World inside = world.with(world.cells().within(area));
        if (inside.pattern().isEmpty()) {
            throw new LifeException("The selection has no live cells.");
        }
        return inside;
    }

    /**
     * Returns the area, moved or grown just enough to hold the cells. If it has to change, it leaves the other cells
     * out.
     */
    private static Pattern following(Pattern area, Pattern cells, Pattern others) {
        if (cells.minus(area).isEmpty()) {
            return area;
        }
        Box was = Patterns.box(area);
        Box needed = Patterns.box(cells);
        long dx = shiftToCover(was.x(), was.right(), needed.x(), needed.right());
        long dy = shiftToCover(was.y(), was.bottom(), needed.y(), needed.bottom());
        return Pattern.filled(was.moved(dx, dy).union(needed)).minus(others).union(cells);
    }

    /**
     * Returns how far a span must move to cover the needed one. That is 0 if the needed span sticks out at both ends.
     */
    private static long shiftToCover(long start, long end, long neededStart, long neededEnd) {
        long back = Math.max(Math.min(0, neededStart - start), Math.min(0, neededEnd - end));
        long forward = Math.min(Math.max(0, neededEnd - end), Math.max(0, neededStart - start));
        return back + forward;
    }
}
