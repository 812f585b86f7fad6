package org.lifestudio.ui.notes;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import org.lifestudio.format.Description;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.model.Studio;

/** The pattern's name, author and comments, as plain text. */
public final class NotesPanel {
    private final Studio studio;
    private boolean showing;

    /** Snapshots older than the last keystroke must not undo it. */
    private long ticket;

    @FXML
    private TextField name;

    @FXML
    private TextField author;

    @FXML
    private TextArea comments;

    @FXML
    private Label file;

    public NotesPanel(Studio studio) {
        this.studio = studio;
    }

    @FXML
    void initialize() {
        Nodes.describe(name, "Name", "The pattern's name, saved with it");
        Nodes.describe(author, "Author", "Who made or found the pattern");
        Nodes.describe(comments, "Comments", "Notes saved with the pattern. Ctrl+Tab leaves this box.");
        studio.session().watch(Snapshot::origin).subscribe(origin -> {
            file.setText(
                    origin.file() == null
                            ? "Not saved to a file yet."
                            : origin.file().toString());
            if (studio.session().snapshot().commands() >= ticket
                    && !origin.description().equals(typed())) {
                show(origin.description());
            }
        });
        for (TextInputControl field : List.of(name, author, comments)) {
            field.textProperty()
                    .subscribe((was, now) ->
                            ticket = showing ? ticket : studio.controller().describe(typed()));
        }
    }

    private Description typed() {
        return new Description(
                name.getText(), author.getText(), comments.getText().lines().toList());
    }

    private void show(Description description) {
        showing = true;
        name.setText(description.name());
        author.setText(description.author());
        comments.setText(String.join("\n", description.comments()));
        showing = false;
    }
}
