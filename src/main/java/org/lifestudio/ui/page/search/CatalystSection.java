package org.lifestudio.ui.page.search;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.lifestudio.search.catalyst.Catalysis;
import org.lifestudio.search.catalyst.CatalystQuestion;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.NumberField;
import org.lifestudio.workspace.Workspace;
import org.lifestudio.workspace.search.CatalystList;

/** Shows a {@link CatalystList}: what to try and for how long, over the results. */
public final class CatalystSection {
    private final Workspace workspace;
    private final Runnable toBoard;
    private final CatalystList list;

    @FXML
    private StackPane page;

    @FXML
    private VBox choices;

    @FXML
    private ComboBox<CatalystList.Choice> catalyst;

    @FXML
    private NumberField mostCatalysts;

    @FXML
    private NumberField catalystsUntil;

    @FXML
    private Button findCatalysts;

    public CatalystSection(Workspace workspace, Runnable toBoard) {
        this.workspace = workspace;
        this.toBoard = toBoard;
        list = new CatalystList(
                workspace.active(), workspace.opener(), workspace.editing().paste(), workspace.jobs());
    }

    @FXML
    void initialize() {
        Nodes.describe(catalyst, "Catalyst", "The still life to try. To use your own, select it on the board first");
        Nodes.describe(mostCatalysts, "Most catalysts", "How many catalysts may be placed together");
        Nodes.describe(
                catalystsUntil, "Last generation", "The last generation at which a catalyst may first be touched");
        Nodes.wire(findCatalysts, "Find catalysts for the selection, or else the board", list::search);
        ChoiceBoxBinding.bind(
                catalyst,
                new CatalystList.Choice[] {CatalystList.Choice.SELECTION},
                CatalystList.Choice::title,
                list.catalysts(),
                list::choose);
        mostCatalysts.setUp(
                NumberField.Range.of("The number of catalysts", 1, CatalystQuestion.MAX_CATALYSTS),
                list.most(),
                workspace.notices()::problem);
        catalystsUntil.setUp(
                NumberField.Range.of("The last generation", 1, CatalystQuestion.MAX_UNTIL),
                list.until(),
                workspace.notices()::problem);
        ResultsPane<Catalysis> results = new ResultsPane<>(list.results(), choices, workspace, toBoard);
        results.replaceStamp(
                "Place",
                "Add the catalysts where they work. If the reaction has changed, pick it up with them",
                list::place);
        page.getChildren().setAll(results);
    }
}
