package org.lifestudio.search.collision;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Description;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.write.PatternOutput;
import org.lifestudio.search.sheet.ResultFilter;
import org.lifestudio.search.sheet.SearchResult;

/**
 * One way in which a ship hits a target, and what comes of it.
 *
 * @param start the two at generation 0, shortly before they touch
 */
public record Collision(World start, Result result) implements SearchResult {
    static final ResultFilter<Collision> NOTHING =
            ResultFilter.of("nothing", "Leaves nothing", each -> each.settlesSo(settled -> settled.objects.isEmpty()));
    static final ResultFilter<Collision> TARGET_SURVIVES =
            ResultFilter.of("target-survives", "Target survives", each -> each.settlesSo(Settled::targetSurvives));
    static final ResultFilter<Collision> SHIP_SURVIVES =
            ResultFilter.of("ship-survives", "Ship survives", each -> each.settlesSo(Settled::shipSurvives));
    static final ResultFilter<Collision> UNSETTLED = ResultFilter.of(
            "unsettled", "Does not settle", each -> each.settled().isEmpty());
    public static final List<ResultFilter<Collision>> FILTERS =
            List.of(ResultFilter.any(), NOTHING, TARGET_SURVIVES, SHIP_SURVIVES, UNSETTLED);

    /** What a collision leaves. */
    public sealed interface Result {}

    /**
     * The collision settles at generation {@code at} into these objects, the commonest first. The ship or the target
     * survives if it is among them just where it would have been, had they never met.
     */
    public record Settled(int at, List<Census.Row> objects, boolean shipSurvives, boolean targetSurvives)
            implements Result {}

    /** The collision becomes a gun or a puffer. */
    public record Endless(Motion motion) implements Result {
        public String kind() {
            return motion.moves() ? "puffer" : "gun";
        }
    }

    /** The collision had not settled after that many generations, and was given up. */
    public record GivenUp(int after) implements Result {}

    public Optional<Settled> settled() {
        return result instanceof Settled settled ? Optional.of(settled) : Optional.empty();
    }

    private boolean settlesSo(Predicate<Settled> test) {
        return settled().filter(test).isPresent();
    }

    @Override
    public List<Census.Row> objects() {
        return settled().map(Settled::objects).orElse(List.of());
    }

    /** Returns in words all that the collision leaves, such as "4 × Blinker, 1 × Block". */
    String leaves() {
        if (result instanceof Endless endless) {
            return "A period " + Counts.exact(endless.motion().period()) + " " + endless.kind();
        }
        if (result instanceof GivenUp givenUp) {
            return "Not settled after " + Counts.of(givenUp.after(), "generation");
        }
        return objects().isEmpty() ? "Nothing" : Census.listed(objects());
    }

    /** Returns in words what the collision leaves, and which of the two survive. */
    @Override
    public String summary() {
        return leaves()
                + (settlesSo(Settled::shipSurvives) ? "; the ship survives" : "")
                + (settlesSo(Settled::targetSurvives) ? "; the target survives" : "");
    }

    @Override
    public String note() {
        return "Result: " + summary() + "."
                + settled()
                        .map(settled -> " Settles at generation " + Counts.exact(settled.at()) + ".")
                        .orElse("");
    }

    @Override
    public List<String> headlines() {
        if (result instanceof Endless endless) {
            return List.of(leaves(), "A " + endless.kind());
        }
        return result instanceof Settled ? SearchResult.namesOf(objects()) : List.of(leaves(), "Unknown");
    }

    @Override
    public List<String> timings() {
        return settled()
                .map(settled -> SearchResult.durationOf(settled.at()))
                .orElse(List.of("Does not settle", "No end"));
    }

    @Override
    public int generationsToShow() {
        return settled().map(Settled::at).orElse(Integer.MAX_VALUE);
    }

    public String rle() {
        return PatternOutput.clipboardText(new PatternFile(start, Description.NONE), Progress.NONE);
    }
}
