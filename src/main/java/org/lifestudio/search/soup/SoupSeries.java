package org.lifestudio.search.soup;

import java.util.Optional;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.core.Symmetry;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.write.PatternOutput;

/** An endless series of soups under one rule, numbered from 0. */
public record SoupSeries(BinaryRule rule, Symmetry symmetry, SoupSource source) {
    /** Returns the series, without the rule's marks. Refuses a rule whose objects cannot be told apart. */
    public static SoupSeries of(Rule rule, Symmetry symmetry, SoupSource source) {
        whyNot(rule).ifPresent(why -> {
            throw new LifeException(why);
        });
        return new SoupSeries((BinaryRule) emptyPlane(rule).rule(), symmetry, source);
    }

    /** Returns why soups cannot be searched under the rule, or empty if they can. */
    public static Optional<String> whyNot(Rule rule) {
        return World.whyNot(rule, Topology.PLANE)
                .or(() -> PatternRunner.whyNoObjects(emptyPlane(rule)))
                .map(why -> "Soups cannot be searched under " + rule + ". " + why);
    }

    private static World emptyPlane(Rule rule) {
        return World.of(rule, Topology.PLANE, Cells.EMPTY).unmarked();
    }

    public Pattern soup(long number) {
        return source.soup(number, symmetry);
    }

    public World world(long number) {
        return World.of(rule, Topology.PLANE, soup(number));
    }

    /** Returns the soup's page on Catagolue, if it is one of Catagolue's. */
    public Optional<String> link(long number) {
        return source instanceof SoupSource.Root root
                ? Optional.of(root.hashSoup(number, symmetry).link(rule))
                : Optional.empty();
    }

    /** Returns the soup as RLE on one line, with its header. */
    public String rle(long number) {
        String rle = PatternOutput.clipboardText(new PatternFile(world(number), Description.NONE), Progress.NONE);
        return rle.replaceFirst("\\R", " ").replaceAll("\\R", "");
    }

    /** Returns words such as "rule B3/S23, root k_abc, symmetry D2_x". */
    @Override
    public String toString() {
        return "rule " + rule + ", " + source + (symmetry == Symmetry.C1 ? "" : ", symmetry " + symmetry);
    }
}
