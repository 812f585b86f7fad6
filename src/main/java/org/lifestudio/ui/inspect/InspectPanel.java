package org.lifestudio.ui.inspect;

import java.math.BigInteger;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.identify.ForumPost;
import org.lifestudio.analysis.identify.Identity;
import org.lifestudio.analysis.objects.ObjectPicker;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Revision;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.document.Document;
import org.lifestudio.ui.document.Marks;
import org.lifestudio.ui.edit.Pointer;
import org.lifestudio.ui.glossary.GlossaryText;
import org.lifestudio.ui.glossary.Term;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/** The Inspect page. Each question is answered in the background, on a copy, and the board is left as it was. */
public final class InspectPanel {
    private final ActiveDocument active;
    private final Pointer pointer;
    private final Preferences preferences;
    private final Jobs jobs;
    private final Notices notices;
    private final AnswerOverlay overlay;

    private Jobs.@Nullable Job asking;

    private @Nullable Revision askedRevision;
    private @Nullable Census census;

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

    public InspectPanel(ActiveDocument active, Pointer pointer, Preferences preferences, Jobs jobs, Notices notices) {
        this.active = active;
        this.pointer = pointer;
        this.preferences = preferences;
        this.jobs = jobs;
        this.notices = notices;
        overlay = new AnswerOverlay(active);
    }

    /** The selection if there is one, or else the object under the pointer if there is one, or else the board. */
    public void identify() {
        Cell cell = pointer.cell().getValue().orElse(null);
        World world = active.world();
        if (cell != null
                && !overlay.hasUsersSelection()
                && !world.alive().cropped(Box.spanning(cell, cell).grown(1)).isEmpty()) {
            identifyObjectAt(cell);
        } else if (active.selection().isEmpty()) {
            identifyBoard();
        } else {
            identifySelection();
        }
    }

    /** Of the selection on its own if there is one, or else of the board. */
    public void takeCensus() {
        overlay.removeOutline();
        boolean selected = !active.selection().isEmpty();
        UnaryOperator<World> part = selected ? active.selection().extractor() : UnaryOperator.identity();
        ask(
                selected ? "The selection" : "The board",
                "Taking a census",
                (world, progress) -> Census.of(part.apply(world), BuiltInNames.NAMES, progress),
                this::show);
    }

    @FXML
    void initialize() {
        Nodes.describe(identifyBoard, "Identify the board", "Say what the whole board is");
        Nodes.describe(identifySelection, "Identify the selection", "Say what the selected cells are, on their own");
        Nodes.describe(objects, "Objects", "Choose a row to see those objects on the board");
        Nodes.describe(goToSettled, "Go to where it has settled", "Go to the generation at which it has settled");
        Nodes.describe(copyPost, "Copy for a forum", "Copy all these figures, the RLE and a link to Catagolue");
        identifySelection.disableProperty().bind(active.hasSelection().map(exists -> !exists));
        objects.setCellFactory(list -> new CensusCell(preferences));
        preferences.property(Setting.THEME).subscribe(theme -> {
            Nodes.fill(rotorKey, theme.palette().accent());
            Nodes.fill(statorKey, theme.palette().old());
            objects.refresh();
        });
        objects.getSelectionModel().selectedItemProperty().subscribe(this::highlight);
        active.follow(Document::marks)
                .subscribe(marks ->
                        Nodes.show(legend, census == null && !marks.primary().isEmpty()));
        active.watch(Snapshot::revision).subscribe((was, now) -> showWhetherCurrent());
        active.property().subscribe((was, now) -> clear());
        active.watch(Snapshot::generation).subscribe((was, now) -> {
            if (census != null && was.equals(census.generation())) {
                objects.getSelectionModel().clearSelection();
                active.get().marks().set(Marks.NONE);
            }
        });
        clear();
    }

    @FXML
    void identifyBoard() {
        overlay.removeOutline();
        identify("The board", (world, progress) -> world, this::show);
    }

    @FXML
    void identifySelection() {

        UnaryOperator<World> selected = active.selection().extractor();
        identify("The selection", (world, progress) -> selected.apply(world), this::show);
    }

    private void identifyObjectAt(Cell cell) {
        identify(
                "The object at (" + cell.x() + ", " + cell.y() + ")",
                (world, progress) -> world.with(world.cells().within(ObjectPicker.objectAt(world, cell, progress))),
                answer -> {
                    show(answer);
                    if (isCurrent()
                            && answer.world()
                                    .generation()
                                    .equals(active.snapshot().generation())) {
                        overlay.outline(answer.world().pattern(), active.world());
                    }
                });
    }

