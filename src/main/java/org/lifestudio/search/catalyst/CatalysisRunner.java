package org.lifestudio.search.catalyst;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.census.Names;
import org.lifestudio.analysis.census.ObjectFinder;
import org.lifestudio.analysis.census.ObjectFinder.FoundObject;
import org.lifestudio.analysis.fate.AshFinder;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.search.bits.BitPattern;
import org.lifestudio.search.bits.Probe;
import org.lifestudio.search.bits.Stencil;

/** Runs a reaction with its catalysts to the end, and says what it makes. It belongs to one thread. */
final class CatalysisRunner {
    private static final int MAX_GENERATIONS = 12_000;
    private static final long MAX_WORK = 1_000_000;

    /** How long after the last touch a Herschel is looked for. */
    private static final int HERSCHEL_WITHIN = 100;

    /** How long a Herschel must run undisturbed to count. */
    private static final int HERSCHEL_RUNS = 10;

    private static final List<List<Stencil>> HERSCHELS = Probe.orientations(List.of(BitPattern.of(Pattern.of(List.of(
                    new Cell(0, 0),
                    new Cell(0, 1),
                    new Cell(1, 1),
                    new Cell(2, 1),
                    new Cell(0, 2),
                    new Cell(2, 2),
                    new Cell(2, 3))))))
            .stream()
            .map(cells -> cells.run(HERSCHEL_RUNS).stream().map(Stencil::new).toList())
            .toList();

    private final World reaction;
    private final Box box;
    private final Progress progress;
    private final ObjectFinder finder;

    CatalysisRunner(World reaction, Names names, Progress progress) {
        this.reaction = reaction;
        this.progress = progress;
        box = Patterns.box(reaction.pattern());
        finder = new ObjectFinder(names, new PatternRunner(reaction, Effort.unlimited(progress)));
    }

    Catalysis run(CatalystSearch.Arrangement arrangement) {
        List<Catalysis.Catalyst> catalysts = new ArrayList<>();
        for (Recovery each : arrangement.catalysts()) {
            catalysts.add(new Catalysis.Catalyst(
                    onBoard(each.cells()),
                    each.touch().generation(),
                    arrangement.recoveredAt().get(catalysts.size())));
        }
        List<BitPattern> run = arrangement.cells().run(arrangement.lastTouch() + HERSCHEL_WITHIN + HERSCHEL_RUNS);
        Pattern start = onBoard(arrangement.cells());
        return new Catalysis(
                World.of(Rule.LIFE, Topology.PLANE, start),
                List.copyOf(catalysts),
                IntStream.rangeClosed(arrangement.lastTouch() + 1, arrangement.lastTouch() + HERSCHEL_WITHIN)
                        .filter(generation -> hasHerschel(run, generation))
                        .findFirst(),
                settled(start).map(objects -> remains(objects, catalysts)));
    }

    private Pattern onBoard(BitPattern cells) {
        return cells.toPattern().moved(box.x(), box.y());
    }

    private static boolean hasHerschel(List<BitPattern> run, int generation) {
        for (List<Stencil> phases : HERSCHELS) {
            for (Cell place : phases.get(0).placesIn(run.get(generation))) {
                if (IntStream.range(0, phases.size())
                        .allMatch(age -> phases.get(age)
                                .standsAlone(run.get(generation + age), (int) place.x(), (int) place.y()))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the objects at a generation that is a multiple of the common periods, so they are in their first phase. */
    private Optional<List<FoundObject>> settled(Pattern cells) {
        try {
            return AshFinder.findAsh(
                            cells, MAX_GENERATIONS, new PatternRunner(reaction, new Effort(MAX_WORK, progress)))
                    .map(found -> finder.objects(found.ash(), 0));
        } catch (Effort.Spent tooLarge) {
            return Optional.empty();
        }
    }

    /** Takes the catalysts that still stand out of the objects. A catalyst may be several objects. */
    private Catalysis.Remains remains(List<FoundObject> objects, List<Catalysis.Catalyst> catalysts) {
        List<FoundObject> left = new ArrayList<>(objects);
        boolean allStand = true;
        for (Catalysis.Catalyst catalyst : catalysts) {
            List<FoundObject> own = left.stream()
                    .filter(object -> Patterns.isPartOf(object.cells(), catalyst.cells()))
                    .toList();
            if (own.stream().mapToLong(object -> object.cells().count()).sum()
                    == catalyst.cells().count()) {
                left.removeAll(own);
            } else {
                allStand = false;
            }
        }
        return new Catalysis.Remains(
                counted(left.stream()),
                counted(left.stream().filter(object -> !stoodAtStart(object.cells()))),
                allStand);
    }

    /** Whether the reaction starts with these cells alive, and no other live cell next to one. */
    private boolean stoodAtStart(Pattern cells) {
        return Patterns.isPartOf(cells, reaction.pattern())
                && cells.cells().stream()
                        .map(cell -> Box.of(cell).grown(1))
                        .allMatch(near -> reaction.pattern().cropped(near).count()
                                == cells.cropped(near).count());
    }

    /** Counts the objects and drops their cells, which would fill the memory when there are many results. */
    private static List<Census.Row> counted(Stream<FoundObject> objects) {
        return Census.rows(objects.map(object -> new FoundObject(object.species(), Pattern.EMPTY))
                .toList());
    }
}
