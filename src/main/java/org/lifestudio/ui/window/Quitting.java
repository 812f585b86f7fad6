package org.lifestudio.ui.window;

import java.util.List;
import javafx.stage.Stage;
import org.lifestudio.ui.control.Dialogs;
import org.lifestudio.ui.document.OpenDocuments;
import org.lifestudio.ui.file.PatternSaver;
import org.lifestudio.ui.service.Notices;

/** Every tab comes back at the next launch, so quitting asks only when they cannot be kept. */
record Quitting(
        Stage stage, LastSave lastSave, OpenDocuments documents, PatternSaver saver, Dialogs dialogs, Notices notices) {
    void quit() {
        lastSave.run(failure -> failure.ifPresentOrElse(this::ask, stage::close));
    }

    private void ask(String why) {
        dialogs.ask(
                "Your edits cannot be kept",
                "Autosave is failing, so edits that you have not saved would be lost. " + why,
                List.of(
                        new Dialogs.Answer("Save…", this::saveFirstUnsaved),
                        new Dialogs.Answer("Quit anyway", stage::close)));
    }

    private void saveFirstUnsaved() {
        documents.all().stream()
                .filter(document -> document.origin().modified())
                .findFirst()
                .ifPresentOrElse(
                        document -> {
                            documents.show(document);
                            saver.save(document);
                        },
                        () -> notices.tell("The edits are in a closed tab. File, Open recent brings it back."));
    }
}
