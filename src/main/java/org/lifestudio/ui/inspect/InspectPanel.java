package org.lifestudio.ui.inspect;

import java.math.BigInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.identify.Identity;
import org.lifestudio.analysis.objects.ObjectPicker;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.Paragraph;
import org.lifestudio.ui.model.Jobs;
import org.lifestudio.ui.model.Marks;
import org.lifestudio.ui.model.Studio;

/** The Inspect tab. Each question is answered in the background, on a copy, and the board is left as it was. */
public final class InspectPanel {
    private final Studio studio;
    private Jobs.@Nullable Job asking;

    private long askedRevision;
    private @Nullable Census census;

    @FXML
    private Button identifyBoard;

    @FXML
    private Button identifySelection;

    @FXML
    private Label subject;

    @FXML
    private Label headline;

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
    private ListView<Census.Row> objects;

    public InspectPanel(Studio studio) {
        this.studio = studio;
    }

    /** The selection if there is one, or else the object under the pointer if there is one, or else the board. */
    public void identify() {
        Cell cell = studio.pointer().cell().getValue().orElse(null);
        World world = studio.session().world();
        if (!studio.selection().isEmpty()) {
            identifySelection();
        } else if (cell == null
                || world.pattern().cropped(Box.spanning(cell, cell).grown(1)).isEmpty()) {
            identifyBoard();
        } else {
            identify(
                    "The object at (" + cell.x() + ", " + cell.y() + ")",
                    progress -> world.with(ObjectPicker.objectAt(world, cell, progress)));
        }
    }

    public void takeCensus() {
        World world = studio.session().world();
        ask("The board", "Taking a census", progress -> Census.of(world, BuiltInNames.NAMES, progress), this::show);
    }

    @FXML
    void initialize() {
        Nodes.describe(identifyBoard, "Identify the board", "Say what the whole board is");
        Nodes.describe(identifySelection, "Identify the selection", "Say what the selected cells are, on their own");
        Nodes.describe(objects, "Objects", "Choose a row to see those objects on the board");
        Nodes.describe(goToSettled, "Go to where it has settled", "Go to the generation at which it has settled");
        identifySelection.disableProperty().bind(studio.selection().exists().map(exists -> !exists));
        objects.setCellFactory(list -> new CensusCell(studio.preferences()));
        studio.preferences().property(Setting.THEME).subscribe(theme -> {
            Nodes.fill(rotorKey, theme.palette().accent());
            Nodes.fill(statorKey, theme.palette().old());
            objects.refresh();
        });
        objects.getSelectionModel().selectedItemProperty().subscribe(this::pointOut);
        studio.marks()
                .subscribe(marks ->
                        Nodes.show(legend, census == null && !marks.primary().isEmpty()));
        studio.session().watch(now -> now.timeline().revision()).subscribe((was, now) -> {
            studio.marks().set(Marks.NONE);
            showAge();
        });
        studio.session().watch(now -> now.world().generation()).subscribe((was, now) -> {
            if (census != null && was.equals(census.generation())) {
                objects.getSelectionModel().clearSelection();
                studio.marks().set(Marks.NONE);
            }
        });
        clear();
    }

    @FXML
    void identifyBoard() {
        World world = studio.session().world();
        identify("The board", progress -> world);
    }

    @FXML
    void identifySelection() {
        Supplier<World> selected = studio.selection().contents();
        identify("The selection", progress -> selected.get());
    }

    private void identify(String what, Function<Progress, World> world) {
        ask(what, "Identifying", progress -> Finding.of(world.apply(progress), progress), this::show);
    }

    private <T> void ask(String what, String doing, Function<Progress, T> question, Consumer<T> show) {
        if (asking != null) {
            asking.cancel();
        }
        clear();
        Snapshot now = studio.session().snapshot();
        asking = studio.jobs().run(doing, question, answer -> {
            askedRevision = now.timeline().revision();
            subject.setText(what + ", at generation " + Counts.exact(now.world().generation()));
            Nodes.show(subject, true);
            Nodes.show(headline, true);
            show.accept(answer);
            showAge();
        });
    }

    private void show(Finding finding) {
        Identity identity = finding.identity();
        headline.setText(identity.headline());
        aboutEdges.setText(finding.aboutEdges());
        Nodes.show(aboutEdges, !finding.aboutEdges().isEmpty());
        for (Identity.Fact fact : identity.facts()) {
            Label label = Nodes.label(fact.label(), "muted");
            label.setMinWidth(Region.USE_PREF_SIZE);

            facts.addRow(facts.getRowCount(), label, value(fact));
        }
        if (identity instanceof Identity.Periodic periodic && !periodic.rotor().isEmpty() && isCurrent()) {
            studio.marks().set(new Marks(periodic.rotor(), periodic.stator()));
        } else if (identity instanceof Identity.Settles settles) {
            offerToGoTo(settles.at());
        }
    }

    private void show(Census taken) {
        census = taken;
        boolean later = taken.generation().compareTo(studio.session().world().generation()) > 0;
        headline.setText(
                taken.rows().isEmpty()
                        ? "Nothing is left"
                        : Counts.exact(taken.total())
                                + (taken.total() == 1 ? " object" : " objects")
                                + (later ? " once it has settled" : ""));
        objects.getItems().setAll(taken.rows());
        Nodes.show(objects, !taken.rows().isEmpty());
        offerToGoTo(taken.generation());
    }

    /** The objects are where the census found them only at its generation, so the board goes there. */
    private void pointOut(Census.@Nullable Row row) {
        if (row != null && census != null && isCurrent()) {
            studio.controller().goTo(census.generation());
            studio.marks().set(new Marks(row.cells(), Pattern.EMPTY));
            row.cells().bounds().ifPresent(studio.camera()::reveal);
        } else if (row != null) {
            studio.notices().offer("The board has been edited since this census.", "Take it again", this::takeCensus);
        }
    }

    private void offerToGoTo(BigInteger generation) {
        goToSettled.setText("Go to generation " + Counts.exact(generation));
        goToSettled.setOnAction(event -> studio.controller().goTo(generation));
        Nodes.show(goToSettled, generation.compareTo(studio.session().world().generation()) > 0);
    }

    private void showAge() {
        Nodes.show(outOfDate, headline.isVisible() && !isCurrent());
        Nodes.show(goToSettled, goToSettled.isVisible() && isCurrent());
    }

    private boolean isCurrent() {
        return askedRevision == studio.session().snapshot().timeline().revision();
    }

    /** A field, so that an apgcode can be copied. */
    private static Node value(Identity.Fact fact) {
        if (!fact.label().equalsIgnoreCase("apgcode")) {
            return Paragraph.of(fact.value());
        }
        TextField code = new TextField(fact.value());
        code.setEditable(false);
        Nodes.describe(code, fact.label(), "Catagolue's name for this object");
        return code;
    }

    private void clear() {
        census = null;
        studio.marks().set(Marks.NONE);
        facts.getChildren().clear();
        objects.getItems().clear();
        Stream.of(subject, outOfDate, headline, aboutEdges, goToSettled, objects)
                .forEach(node -> Nodes.show(node, false));
    }
}
