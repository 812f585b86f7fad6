package org.lifestudio.format.read;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Reading;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.format.standard.EmbeddedRules;
import org.lifestudio.format.standard.Finder;
import org.lifestudio.format.standard.ReadingBuilder;
import org.lifestudio.format.standard.Section;
import org.lifestudio.format.standard.Standard;
import org.lifestudio.format.unwrap.Block;
import org.lifestudio.format.unwrap.Blocks;
import org.lifestudio.format.unwrap.LineException;
import org.lifestudio.format.unwrap.Lines;

/** Takes a text through the three steps of reading, and offers each pattern in it. */
final class PatternText {
    private final byte[] text;
    private final List<Section> patterns;
    private final List<Section> ruleFiles;

    /** The blocks that hold nothing in a standard format. Only these can be read as home-made boards. */
    private final List<Block> left;

    private PatternText(byte[] text, Progress progress) {
        this.text = text;
        List<Block> blocks = Blocks.in(text);
        List<Section> sections = Finder.sections(text, blocks, progress);
        patterns = sections.stream()
                .filter(it -> it.format() != Standard.RULE_FILE)
                .toList();
        ruleFiles = sections.stream()
                .filter(it -> it.format() == Standard.RULE_FILE)
                .toList();
        left = blocks.stream()
                .filter(block -> sections.stream().noneMatch(it -> block.contains(it.block())))
                .toList();
    }

    static Reading read(byte[] text, String sourceName, RuleSearch rules, Progress progress) {
        List<Reading.Choice> choices = new PatternText(text, progress).choices(sourceName, rules, progress);
        return choices.size() == 1 ? choices.get(0).reader().apply(progress) : Reading.firstOf(choices, progress);
    }

    /** Returns the standard patterns, and then the home-made boards in code blocks. Rule files count if no pattern does. */
    private List<Reading.Choice> choices(String sourceName, RuleSearch rules, Progress progress) {
        Interpretation interpretation = new Interpretation(
                sourceName,
                rules.startingAt(EmbeddedRules.in(text, ruleFiles, sourceName)),
                ruleFiles.stream()
                        .map(Section::label)
                        .filter(name -> !name.isEmpty())
                        .toList());
        List<Section> standard = patterns.isEmpty() ? ruleFiles : patterns;
        if (standard.isEmpty()) {
            return List.of(interpretation.choice("", new HomeMadeReader(text, left)));
        }
        List<Reading.Choice> choices = new ArrayList<>();
        for (Section section : standard) {
            choices.add(interpretation.choice(section.title(), (reading, attempt) -> read(section, reading, attempt)));
        }
        for (Block block : left) {
            HomeMadeReader reader = new HomeMadeReader(text, List.of(block));
            if (block.standsApart() && reader.findsBoard(progress)) {
                choices.add(interpretation.choice(Section.title("", block.linesBefore() + 1), reader));
            }
        }
        return choices;
    }

    private Reading read(Section section, ReadingBuilder reading, Interpretation.Attempt attempt) {
        if (!section.block().contains(Block.whole(text))) {
            reading.markHoldsMore();
        }
        for (Block block : left) {
            boolean isNear = patterns.isEmpty() || patternAfter(block).equals(section);
            forEachLine(block, line -> {
                if (isNear && !block.standsApart()) {
                    reading.prose(line);
                } else {
                    attempt.notes().addAboutAnother(line.text());
                }
            });
        }
        Lines lines = new Lines(text, section.block(), attempt.progress());
        try {
            Reading found = section.format().read(lines, section.start(), reading);
            return new Reading(found.document(), found.warnings(), found.holdsMore() || lines.hasSkippedText());
        } catch (LifeException refusal) {
            throw new LineException(lines.number(), refusal);
        }
    }

    /** Returns the pattern that the prose leads up to. Prose at the end goes with the last pattern. */
    private Section patternAfter(Block prose) {
        return patterns.stream()
                .filter(pattern -> pattern.block().from() >= prose.to())
                .findFirst()
                .orElse(patterns.get(patterns.size() - 1));
    }

    private void forEachLine(Block block, Consumer<Lines> action) {
        Lines lines = new Lines(text, block, Progress.NONE);
        while (lines.next()) {
            action.accept(lines);
        }
    }
}
