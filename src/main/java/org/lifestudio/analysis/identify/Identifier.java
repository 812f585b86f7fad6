package org.lifestudio.analysis.identify;

import java.math.BigInteger;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.census.Names;
import org.lifestudio.analysis.census.ObjectFinder;
import org.lifestudio.analysis.census.Species;
import org.lifestudio.analysis.fate.Emitter;
import org.lifestudio.analysis.fate.Fate;
import org.lifestudio.analysis.fate.FateSearch;
import org.lifestudio.analysis.fate.Growth;
import org.lifestudio.analysis.fate.GrowthCurve;
import org.lifestudio.analysis.fate.WholeBoardSearch;
import org.lifestudio.analysis.identify.Identity.Emitting;
import org.lifestudio.analysis.objects.ConnectedCells;
import org.lifestudio.analysis.objects.Cycle;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.analysis.objects.Run;
import org.lifestudio.core.Grid;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.AlternatingRule;
import org.lifestudio.core.rule.States;
import org.lifestudio.engine.auto.Evolution;

/** Finds a pattern's fate, and then measures and names it. */
final class Identifier {
    private static final long WORK_WITH_STATES = 400_000;
    private static final int GENERATIONS_WITH_STATES = 20_000;

    /**
     * The work for the first search. It takes about a second, and proves nearly every fate that can be proved at all.
     */
    private static final long FIRST_WORK = 600_000;

    /** Ash is not split into objects if its cells times their periods come to more than this. */
    private static final long MAX_CENSUS_WORK = 1_000_000;

    private final World world;
    private final Names names;
    private final Progress progress;
    private final PatternRunner runner;

    Identifier(World world, Names names, Progress progress) {
        this.world = world;
        this.names = names;
        this.progress = progress;
        runner = new PatternRunner(world, Effort.unlimited(progress));
    }

    Identity identify() {
        return PatternRunner.whyNoObjects(world).isPresent() ? asOneBoard() : asObjects();
    }

    private Identity asOneBoard() {
        WholeBoardSearch search = new WholeBoardSearch(world, new Effort(WORK_WITH_STATES, progress));
        WholeBoardSearch.Found found = search.find(GENERATIONS_WITH_STATES).orElse(null);
        Optional<String> name = names.exactly(world);
        if (found == null) {
            return new Identity.Unknown(name, search.generationsTried(), growth(search.generationsTried()));
        }
        if (found.motion().isEmpty()) {
            return new Identity.Dies(name, generationAfter(found.since()));
        }
        if (found.since() == 0) {
            return periodic(shortest(found.motion().get()), name, Optional.empty(), Optional.empty());
        }
        World settled = Evolution.after(world, found.since(), progress.unmeasured());
        return new Identity.Settles(name, settled.generation(), settled.alive().count(), List.of());
    }

    /**
     * Halves a period that is even only because two rules take turns. A block that both rules leave alone is a still
     * life, though the board needs two generations to come back to the same rule.
     */
    private Motion shortest(Motion motion) {
        if (!(world.rule() instanceof AlternatingRule) || motion.period() % 4 != 2) {
            return motion;
        }
        Motion half = new Motion(motion.period() / 2, motion.dx() / 2, motion.dy() / 2);
        World halfway = Evolution.after(world, half.period(), progress.unmeasured());
        try (Run early = new Run(world, runner.effort());
                Run late = new Run(halfway, runner.effort())) {
            for (int phase = 0; phase < half.period(); phase++) {
                if (!early.cells().moved(half.dx(), half.dy()).equals(late.cells())) {
                    return motion;
                }
                early.step();
                late.step();
            }
        }
        return half;
    }

