package org.lifestudio.workspace;

import java.util.List;
import org.lifestudio.workspace.file.PatternSaver;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.tab.Tabs;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Questions;

/** Every tab comes back at the next launch, so quitting asks only when the tabs cannot be stored. */
record Quitting(
        Tabs tabs,
        AutosaveTimer autosave,
        PatternSaver saver,
        Jobs jobs,
        Questions questions,
        Notices notices,
        Runnable exit) {
    void quit() {
        List<Tab> open = tabs.loaded().get();
        jobs.save(
                "Keeping your boards",
                progress -> {
                    open.forEach(Tab::pauseAndWait);
                    return autosave.storeAll();
                },
                failure -> failure.ifPresentOrElse(this::ask, exit));
    }

    private void ask(String why) {
        questions.ask(
                "Your edits cannot be kept",
                "Autosave is failing, so edits that you have not saved would be lost. " + why,
                List.of(
                        new Questions.Answer("Save…", this::saveFirstUnsaved),
                        new Questions.Answer("Quit anyway", exit)));
    }

    private void saveFirstUnsaved() {
        tabs.loaded().get().stream()
                .filter(tab -> tab.slot().title().holdsUnsavedWork())
                .findFirst()
                .ifPresentOrElse(
                        tab -> tabs.show(tab.slot(), saver::save),
                        () -> notices.tell("The edits are in a closed tab. File, Open recent brings it back."));
    }
}
