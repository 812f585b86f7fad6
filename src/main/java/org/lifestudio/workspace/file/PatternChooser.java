package org.lifestudio.workspace.file;

import java.util.List;
import java.util.function.Consumer;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.format.Description;
import org.lifestudio.format.Reading;
import org.lifestudio.workspace.job.Job;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.user.PhotographChoice;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.user.Questions;

/** Asks which board is wanted, when a post or a zip holds several, or a photograph can give many. */
final class PatternChooser {
    private final Questions questions;
    private final Preferences preferences;
    private final Jobs jobs;

    PatternChooser(Questions questions, Preferences preferences, Jobs jobs) {
        this.questions = questions;
        this.preferences = preferences;
        this.jobs = jobs;
    }

    /**
     * Asks, unless the reading leaves no choice, and returns whether it did.
     *
     * @param verb what will be done with the board, such as Open
     */
    boolean asks(String verb, String source, Reading reading, Consumer<Reading.Choice> then) {
        if (!reading.choices().isEmpty()) {
            askWhich(verb, source, reading.choices(), then);
        } else if (reading.photograph().isPresent()) {
            PhotographChoice choice = new PhotographChoice(
                    reading.photograph().get(), reading.document().world().pattern(), jobs);
            questions.askPhotograph(
                    verb,
                    choice,
                    preferences.palette(),
                    () -> then.accept(new Reading.Choice(source, choice.reader(Description.named(source)))));
        }
        return !reading.choices().isEmpty() || reading.photograph().isPresent();
    }

    private void askWhich(String verb, String source, List<Reading.Choice> choices, Consumer<Reading.Choice> then) {
        questions.askWhichPattern(
                verb,
                source + " holds " + Counts.of(choices.size(), "pattern") + ". Which one?",
                preferences.palette(),
                choices.stream()
                        .map(choice -> new Questions.PatternOption(
                                choice.title(), show -> read(choice, show), () -> then.accept(choice)))
                        .toList(),
                0);
    }

    /** Reads a choice for its small picture. A refusal is not shown now, but comes again if the user picks that choice. */
    private Job read(Reading.Choice choice, Consumer<World> show) {
        return jobs.quietly(
                        progress -> choice.reader().apply(progress).document().world(), show)
                .onRefused(why -> {});
    }
}
