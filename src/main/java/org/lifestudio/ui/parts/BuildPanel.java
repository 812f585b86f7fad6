package org.lifestudio.ui.parts;

import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.edit.FloatingPaste;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Preferences;

/** The Build page, which shows either the tray or the exact tools. */
public final class BuildPanel {

    private final ActiveDocument active;
    private final FloatingPaste paste;
    private final PartsTray tray;
    private final Preferences preferences;
    private final Jobs jobs;
    private final Supplier<Parent> exactTools;
    private final Consumer<String> browser;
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
    private StackPane cards;

    @FXML
    private StackPane tools;

    @FXML
    private TextField partName;

    @FXML
    private Button keepPart;

    @FXML
    private Hyperlink partsFolder;

    /** Once a part is chosen, {@code toBoard} hands the keyboard back, so that keys turn and place it. */
    public BuildPanel(
            ActiveDocument active,
            FloatingPaste paste,
            PartsTray tray,
            Preferences preferences,
            Jobs jobs,
            Supplier<Parent> exactTools,
            Consumer<String> browser,
            Runnable toBoard) {
        this.active = active;
        this.paste = paste;
        this.tray = tray;
        this.preferences = preferences;
        this.jobs = jobs;
        this.exactTools = exactTools;
        this.browser = browser;
        this.toBoard = toBoard;
    }

    /** For when the page is on show, as is {@link #showTools}. */
    public void askForName() {
        showParts();
        scroller.applyCss(); // A page that was only just built has no skin yet, and so nothing to focus.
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
        scroller.setVvalue(0);
    }

    @FXML
    void initialize() {
        Nodes.describe(partsSection, "Parts", "Patterns to place again and again");
        Nodes.describe(toolsSection, "Tools", "Advance, move and tile by a number, and see the outcome of a move");
        Nodes.describe(partName, "Name of the part", "The name to keep the selection under");
        Nodes.describe(keepPart, "Keep", "Keep the selection or the paste in the tray");
        Nodes.describe(partsFolder, "Open the folder of parts", "Parts are pattern files in " + tray.folder());
        Nodes.showWhen(parts, toolsSection.selectedProperty().map(selected -> !selected));
        Nodes.showWhen(tools, toolsSection.selectedProperty());
        keepPart.disableProperty().bind(paste.heldOrSelected().map(any -> !any));
        cards.getChildren().add(new PartCards(tray, preferences, jobs, toBoard));
        tools.getChildren().add(exactTools.get());
    }

    @FXML
    void keep() {
        FloatingPaste.Floating held = paste.floating().getValue().orElse(null);
        CompletionStage<Snapshot> wanted = active.controller().current();
        UnaryOperator<World> selected = active.selection().extractor();
        tray.keep(
                partName.getText(),
                () -> held == null
                        ? selected.apply(Jobs.await(wanted).world())
                        : World.of(held.rule(), Topology.PLANE, held.shape()));
        partName.clear();
        toBoard.run();
    }

    @FXML
    void openFolder() {
        browser.accept(tray.folder().toUri().toString());
    }
}
