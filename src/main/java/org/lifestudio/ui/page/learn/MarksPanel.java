package org.lifestudio.ui.page.learn;

import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.fxml.FXML;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.learn.marking.Mark;
import org.lifestudio.learn.marking.MarkTable;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.Paragraph;
import org.lifestudio.workspace.learn.TaskTab;
import org.lifestudio.workspace.teach.Marking;
import org.lifestudio.workspace.value.Value;

/** The table of a class's marks. Choosing a cell shows that answer on the board. */
public final class MarksPanel {
    private static final double COLUMN_EMS = 9;
    private static final double NAMES_EMS = 7;
    private static final double HEADING_PADDING = 24;

    /** How far the table has been scrolled to the right. The names move along by as much, and so stay in view. */
    private final DoubleProperty scrolled = new SimpleDoubleProperty();

    private final Value<Integer> textSize;
    private final Marking marking;
    private final TaskTab task;

    @FXML
    private Paragraph marksSummary;

    @FXML
    private TableView<MarkTable.Row> marksTable;

    @FXML
    private Paragraph marksDetail;

    @FXML
    private ScrollPane marksFaults;

    @FXML
    private Paragraph marksFaultText;

    @FXML
    private Button markAgain;

    @FXML
    private Button saveMarks;

    MarksPanel(Marking marking, TaskTab task, Value<Integer> textSize) {
        this.textSize = textSize;
        this.marking = marking;
        this.task = task;
    }

    @FXML
    void initialize() {
        Nodes.describe(markAgain, "Mark again", "Read the folder afresh");
        Nodes.describe(saveMarks, "Save the marks", "Save the table for a spreadsheet, or as JSON");
        marksTable.setAccessibleText("Marks, by pupil and task");
        markAgain.setOnAction(event -> marking.markAgain());
        saveMarks.setOnAction(event -> marking.save());
        marksTable.getSelectionModel().setCellSelectionEnabled(true);
        marksTable.getSelectionModel().getSelectedCells().subscribe(this::openChosen);
        marksTable
                .skinProperty()
                .subscribe((was, skin) -> marksTable.lookupAll(".scroll-bar").forEach(node -> {
                    if (node instanceof ScrollBar bar && bar.getOrientation() == Orientation.HORIZONTAL) {
                        scrolled.bind(bar.valueProperty());
                    }
                }));
        scrolled.subscribe(
                (was, now) -> marksTable.lookupAll(".column-header.pupil-name").forEach(heading -> {
                    heading.setTranslateX(now.doubleValue());
                    heading.setViewOrder(-1);
                }));
        marksFaults.prefViewportHeightProperty().bind(marksFaultText.heightProperty());
        marksTable.widthProperty().subscribe(this::fitColumns);
        marking.marked().subscribe(marked -> marked.ifPresent(this::show));
    }

    private void show(Marking.Marked marked) {
        MarkTable table = marked.table();
        marksSummary.setText(table.summary());
        marksTable.getSelectionModel().clearSelection();

        TableColumn<MarkTable.Row, String> names = new TableColumn<>("Pupil");
        names.setCellValueFactory(
                cell -> new ReadOnlyObjectWrapper<>(cell.getValue().pupil()));
        names.setReorderable(false);
        names.setMinWidth(NAMES_EMS * textSize.get());
        names.getStyleClass().add("pupil-name");
        names.setCellFactory(column -> new NameCell());
        marksTable
                .getColumns()
                .setAll(Stream.<TableColumn<MarkTable.Row, ?>>concat(
                                Stream.of(names), table.tasks().stream().map(this::column))
                        .toList());
        marksTable.getItems().setAll(table.rows());
        marksTable.refresh(); // Rows that are used again would keep the heights of their old cells.
        fitColumns();
        if (scrolled.get() > 0) {
            marksTable.scrollToColumn(names);
        }
        marksFaultText.setText(String.join("\n", table.faults()));
        Nodes.show(marksFaults, !table.faults().isEmpty());
        saveMarks.setDisable(table.rows().isEmpty());
        marksDetail.setText("From “" + marked.place().getFileName() + "”."
                + (table.rows().isEmpty() ? "" : " Choose a mark to see that answer on the board."));
    }

    /** Widens the columns to fill the table if there is room for all, and otherwise lets the table scroll. */
    private void fitColumns() {
        boolean room = marksTable.getColumns().stream()
                        .mapToDouble(TableColumn::getMinWidth)
                        .sum()
                < marksTable.getWidth();
        marksTable.setColumnResizePolicy(
                room ? TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS : TableView.UNCONSTRAINED_RESIZE_POLICY);
    }

    private TableColumn<MarkTable.Row, Mark> column(TaskSource source) {
        TableColumn<MarkTable.Row, Mark> column = new TableColumn<>();
        Label heading = Paragraph.of(source.task().title(), "strong");
        heading.maxWidthProperty().bind(column.widthProperty().subtract(HEADING_PADDING));
        heading.setTooltip(new Tooltip(source.task().title()));
        column.setGraphic(heading);
        column.setMinWidth(COLUMN_EMS * textSize.get());
        column.setUserData(source);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(cell ->
                new ReadOnlyObjectWrapper<>(cell.getValue().markFor(source).orElse(null)));
        column.setCellFactory(shown -> new MarkCell());
        return column;
    }

    private void openChosen() {
        for (TablePosition<?, ?> place : marksTable.getSelectionModel().getSelectedCells()) {
            if (place.getTableColumn() != null && place.getTableColumn().getUserData() instanceof TaskSource source) {
                MarkTable.Row row = marksTable.getItems().get(place.getRow());
                marksDetail.setText(row.pupil() + ", " + source.task().title() + ": "
                        + row.markFor(source).map(MarksPanel::inWords).orElse("nothing was handed in."));
                row.markFor(source).ifPresent(task::review);
            }
        }
    }

    private static String inWords(Mark mark) {
        return (mark.briefWithNotes() + ". " + mark.reason()).strip() + " From "
                + mark.answer().file().getFileName() + ".";
    }

    private final class NameCell extends TableCell<MarkTable.Row, String> {
        NameCell() {
            translateXProperty().bind(scrolled);
            setViewOrder(-1);
            setWrapText(true);
        }

        @Override
        protected void updateItem(@Nullable String name, boolean empty) {
            super.updateItem(name, empty);
            setText(name);
        }
    }

    private static final class MarkCell extends TableCell<MarkTable.Row, Mark> {
        @Override
        protected void updateItem(@Nullable Mark item, boolean empty) {
            super.updateItem(item, empty);
            setGraphic(item == null ? null : face(item));
            setAccessibleText(item == null ? null : item.briefWithNotes());
        }

        private static Node face(Mark mark) {
            VBox face = new VBox(new Label(mark.brief(), icon(mark)));
            mark.notes().forEach(note -> face.getChildren().add(Nodes.label(note, "muted")));
            face.setAlignment(Pos.CENTER_LEFT);
            return face;
        }

        private static Node icon(Mark mark) {
            FontIcon icon = new FontIcon(
                    switch (mark.result()) {
                        case RIGHT -> Feather.CHECK_CIRCLE;
                        case SHOWN -> Feather.EYE;
                        case WRONG -> Feather.X_CIRCLE;
                        case UNFINISHED -> Feather.MINUS_CIRCLE;
                    });
            icon.getStyleClass().add(mark.result().word() + "-mark");
            return icon;
        }
    }
}
