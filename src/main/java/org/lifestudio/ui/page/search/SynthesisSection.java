package org.lifestudio.ui.page.search;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.lifestudio.search.synthesis.SynthesisSearch;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.NumberField;
import org.lifestudio.workspace.Workspace;
import org.lifestudio.workspace.search.SynthesisList;

/** Shows a {@link SynthesisList}: how many gliders to allow, over the results. */
public final class SynthesisSection {
    private final Workspace workspace;
    private final Runnable toBoard;
    private final SynthesisList list;

    @FXML
    private StackPane page;

    @FXML
    private VBox choices;

    @FXML
    private NumberField mostGliders;

    @FXML
    private Button findSyntheses;

    public SynthesisSection(Workspace workspace, Runnable toBoard) {
        this.workspace = workspace;
        this.toBoard = toBoard;
        list = new SynthesisList(
                workspace.active(),
                workspace.opener(),
                workspace.editing().paste(),
                workspace.jobs(),
                workspace.home().cache());
    }

    @FXML
    void initialize() {
        Nodes.describe(mostGliders, "Most gliders", "How many gliders a synthesis may have");
        Nodes.wire(findSyntheses, "Find gliders that collide into the selection, or else the board", list::search);
        mostGliders.setUp(
                NumberField.Range.of("The number of gliders", 1, SynthesisSearch.MAX_GLIDERS),
                list.most(),
                workspace.notices()::problem);
        page.getChildren().setAll(new ResultsPane<>(list.results(), choices, workspace, toBoard));
    }
}
