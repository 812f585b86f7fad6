package org.lifestudio.ui.page.help;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.lifestudio.ui.action.Actions;
import org.lifestudio.ui.action.Keymap;
import org.lifestudio.ui.control.Glossary;
import org.lifestudio.ui.control.KeyRow;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.Paragraph;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.user.Preferences;

/** The Help page. It shows the rules, the controls, the words of Life or the keys, and searches through all four. */
public final class HelpPanel {

    /** A chapter's topics are made afresh when a key is changed, since they name keys. */
    private record Chapter(String title, Supplier<List<Topic>> topics) {}

    private final List<Chapter> chapters;
    private final Map<Chapter, List<Topic>> made = new HashMap<>();
    private final IdentityHashMap<Topic, Node> views = new IdentityHashMap<>();
    private final Keymap keymap;
    private final ToggleGroup chosen = new ToggleGroup();
    private Chapter open;

    @FXML
    private TextField helpSearch;

    @FXML
    private HBox chapterButtons;

    @FXML
    private ScrollPane scroll;

    @FXML
    private VBox topics;

    public HelpPanel(Preferences preferences, Jobs jobs, Actions actions) {
        keymap = actions.keymap();
        chapters = List.of(
                new Chapter("Rules", new RuleTopics(preferences, jobs)::all),
                new Chapter("Controls", new ControlTopics(preferences, jobs, actions)::all),
                new Chapter(
                        "Words",
                        () -> Glossary.ALL.stream().map(HelpPanel::word).toList()),
                new Chapter("Keys", () -> keys(actions)));
        open = chapters.get(0);
    }

    @FXML
    void initialize() {
        Nodes.describe(helpSearch, "Search help", "Search the rules, the controls, the words and the keys");
        chapters.forEach(chapter -> chapterButtons.getChildren().add(button(chapter)));
        helpSearch.textProperty().subscribe(query -> list());
        keymap.changes().onChange(() -> {
            made.clear();
            views.clear();
            list();
        });
    }

    private Node button(Chapter chapter) {
        ToggleButton button = new ToggleButton(chapter.title);
        int place = chapters.indexOf(chapter);
        button.getStyleClass()
                .add(place == 0 ? "left-pill" : place == chapters.size() - 1 ? "right-pill" : "center-pill");
        button.setToggleGroup(chosen);
        button.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(button, Priority.ALWAYS);
        Nodes.describe(button, chapter.title, "Show the chapter “" + chapter.title + "”");
        button.setOnAction(event -> {
            open = chapter;
            helpSearch.clear();
            list();
        });
        return button;
    }

    private void list() {
        String query = helpSearch.getText().strip();
        chosen.selectToggle(query.isEmpty() ? chosen.getToggles().get(chapters.indexOf(open)) : null);
        List<Node> nodes = new ArrayList<>();
        for (Chapter chapter : query.isEmpty() ? List.of(open) : chapters) {
            List<Topic> found = made.computeIfAbsent(chapter, it -> it.topics.get()).stream()
                    .filter(topic -> topic.matches(query))
                    .toList();
            if (!query.isEmpty() && !found.isEmpty()) {
                nodes.add(Nodes.label(chapter.title, "section-title"));
            }
            found.forEach(topic ->
                    nodes.add(views.computeIfAbsent(topic, it -> it.view().get())));
        }
        topics.getChildren()
                .setAll(
                        nodes.isEmpty()
                                ? List.of(Paragraph.of(
                                        query.contains(" ")
                                                ? "Nothing in Help has those words. Try fewer."
                                                : "Nothing in Help has that word.",
                                        "muted"))
                                : nodes);
        scroll.setVvalue(0);
    }

    private static Topic word(Glossary.Definition word) {
        return new Topic(
                word.word() + " " + word.meaning(),
                () -> new VBox(Nodes.label(word.word(), "strong"), Paragraph.of(word.meaning())));
    }

    private List<Topic> keys(Actions actions) {
        Topic change = new Topic("change key shortcut golly", () -> {
            Button button = new Button("Change the keys, or use Golly's");
            Nodes.describe(button, button.getText(), "Open the list of all commands");
            button.setOnAction(event -> actions.get("showKeys").run());
            return button;
        });
        Stream<Topic> keys = actions.all().stream()
                .filter(action -> !keymap.keysOf(action).isEmpty())
                .map(action -> new Topic(
                        action.plainName() + " " + keymap.text(action) + " key shortcut",
                        () -> new KeyRow().show(action.plainName(), keymap.text(action))));
        return Stream.concat(Stream.of(change), keys).toList();
    }
}
