package org.lifestudio.analysis.census;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.lifestudio.analysis.census.ObjectFinder.FoundObject;
import org.lifestudio.analysis.fate.Fate;
import org.lifestudio.analysis.fate.FateSearch;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;

/**
 * The objects that a board settles into, the commonest first.
 *
 * @param generation the first generation at which all the objects are there; the board's own if it has settled already
 */
public record Census(BigInteger generation, List<Row> rows) {
    /** All the objects of one species, and their cells on the board. */
    public record Row(Species species, long count, Pattern cells) {}

    /**
     * Runs the board until it settles, and counts its objects. Refuses a board that never settles, or does not within
     * the limit of effort.
     */
    public static Census of(World board, Names names, Progress progress) {
        World world = board.unmarkedUnlessWalled();
        PatternRunner.whyNoObjects(world).ifPresent(why -> {
            throw new LifeException(why);
        });
        Fate fate = FateSearch.of(world, progress);
        ObjectFinder finder = new ObjectFinder(names, new PatternRunner(world, Effort.unlimited(progress)));
        if (fate instanceof Fate.InCycle repeats) {
            return settledAfter(0, world, finder.objects(world.pattern(), repeats.motion()));
        }
        if (fate instanceof Fate.BecomesAsh settles) {
            return settledAfter(settles.since(), world, finder.objects(settles));
        }
        if (fate instanceof Fate.DiesOut dies) {
            return settledAfter(dies.at(), world, List.of());
        }
        throw new LifeException(
                fate instanceof Fate.Undecided unknown
                        ? "No census: the pattern has not settled after " + Counts.of(unknown.after(), "generation")
                                + "."
                        : "No census: a gun or puffer never settles.");
    }

    public long total() {
        return total(rows);
    }

    public static long total(List<Row> rows) {
        return rows.stream().mapToLong(Row::count).sum();
    }

    public static List<Row> rows(List<FoundObject> objects) {
        return objects.stream()
                .collect(Collectors.groupingBy(found -> found.species().apgcode()))
                .values()
                .stream()
                .map(same -> new Row(
                        same.get(0).species(),
                        same.size(),
                        Patterns.union(same.stream().map(FoundObject::cells).toList())))
                .sorted(Comparator.comparingLong(Row::count).reversed().thenComparing(row -> row.species.apgcode()))
                .toList();
    }

    private static Census settledAfter(int generations, World world, List<FoundObject> objects) {
        return new Census(world.generation().add(BigInteger.valueOf(generations)), rows(objects));
    }

    /** Returns the rows as text, such as "8 × Block, 1 × Glider". */
    public static String listed(List<Row> rows) {
        return rows.stream()
                .map(row -> Counts.exact(row.count()) + " × " + row.species().label())
                .collect(Collectors.joining(", "));
    }
}
