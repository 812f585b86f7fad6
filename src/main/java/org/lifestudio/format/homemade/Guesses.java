package org.lifestudio.format.homemade;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Settles ambiguities, and remembers how. To get the other reading, read again with one of them reversed. */
public final class Guesses {
    /** An answer that was given, with the sentence that reports it and the label that asks for the opposite. */
    public record Guess(Ambiguity about, String sentence, String otherWay) {}

    private final Set<Ambiguity> reversed;
    private final Map<Ambiguity, Guess> made = new EnumMap<>(Ambiguity.class);

    public Guesses(Set<Ambiguity> reversed) {
        this.reversed = reversed;
    }

    /** Returns the likely answer, unless the user has asked for the other. The details go into its sentence. */
    public boolean answer(Ambiguity question, boolean likely, Object... details) {
        boolean answer = likely != isReversed(question);
        made.putIfAbsent(
                question,
                new Guess(
                        question,
                        question.sentence(answer).formatted(details),
                        question.label(!answer).formatted(details)));
        return answer;
    }

    public boolean isReversed(Ambiguity question) {
        return reversed.contains(question);
    }

    public List<Guess> made() {
        return List.copyOf(made.values());
    }
}
