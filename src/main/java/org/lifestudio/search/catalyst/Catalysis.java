package org.lifestudio.search.catalyst;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.census.ObjectKind;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.search.sheet.ResultFilter;
import org.lifestudio.search.sheet.SearchResult;

/**
 * A reaction with catalysts that all recover, and what it then makes.
 *
 * @param catalysts in the order in which they are touched
 * @param herschelAt the first generation after the last touch at which a Herschel stands clear, if one does
 * @param remains what the board settles into, if it does
 */
public record Catalysis(World start, List<Catalyst> catalysts, OptionalInt herschelAt, Optional<Remains> remains)
        implements SearchResult {
    /** A still life in its place, with the generations at which it is first touched and at which it has recovered. */
    public record Catalyst(Pattern cells, int touchedAt, int recoveredAt) {}

    /**
     * The objects that are left, apart from each catalyst that still stands. The rows do not keep their cells.
     *
     * @param made the objects, less those of the reaction that stand just as they did at the start
     * @param catalystsSurvive whether every catalyst still stands, since one that has recovered may be hit again
     */
    public record Remains(List<Census.Row> objects, List<Census.Row> made, boolean catalystsSurvive) {}

    /** A Herschel that runs on alone leaves two blocks and a ship. */
    private static final int LEFT_BY_HERSCHEL = 3;

    static final ResultFilter<Catalysis> SURVIVES =
            ResultFilter.of("survives", "Catalysts survive to the end", Catalysis::catalystsSurvive);
    static final ResultFilter<Catalysis> GLIDER =
            ResultFilter.of("glider", "A glider out", each -> each.makes("xq4_153"));
    static final ResultFilter<Catalysis> HERSCHEL =
            ResultFilter.of("herschel", "A Herschel", each -> each.herschelAt.isPresent());
    static final ResultFilter<Catalysis> NOTHING = ResultFilter.of(
            "nothing",
            "Nothing left",
            each -> each.catalystsSurvive() && each.made().isEmpty());
    public static final List<ResultFilter<Catalysis>> FILTERS =
            List.of(ResultFilter.any(), SURVIVES, GLIDER, HERSCHEL, NOTHING);

    public int touchedAt() {
        return catalysts.get(0).touchedAt();
    }

    /** Returns the generation by which every catalyst has recovered. */
    public int recoveredAt() {
        return catalysts.stream().mapToInt(Catalyst::recoveredAt).max().orElseThrow();
    }

    public boolean catalystsSurvive() {
        return remains.filter(Remains::catalystsSurvive).isPresent();
    }

    @Override
    public List<Census.Row> objects() {
        return remains.map(Remains::objects).orElse(List.of());
    }

    @Override
    public List<Census.Row> made() {
        return remains.map(Remains::made).orElse(List.of());
    }

    /**
     * Returns a rank that is lower for a cleaner result. Each still life or oscillator that is made adds one, unless a
     * Herschel accounts for it, and each object of the reaction that is kept takes one off. Spaceships do not count.
     */
    long mess() {
        long debris = Census.total(made().stream()
                .filter(row -> ObjectKind.of(row.species()) != ObjectKind.SPACESHIP)
                .toList());
        long kept = objectCount() - Census.total(made());
        return Math.max(0, debris - (herschelAt.isPresent() ? LEFT_BY_HERSCHEL : 0)) - kept;
    }

    @Override
    public String summary() {
        String leaves = remains.isEmpty() ? "Does not settle" : made().isEmpty() ? "Nothing" : Census.listed(made());
        return (isWreckedLater() ? (catalysts.size() == 1 ? "The" : "A") + " catalyst is destroyed later. " : "")
                + (herschelAt.isPresent() ? "A Herschel at generation " + herschelAt.getAsInt() + ". " : "")
                + leaves;
    }

    @Override
    public String note() {
        return "Touched at generation " + touchedAt() + ", and recovered at " + recoveredAt() + ". Result: " + summary()
                + ".";
    }

    @Override
    public List<String> headlines() {
        if (herschelAt.isPresent()) {
            return List.of("Herschel at " + herschelAt.getAsInt(), "Herschel");
        }
        return remains.isEmpty() ? List.of("Does not settle", "No end") : SearchResult.namesOf(made());
    }

    @Override
    public List<String> timings() {
        return isWreckedLater()
                ? List.of("Destroyed later", "Lost later", "Lost")
                : List.of("Recovers at " + recoveredAt(), "Back at " + recoveredAt(), String.valueOf(recoveredAt()));
    }

    @Override
    public int generationsToShow() {
        return Math.max(recoveredAt() + Recovery.STAYS, herschelAt.orElse(0));
    }

    public Pattern catalystCells() {
        return Patterns.union(catalysts.stream().map(Catalyst::cells).toList());
    }

    /** Returns the catalysts with the cells next to them, since a tint shows better on dead cells than on live ones. */
    @Override
    public Pattern highlighted() {
        return Patterns.union(catalystCells().cells().stream()
                .map(cell -> Pattern.filled(Box.of(cell).grown(1)))
                .toList());
    }

    private boolean isWreckedLater() {
        return remains.isPresent() && !catalystsSurvive();
    }
}
