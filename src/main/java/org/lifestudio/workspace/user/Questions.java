package org.lifestudio.workspace.user;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.lifestudio.core.World;
import org.lifestudio.render.Palette;
import org.lifestudio.workspace.job.Job;

/** Asks the user. No method waits: the answer comes later, and a question that is cancelled gets none. */
public interface Questions {
    /** A way to go on. An underscore in the label marks the letter that picks it with Alt. */
    record Answer(String label, Runnable action) {
        /** Every question can be cancelled. This is listed only to make that the default. */
        public static final Answer CANCEL = new Answer("Cancel", () -> {});
    }

    /** @param reader starts a job that reads the pattern, and hands it on to be drawn */
    record PatternOption(String title, Function<Consumer<World>, Job> reader, Runnable action) {}

    /** The first answer is the default. */
    void ask(String title, String question, List<Answer> answers);

    /** Lists the answers, of which one is picked with the button that the verb labels. */
    void askWhich(String title, String question, String verb, List<Answer> answers);

    /** Lists patterns with their pictures. The verb is the label of the button that picks one, and the list starts at index {@code chosen}. */
    void askWhichPattern(String verb, String question, Palette palette, List<PatternOption> options, int chosen);

    /** Lets the user adjust how a photograph becomes a board. The verb is the label of the button that accepts it. */
    void askPhotograph(String verb, PhotographChoice choice, Palette palette, Runnable then);

    /** Asks for the text of a label on the board. For one that has a text already, an empty answer means to remove it. */
    void askLabel(String text, Consumer<String> then);

    /** Asks for a text that is not blank. The label is that of the button that accepts it. */
    void askText(String title, String question, String suggestion, String label, Consumer<String> then);
}