    private Identity asObjects() {
        Fate fate = FateSearch.of(world, FateSearch.MAX_GENERATIONS, FIRST_WORK, progress.unmeasured());
        Optional<Growth> growth = Optional.empty();
        if (fate instanceof Fate.Undecided sofar) {
            growth = growth(sofar.after());
            fate = lookFurther(sofar, growth);
        }
        if (fate instanceof Fate.InCycle repeats) {
            Optional<Species> species = Optional.of(world.pattern())
                    .filter(pattern -> pattern.count() <= ConnectedCells.MAX_CELLS)
                    .map(pattern -> Species.of(pattern, repeats.motion(), names, runner))
                    .filter(found -> !found.isEdgeBound());
            return periodic(
                    repeats.motion(),
                    species.flatMap(Species::name),
                    species.filter(Species::isSpelled).map(Species::apgcode),
                    traits(repeats.motion()));
        }
        Optional<String> name = names.of(world.rule(), world.pattern());
        if (fate instanceof Fate.Emits emits) {
            return emitting(emits.emitter(), name);
        }
        if (fate instanceof Fate.BecomesAsh settles) {
            Pattern ash = settles.ash().at((long) settles.since() - settles.seenAt(), runner);
            return new Identity.Settles(name, generationAfter(settles.since()), ash.count(), objects(settles));
        }
        if (fate instanceof Fate.DiesOut dies) {
            return new Identity.Dies(name, generationAfter(dies.at()));
        }
        return new Identity.Unknown(name, ((Fate.Undecided) fate).after(), growth);
    }

    /**
     * Searches again with more effort, unless that is hopeless. Guns and puffers grow linearly, so there is nothing to
     * prove of a pattern that grows in another way.
     */
    private Fate lookFurther(Fate.Undecided sofar, Optional<Growth> growth) {
        if (sofar.after() == FateSearch.MAX_GENERATIONS) {
            return sofar;
        }
        if (growth.isEmpty()) {
            return FateSearch.of(world, progress);
        }
        return growth.get() == Growth.LINEAR ? FateSearch.ofLinearGrowth(world, progress) : sofar;
    }

    /** Estimates the growth, except on a grid, and except of a pattern that was too large to run for one generation. */
    private Optional<Growth> growth(int generationsTried) {
        return generationsTried > 0 && !(world.topology() instanceof Grid)
                ? GrowthCurve.of(world, progress).growth()
                : Optional.empty();
    }

    private Optional<Traits> traits(Motion motion) {
        PatternRunner plane = runner.onPlane();
        Pattern flat = ConnectedCells.unrolled(world.pattern(), runner);
        Optional<Motion> free = world.topology() instanceof Grid
                ? plane.cycle(flat, motion.period()).map(Cycle::motion)
                : Optional.of(motion);
        return free.filter(own -> own.period() == motion.period()).flatMap(own -> Traits.of(flat, own.period(), plane));
    }

    private List<Census.Row> objects(Fate.BecomesAsh settles) {
        double work = settles.ash().parts().stream()
                .mapToDouble(
                        part -> (double) part.pattern().count() * part.motion().period())
                .sum();
        return work > MAX_CENSUS_WORK ? List.of() : Census.rows(new ObjectFinder(names, runner).objects(settles));
    }

    private Identity emitting(Emitter emitter, Optional<String> name) {
        List<Emitting.Emission> emits =
                Census.rows(new ObjectFinder(names, runner).objects(emitter.output(), 0)).stream()
                        .map(row -> new Emitting.Emission(row.species(), row.count()))
                        .toList();
        return new Emitting(name.or(() -> names.of(emitter, runner, progress)), emitter.motion(), emits);
    }

    private Identity periodic(Motion motion, Optional<String> name, Optional<String> apgcode, Optional<Traits> traits) {
        Cells previous = States.withoutMarks(world.rule(), world.cells());
        Pattern rotor = Pattern.EMPTY;
        Box largest = Patterns.box(world.alive());
        LongSummaryStatistics populations = new LongSummaryStatistics();
        long changes = 0;
        try (Run run = new Run(world, runner.effort())) {
            for (int phase = 0; phase < motion.period(); phase++) {
                run.step();
                Cells now = States.withoutMarks(world.rule(), run.cells());
                Pattern alive = States.alive(world.rule(), now);
                Pattern changed = now.difference(previous);
                populations.accept(alive.count());
                changes += changed.count();
                rotor = motion.moves() ? rotor : changed.union(rotor);
                largest = area(Patterns.box(alive)) > area(largest) ? Patterns.box(alive) : largest;
                previous = now;
            }
        }
        Pattern stator = motion.moves() ? Pattern.EMPTY : world.alive().minus(rotor);
        return new Identity.Periodic(
                name,
                motion,
                apgcode,
                populations.getMin(),
                populations.getMax(),
                rotor.union(stator).bounds().orElse(largest),
                (double) changes / motion.period(),
                rotor,
                stator,
                traits);
    }

    private BigInteger generationAfter(int generations) {
        return world.generation().add(BigInteger.valueOf(generations));
    }

    private static double area(Box box) {
        return (double) box.width() * box.height();
    }
}
