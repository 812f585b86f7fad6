package org.lifestudio.search.soup;

import java.util.Optional;
import org.lifestudio.analysis.census.Names;
import org.lifestudio.analysis.census.ObjectFinder;
import org.lifestudio.analysis.fate.Ash;
import org.lifestudio.analysis.fate.AshFinder;
import org.lifestudio.analysis.objects.Cycle;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.analysis.objects.Run;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.search.soup.field.SoupSettler;

/**
 * When and where an object appears in a soup.
 *
 * @param generation the first generation from which the object is there for good
 * @param cells its cells at that generation
 */
public record Formation(int generation, Pattern cells) {
    /**
     * Finds how the object with that apgcode forms, or one of them if there are several. Returns empty if the soup
     * leaves none.
     */
    public static Optional<Formation> of(String apgcode, World soup, Progress progress) {
        PatternRunner runner = new PatternRunner(soup, Effort.unlimited(progress));
        return AshFinder.findAsh(soup.pattern(), SoupSettler.MAX_GENERATIONS, runner)
                .flatMap(found -> objectIn(found.ash(), apgcode, runner)
                        .map(object -> trace(object, found.after(), soup.pattern(), runner)));
    }

    private static Optional<Cycle> objectIn(Ash ash, String apgcode, PatternRunner runner) {
        ObjectFinder finder = new ObjectFinder(Names.NONE, runner);
        for (Cycle part : ash.parts()) {
            for (ObjectFinder.FoundObject object : finder.objects(part.pattern(), part.motion())) {
                if (object.species().apgcode().equals(apgcode)) {
                    return runner.cycle(object.cells(), part.motion().period());
                }
            }
        }
        return Optional.empty();
    }

    /**
     * Finds the generation at which the object forms. Up to the generation at which it was seen, the soup is run beside
     * the object as it would be had it always been there.
     */
    private static Formation trace(Cycle object, int seenAt, Pattern soup, PatternRunner runner) {
        int formed = 0;
        try (Run whole = runner.start(soup);
                Run alone = runner.start(runner.at(-seenAt, object))) {
            Pattern expected = runner.at(-seenAt, object);
            Pattern actual = soup;
            for (int generation = 0; generation < seenAt; generation++) {
                if (!Patterns.isPartOf(expected, actual)) {
                    formed = generation + 1;
                }
                expected = alone.step();
                actual = whole.step();
            }
        }
        return new Formation(formed, runner.at(formed - seenAt, object));
    }
}
