package org.lifestudio.ui.page.library;

import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.lifestudio.ui.control.FxValues;
import org.lifestudio.ui.control.GlossaryText;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.workspace.Workspace;
import org.lifestudio.workspace.library.PartsTray;

/** The Build page, which shows either the tray or the exact tools. */
public final class BuildPanel {

    /** Under this height, in lines of text, the tray leaves out its advice to make room for the parts. */
    private static final int LINES_FOR_ADVICE = 24;

    private final Workspace workspace;
    private final PartsTray tray;
    private final Supplier<Parent> exactTools;
    private final Runnable toBoard;

    @FXML
    private ToggleButton partsSection;

    @FXML
    private ToggleButton toolsSection;

    @FXML
    private ScrollPane scroller;

    @FXML
    private VBox parts;

    @FXML
    private StackPane tools;

    @FXML
    private TextField partName;

    @FXML
    private Button keepPart;

    @FXML
    private GlossaryText partsAdvice;

    @FXML
    private Hyperlink partsFolder;

    /** Creates the page. {@code toBoard} focuses the board once a part is chosen, so that keys turn and place it. */
    public BuildPanel(Workspace workspace, Supplier<Parent> exactTools, Runnable toBoard) {
        this.workspace = workspace;
        this.exactTools = exactTools;
        this.toBoard = toBoard;
        tray = workspace.tray();
    }

    /** Focuses the field for a part's name. The page must be on show already, as it must for {@link #showTools}. */
    public void askForName() {
        showParts();
        parts.applyCss(); // A page that was only just built has no skin yet, and so nothing to focus.
        partName.requestFocus();
    }

    @FXML
    public void showTools() {
        toolsSection.setSelected(true);
        scroller.setVvalue(0);
    }

    @FXML
    void showParts() {
        partsSection.setSelected(true);
    }

    @FXML
    void initialize() {
        Nodes.describe(partsSection, "Parts", "Patterns to place again and again");
        Nodes.describe(toolsSection, "Tools", "Advance, move and tile by a number, and see the outcome of a move");
        Nodes.describe(partName, "Name of the part", "The name to keep the selection under");
        Nodes.describe(keepPart, "Keep", "Keep the selection or the paste in the tray");
        Nodes.describe(partsFolder, "Open the folder of parts", "Parts are pattern files in " + tray.folder());
        Nodes.showWhen(parts, toolsSection.selectedProperty().map(selected -> !selected));
        Nodes.showWhen(scroller, toolsSection.selectedProperty());
        Nodes.showWhen(keepPart.getParent(), workspace.editing().paste().heldOrSelected());
        Nodes.showWhen(
                partsAdvice,
                workspace
                        .preferences()
                        .textSize()
                        .flatMap(size -> FxValues.of(parts.heightProperty())
                                .map(height -> height.doubleValue() >= LINES_FOR_ADVICE * size)));
        PatternList list = new PatternList(workspace, tray.outline(), tray::pickUp, 1, toBoard);
        list.setId("partList");
        Nodes.describe(
                list, "Parts", "Click a part or press Enter to pick it up. Right-click it to open or remove it.");
        parts.getChildren().add(0, list);
        // Another program may have changed the folder.
        Relisting.onReturn(list, tray::refresh);
        tools.getChildren().add(exactTools.get());
    }

    @FXML
    void keep() {
        tray.keep(partName.getText());
        partName.clear();
        toBoard.run();
    }

    @FXML
    void openFolder() {
        workspace.desktop().browser().accept(tray.folder().toUri().toString());
    }
}
