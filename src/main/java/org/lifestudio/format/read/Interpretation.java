package org.lifestudio.format.read;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.ReadException;
import org.lifestudio.format.Reading;
import org.lifestudio.format.homemade.Ambiguity;
import org.lifestudio.format.homemade.Guesses;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.format.standard.ReadingBuilder;
import org.lifestudio.format.unwrap.LineException;

/**
 * Runs a reader, and adds the alternatives to its reading: another board in the same text, or a guess reversed.
 *
 * @param ruleFiles the names of the rule files that are in the text
 */
record Interpretation(String sourceName, RuleSearch rules, List<String> ruleFiles) {
    /** Reads a pattern. It is called again for each alternative that the user asks for. */
    @FunctionalInterface
    interface Reader {
        Reading read(ReadingBuilder reading, Attempt attempt);
    }

    /**
     * One run of a reader.
     *
     * @param board which board to read, if the reader finds several
     * @param titles takes the title of each board that the reader finds
     */
    record Attempt(Guesses guesses, RuleNotes notes, int board, Consumer<String> titles, Progress progress) {}

    Reading.Choice choice(String title, Reader reader) {
        return choice(title, reader, OptionalInt.empty(), EnumSet.noneOf(Ambiguity.class));
    }

    private Reading.Choice choice(String title, Reader reader, OptionalInt chosen, Set<Ambiguity> reversed) {
        return new Reading.Choice(
                title, progress -> PatternInput.naming(sourceName, () -> read(reader, chosen, reversed, progress)));
    }

    /** Reads the chosen one of several boards. If none is chosen, it reads the first and offers them all. */
    private Reading read(Reader reader, OptionalInt chosen, Set<Ambiguity> reversed, Progress progress) {
        Guesses guesses = new Guesses(reversed);
        RuleNotes notes = new RuleNotes(guesses, ruleFiles);
        List<String> titles = new ArrayList<>();
        Reading reading;
        try {
            reading = reader.read(
                    new ReadingBuilder(sourceName, rules, notes),
                    new Attempt(guesses, notes, chosen.orElse(0), titles::add, progress));
        } catch (LineException fault) {
            throw new ReadException(sourceName, fault.line(), fault);
        }
        List<Reading.Doubt> doubts = guesses.made().stream()
                .map(guess -> doubt(guess, reader, chosen, reversed))
                .toList();
        List<Reading.Choice> choices = IntStream.range(0, chosen.isEmpty() && titles.size() > 1 ? titles.size() : 0)
                .mapToObj(board -> choice(titles.get(board), reader, OptionalInt.of(board), reversed))
                .toList();
        // A save would make any guess permanent, except one about a rule in a comment, since comments are kept.
        boolean guessed = guesses.made().stream().anyMatch(guess -> guess.about() != Ambiguity.MENTIONED_RULE);
        return new Reading(
                reading.document(),
                reading.warnings(),
                reading.holdsMore() || guessed,
                choices,
                doubts,
                Optional.empty());
    }

    private Reading.Doubt doubt(Guesses.Guess guess, Reader reader, OptionalInt chosen, Set<Ambiguity> reversed) {
        Set<Ambiguity> other = EnumSet.of(guess.about());
        other.addAll(reversed);
        if (reversed.contains(guess.about())) {
            other.remove(guess.about());
        }
        OptionalInt board = guess.about() == Ambiguity.ONE_PICTURE ? OptionalInt.empty() : chosen;
        return new Reading.Doubt(guess.sentence(), choice(guess.otherWay(), reader, board, other));
    }
}
