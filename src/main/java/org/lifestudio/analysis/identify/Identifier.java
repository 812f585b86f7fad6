package org.lifestudio.analysis.identify;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.census.Names;
import org.lifestudio.analysis.census.ObjectFinder;
import org.lifestudio.analysis.census.Species;
import org.lifestudio.analysis.fate.Emitter;
import org.lifestudio.analysis.fate.Fate;
import org.lifestudio.analysis.fate.FateSearch;
import org.lifestudio.analysis.identify.Identity.Emitting;
import org.lifestudio.analysis.objects.ConnectedCells;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.analysis.objects.Run;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;

/** Finds a pattern's fate, and then measures and names it. */
final class Identifier {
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
        Fate fate = FateSearch.of(world, progress);
        if (fate instanceof Fate.InCycle repeats) {
            return periodic(repeats.motion());
        }
        Optional<String> name = names.of(world.rule(), world.pattern());
        if (fate instanceof Fate.Emits emits) {
            return emitting(emits.emitter(), name);
        }
        if (fate instanceof Fate.BecomesAsh settles) {
            Pattern ash = settles.ash().at((long) settles.since() - settles.seenAt(), runner);
            return new Identity.Settles(name, after(settles.since()), ash.count());
        }
        if (fate instanceof Fate.DiesOut dies) {
            return new Identity.Dies(name, after(dies.at()));
        }
        return new Identity.Unknown(name, ((Fate.Undecided) fate).after());
    }

    private Identity emitting(Emitter emitter, Optional<String> name) {
        List<Emitting.Emission> emits =
                Census.rows(new ObjectFinder(names, runner).objects(emitter.output(), 0)).stream()
                        .map(row -> new Emitting.Emission(row.species(), row.count()))
                        .toList();
        return new Emitting(name.or(() -> names.of(emitter, runner, progress)), emitter.motion(), emits);
    }

    private Identity periodic(Motion motion) {
        Pattern previous = world.pattern();
        Pattern visited = motion.moves() ? Pattern.EMPTY : previous;
        Pattern stator = visited;
        Box largest = Patterns.box(previous);
        long least = previous.count();
        long most = least;
        long changes = 0;
        try (Run run = runner.start(previous)) {
            for (int phase = 0; phase < motion.period(); phase++) {
                Pattern now = run.step();
                least = Math.min(least, now.count());
                most = Math.max(most, now.count());
                changes += now.count()
                        + previous.count()
                        - 2 * now.overlap(previous).longValue();
                if (!motion.moves()) {
                    visited = now.union(visited);
                    stator = now.intersection(stator);
                }
                largest = area(Patterns.box(now)) > area(largest) ? Patterns.box(now) : largest;
                previous = now;
            }
        }
        Optional<Species> species = Optional.of(world.pattern())
                .filter(pattern -> pattern.count() <= ConnectedCells.MAX_CELLS)
                .map(pattern -> Species.of(pattern, motion, names, runner))
                .filter(found -> !found.isEdgeBound());
        return new Identity.Periodic(
                species.flatMap(Species::name),
                motion,
                species.filter(Species::isSpelled).map(Species::apgcode),
                least,
                most,
                visited.bounds().orElse(largest),
                (double) changes / motion.period(),
                visited.minus(stator),
                stator);
    }

    private BigInteger after(int generations) {
        return world.generation().add(BigInteger.valueOf(generations));
    }

    private static double area(Box box) {
        return (double) box.width() * box.height();
    }
}
