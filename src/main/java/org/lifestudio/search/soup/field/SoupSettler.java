package org.lifestudio.search.soup.field;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.lifestudio.analysis.census.Names;
import org.lifestudio.analysis.census.ObjectFinder;
import org.lifestudio.analysis.census.Species;
import org.lifestudio.analysis.fate.Ash;
import org.lifestudio.analysis.fate.AshFinder;
import org.lifestudio.analysis.objects.Cycle;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.core.Topology;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.engine.kernel.Kernel;

/** Runs soups until they settle, several at a time. It belongs to one thread. */
public final class SoupSettler {
    /** A soup that is still active after this many generations is given up. */
    public static final int MAX_GENERATIONS = 48_000;

    /**
     * How many soups run at once: enough to fill the kernel's lanes, and few enough that the lanes stay in the
     * first-level cache.
     */
    private static final int SOUPS_AT_ONCE = 8;

    /** Receives the outcome of each soup, in no particular order. */
    public interface Listener {
        /** Reports a soup's objects. Its lifespan is the generation from which its population repeats, to within 8. */
        void settled(long number, List<Species> objects, int lifespan);

        void neverSettled(long number);
    }

    private final PatternRunner runner;
    private final ObjectFinder finder;
    private final FieldStepper stepper;
    private final AshTable table;
    private final List<SoupRun> runs;

    /** The progress is given no fractions. It is called only so that it can cancel the work. */
    public SoupSettler(BinaryRule rule, Names names, KnownClusters known, Progress progress) {
        Kernel kernel = Kernel.of(rule);
        ShipDetector detector = new ShipDetector(kernel);
        runner = new PatternRunner(rule, Topology.PLANE, Effort.unlimited(progress));
        finder = new ObjectFinder(names, runner);
        stepper = new FieldStepper(kernel);
        table = new AshTable(finder, kernel, known);
        runs = Stream.generate(() -> new SoupRun(detector)).limit(SOUPS_AT_ONCE).toList();
    }

    /**
     * Settles the soups numbered from {@code from} to before {@code to}. Each must lie within 150 cells of the origin.
     */
    public void settle(LongFunction<Pattern> soups, long from, long to, Listener listener) {
        Deque<SoupRun> idle = new ArrayDeque<>(runs);
        List<SoupRun> active = new ArrayList<>();
        for (long next = from; next < to || !active.isEmpty(); ) {
            for (; next < to && !idle.isEmpty(); next++) {
                idle.getFirst().start(next, soups.apply(next));
                active.add(idle.removeFirst());
            }
            advance(active, idle, listener);
        }
    }

    /** Advances the active soups by one pass, reports those that are done, and moves their runs to the idle ones. */
    private void advance(List<SoupRun> active, Deque<SoupRun> idle, Listener listener) {
        runner.effort().tick();
        for (SoupRun run : active) {
            stepper.add(run.field());
        }
        stepper.advance();
        for (int i = active.size() - 1; i >= 0; i--) {
            SoupRun.Stage stage = active.get(i).afterPass();
            if (stage != SoupRun.Stage.ACTIVE) {
                finish(active.get(i), stage, listener);
                idle.add(active.remove(i));
            }
        }
    }

    private void finish(SoupRun run, SoupRun.Stage stage, Listener listener) {
        Optional<List<Species>> objects = stage == SoupRun.Stage.SETTLED ? table.objects(run) : Optional.empty();
        if (objects.isPresent()) {
            listener.settled(run.number(), objects.get(), run.populations().periodicSince(1) * SoupField.PASS);
        } else {
            finishOnPlane(run, listener);
        }
    }

    /** Finishes a soup with the general engine and analysis, which take any size and period. */
    private void finishOnPlane(SoupRun run, Listener listener) {
        AshFinder.FoundAsh found = AshFinder.findAsh(
                        run.cells(),
                        MAX_GENERATIONS - run.generation(),
                        runner,
                        (plane, generations) -> plane.advance(generations, SoupField.PASS, run.populations()::add))
                .orElse(null);
        if (found == null) {
            listener.neverSettled(run.number());
            return;
        }
        listener.settled(
                run.number(),
                finder.objects(found.ash(), 0).stream()
                        .map(ObjectFinder.FoundObject::species)
                        .toList(),
                run.populations().periodicSince(periodInPasses(found.ash())) * SoupField.PASS);
    }

    private static int periodInPasses(Ash ash) {
        Motion whole = new Motion(SoupField.PASS, 0, 0);
        for (Cycle part : ash.parts()) {
            whole = whole.sharedWith(new Motion(part.motion().period(), 0, 0), MAX_GENERATIONS)
                    .orElse(whole);
        }
        return whole.period() / SoupField.PASS;
    }
}
