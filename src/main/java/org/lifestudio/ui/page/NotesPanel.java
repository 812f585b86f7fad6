package org.lifestudio.ui.page;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.text.Text;
import org.lifestudio.format.Description;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Tab;

/** The Notes page, which edits the pattern's name, author and comments as plain text. */
public final class NotesPanel {
    /**
     * The most characters that a field shows. JavaFX lays out a whole text at once, which for megabytes takes seconds.
     */
    private static final int MOST_CHARACTERS = 20_000;

    /** Comments whose lines are all this short were broken by their author, and may hold pictures or tables. */
    private static final int LONGEST_SET_LINE = 100;

    /** The width that the panel and the box take beside the text, in letters. */
    private static final int FRAME_LETTERS = 10;

    private final ActiveTab active;
    private final PanelWidth width;
    private Description shown = Description.NONE;
    private boolean showing;

    @FXML
    private TextField name;

    @FXML
    private TextField author;

    @FXML
    private TextArea comments;

    @FXML
    private Label tooLong;

    @FXML
    private Label file;

    @FXML
    private Hyperlink widen;

    public NotesPanel(ActiveTab active, PanelWidth width) {
        this.width = width;
        this.active = active;
    }

    @FXML
    void initialize() {
        Nodes.describe(name, "Name", "The pattern's name, saved with it");
        Nodes.describe(author, "Author", "Who made or found the pattern");
        Nodes.describe(comments, "Comments", "Notes saved with the pattern");
        active.watch(now -> Optional.ofNullable(now.origin().file()))
                .subscribe(link ->
                        file.setText(link.map(it -> it.path().toString()).orElse("Not saved to a file yet.")));
        Nodes.describe(widen, widen.getText(), "Make the panel wide enough for the longest line");
        widen.setOnAction(event -> width.set(widthForLines()));
        comments.getParent().layoutBoundsProperty().subscribe((was, now) -> offerToWiden());
        Stream.of(name, author, comments)
                .forEach(field ->
                        Nodes.enableWhen(field, active.follow(Tab::heldByScript).map(held -> !held)));
        show(shown);
        active.follow(Tab::description).subscribe(description -> {
            if (!description.equals(shown)) {
                show(description);
            }
        });
        edits(name, text -> new Description(text, shown.author(), shown.comments()));
        edits(author, text -> new Description(shown.name(), text, shown.comments()));
        edits(
                comments,
                text -> new Description(
                        shown.name(), shown.author(), text.lines().toList()));
    }

    private void edits(TextInputControl field, Function<String, Description> edited) {
        field.textProperty().subscribe((was, text) -> {
            if (!showing) {
                shown = edited.apply(text);
                active.get().setDescription(shown);
            }
        });
    }

    private void show(Description description) {
        shown = description;
        showing = true;
        show(name, List.of(description.name()));
        show(author, List.of(description.author()));
        show(comments, description.comments());
        showing = false;
        boolean set = description.comments().size() > 1 && longestLine() <= LONGEST_SET_LINE;
        comments.setWrapText(!set);
        comments.pseudoClassStateChanged(PseudoClass.getPseudoClass("set"), set);
        comments.applyCss();
        offerToWiden();
        Nodes.show(tooLong, Stream.of(name, author, comments).anyMatch(field -> !field.isEditable()));
    }

    private int longestLine() {
        return shown.comments().stream().mapToInt(String::length).max().orElse(0);
    }

    private double widthForLines() {
        Text line = new Text("m".repeat(Math.min(LONGEST_SET_LINE, longestLine()) + FRAME_LETTERS));
        line.setFont(comments.getFont());
        return line.getLayoutBounds().getWidth();
    }

    private void offerToWiden() {
        Nodes.show(
                widen,
                !comments.isWrapText()
                        && widthForLines()
                                > comments.getParent().getLayoutBounds().getWidth() + 1);
    }

    /** Fills a field. A very long text shows only its start and cannot be edited, since an edit would lose the rest. */
    private static void show(TextInputControl field, List<String> lines) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < lines.size() && text.length() <= MOST_CHARACTERS; i++) {
            String line = lines.get(i);
            text.append(i == 0 ? "" : "\n").append(line, 0, Math.min(line.length(), MOST_CHARACTERS + 1));
        }
        field.setEditable(text.length() <= MOST_CHARACTERS);
        field.setText(text.substring(0, Math.min(text.length(), MOST_CHARACTERS)));
    }
}
