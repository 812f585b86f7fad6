package org.lifestudio.search.collision;

import java.util.Comparator;
import java.util.List;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.census.Names;
import org.lifestudio.analysis.census.ObjectFinder;
import org.lifestudio.analysis.fate.Fate;
import org.lifestudio.analysis.fate.FateSearch;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.search.sheet.FanOut;

/** Finds every distinct collision of two objects, and runs each until it has settled. */
public final class CollisionSearch {
    private static final int MAX_GENERATIONS = 50_000;
    private static final long MAX_WORK = 4_000_000;

    /** A collision that gains this many cells is taken to explode, as most do under many rules. */
    private static final long MAX_GAIN = 6_000;

    private final PatternRunner runner;
    private final ObjectFinder finder;
    private final Progress progress;

    private CollisionSearch(Rule rule, Names names, Progress progress) {
        this.progress = progress;
        runner = new PatternRunner(rule, Topology.PLANE, Effort.unlimited(progress));
        finder = new ObjectFinder(names, runner);
    }

    /** Returns every collision, the quickest to settle first. The number of threads does not change the result. */
    public static List<Collision> all(Reactant ship, Reactant target, Names names, int threads, Progress progress) {
        return FanOut.<Encounter, Collision>map(
                        Encounters.of(ship, target, progress),
                        threads,
                        progress,
                        own -> new CollisionSearch(ship.rule(), names, own)::run)
                .stream()
                .sorted(Comparator.comparingInt(
                        each -> each.settled().map(Collision.Settled::at).orElse(Integer.MAX_VALUE)))
                .toList();
    }

    /**
     * Runs an encounter to its end. The search for its fate starts after the contact, since two objects that only brush
     * past would look settled before it too.
     */
    private Collision run(Encounter encounter) {
        long start = encounter.start();
        long hit = encounter.contact() + 1;
        Pattern struck = runner.after(1, encounter.at(encounter.contact()));
        Fate fate = FateSearch.of(world(struck), MAX_GENERATIONS, MAX_WORK, struck.count() + MAX_GAIN, progress);
        int lead = (int) (hit - start);
        Collision.Result result;
        if (fate instanceof Fate.InCycle cycle) {
            result = settled(encounter, start, lead, Census.rows(finder.objects(struck, cycle.motion())));
        } else if (fate instanceof Fate.BecomesAsh ash) {
            result = settled(encounter, start, lead + ash.since(), Census.rows(finder.objects(ash)));
        } else if (fate instanceof Fate.DiesOut dies) {
            result = settled(encounter, start, lead + dies.at(), List.of());
        } else if (fate instanceof Fate.Emits emits) {
            result = new Collision.Endless(emits.emitter().motion());
        } else {
            result = new Collision.GivenUp(lead + ((Fate.Undecided) fate).after());
        }
        return new Collision(world(encounter.at(start).centred()), result);
    }

    private Collision.Settled settled(Encounter encounter, long start, int at, List<Census.Row> objects) {
        Cell centre = Patterns.box(encounter.at(start)).centre();
        return new Collision.Settled(
                at,
                objects.stream()
                        .map(row -> new Census.Row(
                                row.species(), row.count(), row.cells().moved(-centre.x(), -centre.y())))
                        .toList(),
                isAmong(objects, encounter.shipAt(start + at), encounter.ship().motion()),
                isAmong(
                        objects,
                        encounter.targetAt(start + at),
                        encounter.target().motion()));
    }

    /** Whether each object of some cells is one of those, in the same place and phase. */
    private boolean isAmong(List<Census.Row> objects, Pattern cells, Motion motion) {
        return finder.objects(cells, motion).stream()
                .allMatch(own -> objects.stream()
                        .anyMatch(row ->
                                row.species().apgcode().equals(own.species().apgcode())
                                        && Patterns.isPartOf(own.cells(), row.cells())));
    }

    private World world(Pattern cells) {
        return World.of(runner.rule(), Topology.PLANE, cells);
    }
}
