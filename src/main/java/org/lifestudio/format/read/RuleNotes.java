package org.lifestudio.format.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lifestudio.format.homemade.Ambiguity;
import org.lifestudio.format.homemade.Guesses;
import org.lifestudio.format.homemade.RuleMention;
import org.lifestudio.format.homemade.RuleMention.Weight;
import org.lifestudio.format.standard.ReadingBuilder;

/** Finds a pattern's rule in the text around it. */
final class RuleNotes implements ReadingBuilder.Notes {
    private static final int MOST_LINES = 10_000;

    private final Guesses guesses;
    private final List<String> ruleFiles;
    private final List<String> prose = new ArrayList<>();
    private final List<String> aboutOthers = new ArrayList<>();

    /** Takes the names of the rule files that are in the same text. */
    RuleNotes(Guesses guesses, List<String> ruleFiles) {
        this.guesses = guesses;
        this.ruleFiles = ruleFiles;
    }

    @Override
    public void add(String line) {
        if (prose.size() < MOST_LINES) {
            prose.add(line);
        }
    }

    /** Takes text that belongs to another pattern of the same source, whose rule may be meant for this one too. */
    void addAboutAnother(String line) {
        if (aboutOthers.size() < MOST_LINES) {
            aboutOthers.add(line);
        }
    }

    /** Returns the rule that is stated most plainly. One that is only mentioned becomes a doubt of the reading. */
    @Override
    public Optional<String> rule(String name, List<String> comments) {
        return Stream.of(
                        mentions(Stream.concat(prose.stream(), comments.stream())),
                        ruleFiles.stream().map(file -> new RuleMention(file, Weight.STATED)),
                        mentions(Stream.concat(Stream.of(name), aboutOthers.stream()))
                                .map(RuleMention::inPassing))
                .flatMap(mentions -> mentions)
                .filter(mention -> mention.weight() == Weight.STATED || !mention.isLife())
                .min(Comparator.comparing(RuleMention::weight))
                .filter(mention -> mention.weight() == Weight.STATED
                        || guesses.answer(Ambiguity.MENTIONED_RULE, mention.weight() == Weight.LIKELY, mention.rule()))
                .map(RuleMention::rule);
    }

    private static Stream<RuleMention> mentions(Stream<String> text) {
        return text.flatMap(line -> RuleMention.in(line).stream());
    }
}
