package org.lifestudio.ui.page;

import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.identify.Identity;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.GlossaryText;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.Term;
import org.lifestudio.workspace.inspect.Identification;
import org.lifestudio.workspace.inspect.Inspector;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.value.Value;

/** The Inspect page, which shows the {@link Inspector}'s last answer. */
public final class InspectPanel {
    private final Inspector inspector;
    private final ActiveTab active;
    private final Preferences preferences;

    @FXML
    private Button identifyBoard;

    @FXML
    private Button identifySelection;

    @FXML
    private Label subject;

    @FXML
    private Node invitation;

    @FXML
    private GlossaryText plainAnswer;

    @FXML
    private GlossaryText headline;

    @FXML
    private Label aboutEdges;

    @FXML
    private Label outOfDate;

    @FXML
    private GridPane facts;

    @FXML
    private Node legend;

    @FXML
    private Region rotorKey;

    @FXML
    private Region statorKey;

    @FXML
    private Button goToSettled;

    @FXML
    private Button copyPost;

    @FXML
    private ListView<Census.Row> objects;

    public InspectPanel(Inspector inspector, ActiveTab active, Preferences preferences) {
        this.inspector = inspector;
        this.active = active;
        this.preferences = preferences;
    }

    @FXML
    void initialize() {
        Nodes.describe(identifyBoard, "Identify the board", "Say what the whole board is");
        Nodes.describe(identifySelection, "Identify the selection", "Say what the selected cells are, on their own");
        Nodes.describe(objects, "Objects", "Choose a row to see those objects on the board");
        Nodes.describe(goToSettled, "Go to where it has settled", "Go to the generation at which it has settled");
        Nodes.describe(copyPost, "Copy for a forum", "Copy all these figures, the RLE and a link to Catagolue");
        Nodes.enableWhen(identifySelection, active.hasSelection());
        objects.setCellFactory(list -> new CensusCell(preferences));
        preferences.variable(Setting.THEME).subscribe(theme -> {
            Nodes.fill(rotorKey, theme.palette().accent());
            Nodes.fill(statorKey, theme.palette().old());
            objects.refresh();
        });
        objects.getSelectionModel()
                .selectedItemProperty()
                .subscribe(row -> Optional.ofNullable(row).ifPresent(inspector::choose));
        inspector.chosenRow().onChange((was, now) -> {
            if (now.isEmpty()) {
                objects.getSelectionModel().clearSelection();
            }
        });
        Nodes.showWhen(
                legend,
                Value.both(
                        inspector.answer().map(Inspector.Identified.class::isInstance),
                        active.follow(Tab::highlight)
                                .map(highlight -> !highlight.primary().isEmpty())));
        inspector.answer().subscribe(this::show);
        inspector.outOfDate().subscribe(edited -> {
            Nodes.show(outOfDate, edited);
            Nodes.show(goToSettled, goToSettled.isVisible() && !edited);
        });
    }

    @FXML
    void identifyBoard() {
        inspector.identifyBoard();
    }

    @FXML
    void identifySelection() {
        inspector.identifySelection();
    }

    private void show(Inspector.Answer answer) {
        facts.getChildren().clear();
        objects.getItems().clear();
        Stream.of(subject, plainAnswer, headline, aboutEdges, goToSettled, copyPost, objects)
                .forEach(node -> Nodes.show(node, false));
        Nodes.show(invitation, answer instanceof Inspector.None);
        if (answer instanceof Inspector.Refusal refusal) {
            sayPlainly(refusal.why());
        } else if (answer instanceof Inspector.Identified identified) {
            show(identified.subject(), identified.identification());
        } else if (answer instanceof Inspector.Counted counted) {
            show(counted);
        }
    }

    private void show(String about, Identification found) {
        Identity identity = found.identity();
        showHeading(about, identity.headline());
        sayPlainly(identity.sentence());
        aboutEdges.setText(found.aboutEdges());
        Nodes.show(aboutEdges, !found.aboutEdges().isEmpty());
        for (Identity.Fact fact : identity.facts()) {
            Term name = Term.of(fact.label(), "muted");
            GridPane.setValignment(name, VPos.TOP);
            facts.addRow(
                    facts.getRowCount(),
                    name,
                    new SelectableText(fact.label(), fact.value().replace(" × ", "\u00a0×\u00a0")));
        }
        copyPost.setOnAction(event -> inspector.copyAsPost(found));
        Nodes.show(copyPost, true);
        if (identity instanceof Identity.Settles settles) {
            offerToGoTo(settles.at());
        }
    }

    private void show(Inspector.Counted counted) {
        Census census = counted.census();
        showHeading(
                counted.subject(),
                census.rows().isEmpty()
                        ? "Nothing is left"
                        : Counts.of(census.total(), "object") + (counted.settlesLater() ? " once it has settled" : ""));
        objects.getItems().setAll(census.rows());
        Nodes.show(objects, !census.rows().isEmpty());
        offerToGoTo(census.generation());
    }

    private void showHeading(String about, String text) {
        subject.setText(about);
        headline.setText(text);
        Nodes.show(subject, true);
        Nodes.show(headline, true);
    }

    private void sayPlainly(String sentence) {
        plainAnswer.setText(sentence);
        Nodes.show(plainAnswer, true);
    }

    private void offerToGoTo(BigInteger generation) {
        goToSettled.setText("Go to generation " + Counts.exact(generation));
        goToSettled.setOnAction(event -> active.controller().goTo(generation));
        Nodes.show(
                goToSettled,
                inspector.isAhead(generation) && !inspector.outOfDate().get());
    }
}