    private void identify(String what, BiFunction<World, Progress, World> part, Consumer<Identification> show) {
        ask(what, "Identifying", (world, progress) -> Identification.of(part.apply(world, progress), progress), show);
    }

    private <T> void ask(String what, String doing, BiFunction<World, Progress, T> question, Consumer<T> show) {
        clear();
        CompletionStage<Snapshot> asked = active.controller().current();
        Consumer<T> showAnswer = answer -> {
            Snapshot now = Jobs.await(asked);
            askedRevision = now.revision();
            subject.setText(what + ", at generation " + Counts.exact(now.world().generation()));
            Nodes.show(invitation, false);
            Nodes.show(subject, true);
            Nodes.show(headline, true);
            show.accept(answer);
            showWhetherCurrent();
        };
        asking = jobs.run(
                doing, progress -> question.apply(Jobs.await(asked).world(), progress), showAnswer, this::sayPlainly);
    }

    private void sayPlainly(String sentence) {
        plainAnswer.setText(sentence);
        Nodes.show(plainAnswer, true);
        Nodes.show(invitation, false);
    }

    private void show(Identification answer) {
        Identity identity = answer.identity();
        sayPlainly(identity.sentence());
        headline.setText(identity.headline());
        aboutEdges.setText(answer.aboutEdges());
        Nodes.show(aboutEdges, !answer.aboutEdges().isEmpty());
        for (Identity.Fact fact : identity.facts()) {
            Term name = Term.of(fact.label(), "muted");
            GridPane.setValignment(name, VPos.TOP);

            facts.addRow(facts.getRowCount(), name, new SelectableText(fact.label(), fact.value()));
        }
        copyPost.setOnAction(event -> copy(answer));
        Nodes.show(copyPost, true);
        if (identity instanceof Identity.Periodic periodic && !periodic.rotor().isEmpty() && isCurrent()) {
            overlay.markRotor(periodic, answer.world().generation());
        } else if (identity instanceof Identity.Settles settles) {
            offerToGoTo(settles.at());
        }
    }

    private void copy(Identification answer) {
        jobs.run("Copying", progress -> ForumPost.of(answer.identity(), answer.world(), progress), post -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, post));
            notices.tell("Copied the figures and the RLE, ready for a forum post.");
        });
    }

    private void show(Census taken) {
        census = taken;
        boolean later = taken.generation().compareTo(active.world().generation()) > 0;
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
    private void highlight(Census.@Nullable Row row) {
        if (row != null && census != null && isCurrent()) {
            CompletionStage<Snapshot> there = active.controller().goTo(census.generation());
            jobs.quietly(
                    progress ->
                            row.cells().intersection(Jobs.await(there).world().pattern()),
                    cells -> mark(row, cells),
                    notices::problem);
        } else if (row != null) {
            notices.keepWhile(
                    notices.offer("The board has been edited since this census.", "Take it again", this::takeCensus),
                    outOfDate.visibleProperty());
        }
    }

    /** What a selection leaves on its own may not all form among the rest of the board. */
    private void mark(Census.Row row, Pattern present) {
        if (!row.equals(objects.getSelectionModel().getSelectedItem()) || !isCurrent()) {
            return;
        }
        boolean formed = present.count() == row.cells().count();
        active.get().marks().set(formed ? new Marks(present, Pattern.EMPTY) : Marks.NONE);
        if (formed) {
            present.bounds().ifPresent(active.camera()::reveal);
        } else {
            notices.tell("The selection leaves those on its own. Here the rest of the board gets in the way.");
        }
    }

    private void offerToGoTo(BigInteger generation) {
        goToSettled.setText("Go to generation " + Counts.exact(generation));
        goToSettled.setOnAction(event -> active.controller().goTo(generation));
        Nodes.show(goToSettled, generation.compareTo(active.world().generation()) > 0);
    }

    private void showWhetherCurrent() {
        Nodes.show(outOfDate, headline.isVisible() && !isCurrent());
        Nodes.show(goToSettled, goToSettled.isVisible() && isCurrent());
    }

    private boolean isCurrent() {
        return active.snapshot().revision().equals(askedRevision);
    }

    private void clear() {
        if (asking != null) {
            asking.cancel();
        }
        census = null;
        overlay.removeMarks();
        facts.getChildren().clear();
        objects.getItems().clear();
        Nodes.show(invitation, true);
        Stream.of(subject, outOfDate, plainAnswer, headline, aboutEdges, goToSettled, copyPost, objects)
                .forEach(node -> Nodes.show(node, false));
    }
}
